package proofread

import (
	"slices"
	"strings"
	"unicode"

	"logictree/internal/draft"
	"logictree/internal/proofread/grammar"
	"logictree/internal/prose"
)

// claimWords are the claims' own vocabulary, which needs no support.
const claimWords = `claim plurality least more group selected step operations first second third fourth respective
	recited defined set forth preceding previous method system use composition providing`

// support reports claim terms with a word that the description never uses
// (37 CFR 1.75(d)(1)), once for each word.
func (r *report) support(claims []*node, description []Paragraph) {
	if len(description) == 0 {
		if len(claims) > 0 {
			r.add(draft.Warning, RuleSupport, 0, "There is no description, so the claims' support was not checked.")
		}
		return
	}
	words, roots := map[string]bool{}, map[string]bool{}
	// learn reports whether the word's family is new.
	learn := func(word string) bool {
		if words[word] {
			return false
		}
		root := grammar.Root(word)
		fresh := !roots[root]
		words[word], roots[root] = true, true
		return fresh
	}
	for _, p := range append([]Paragraph{{Text: claimWords}}, description...) {
		for _, word := range prose.Words(p.Text) {
			learn(word)
		}
	}
	for _, n := range claims {
		for _, phrase := range grammar.Tokenize(n.text).Phrases() {
			if word := phrase.Words[0]; len(phrase.Words) == 1 && phrase.Article.Text == "" && (word.Verb() || word.Gerund() || word.Participle()) {
				continue
			}
			var absent []string
			for _, token := range phrase.Words {
				absent = append(absent, slices.DeleteFunc(prose.Words(token.Text), func(word string) bool {
					return len(word) < 4 || unicode.IsDigit(rune(word[0])) || !learn(word)
				})...)
			}
			if len(absent) > 0 {
				r.add(draft.Warning, RuleSupport, n.number, "The description never says %q.", strings.Join(absent, " "))
			}
		}
	}
}
