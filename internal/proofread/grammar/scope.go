package grammar

import (
	"slices"
	"strings"
)

// Reference is a phrase and the basis that it had where it stands.
type Reference struct {
	Phrase
	Basis Basis
}

// Scope holds what a claim has named so far, with the claims that it depends on.
type Scope struct {
	// chain is this scope and every one that it inherits, once each.
	chain []*Scope
	// named holds the phrases by each lemma that may be their head.
	named map[string][]mention
	// roots holds every word's Root, and whether it came as a verb.
	roots map[string]bool
}

type mention struct {
	lemmas, complement []string
	// several marks a plural whose members have no ordinals yet.
	several bool
}

// NewScope returns the empty scope of a claim that depends on parents.
func NewScope(parents ...*Scope) *Scope {
	s := &Scope{named: map[string][]mention{}, roots: map[string]bool{}}
	s.chain = []*Scope{s}
	seen := map[*Scope]bool{}
	for _, parent := range parents {
		if seen[parent] {
			continue
		}
		for _, ancestor := range parent.chain {
			if !seen[ancestor] {
				seen[ancestor] = true
				s.chain = append(s.chain, ancestor)
			}
		}
	}
	return s
}

// Read adds text to the scope, and returns its phrases with the basis that each
// had. A phrase without basis is basis for the next, so a fault shows once.
func (s *Scope) Read(text string) []Reference {
	phrases := Tokenize(text).Phrases()
	references := make([]Reference, len(phrases))
	for i, p := range phrases {
		references[i] = Reference{p, s.Basis(p)}
		if !p.Definite() || references[i].Basis != Stated {
			s.add(p)
		}
	}
	return references
}

// maxMentions bounds the phrases kept for one head, and so the cost of a look-up.
const maxMentions = 200

func (s *Scope) add(p Phrase) {
	several := p.Words[len(p.Words)-1].Plural() && !ordinals()[p.Words[0].Text]
	m := mention{append(lemmas(p.Words), lemmas(p.shared)...), p.complement, several}
	name := func(word Token) {
		parts := word.lemmas()
		if !strings.Contains(word.Text, "/") {
			parts = parts[len(parts)-1:]
		}
		for _, head := range parts {
			if len(s.named[head]) < maxMentions {
				s.named[head] = append(s.named[head], m)
			}
		}
	}
	for i, word := range p.Words {
		verb := p.Article.Text == "" && i == 0 && (word.Gerund() || word.Participle() || word.Verb())
		if slices.Contains(p.stops, i+1) || collectives()[Singular(word.Text)] || word.Gerund() && verb {
			name(word)
		}
		s.note(word, verb)
	}
	for _, word := range p.shared {
		name(word)
		s.note(word, false)
	}
}

func (s *Scope) note(word Token, verb bool) {
	for _, lemma := range word.lemmas() {
		root := Root(lemma)
		s.roots[root] = s.roots[root] || verb
	}
}
