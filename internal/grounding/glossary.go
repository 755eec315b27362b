package grounding

import (
	"slices"

	"logictree/internal/draft"
	"logictree/internal/grounding/token"
)

// A glossary gives each thing one name, in the source and in the draft. It
// holds the draft's terms and the abbreviations that the source spells out.
type glossary struct {
	// forms holds the names and the words by their first key, longest first.
	forms map[string][]form
	// named holds the keys of the draft's names.
	named map[string]bool
}

// A form is one way to write the thing that has this name and these words.
// It implies the names of the things within those words.
type form struct{ tokens, name, words, implies []token.Token }

func newGlossary(terms []draft.Term, abbreviations []Abbreviation, passages []*passage) glossary {
	short := glossary{forms: map[string][]form{}}
	for _, a := range abbreviations {
		short.add(phrase(a.Short), phrase(a.Long))
	}
	g := glossary{map[string][]form{}, map[string]bool{}}
	for _, term := range terms {
		name, words := phrase(undefined(term.Name)), phrase(undefined(term.Words))
		at := slices.IndexFunc(passages, func(p *passage) bool { return uses(p.tokens, words) > 0 })
		if at < 0 || len(name) == 0 {
			continue
		}
		// What the abbreviations join needs no entry, and another must cover both spellings.
		if brief := short.rename(words, false); !same(short.rename(name, false), brief) {
			if smuggles(name, short.rename(words, true), passages[at].foreign) {
				continue
			}
			g.add(name, words)
			for _, f := range short.forms[brief[0].Key] {
				if same(f.name, brief) {
					g.add(name, f.name)
					g.add(name, f.words)
				}
			}
		}
		for _, t := range name {
			g.named[t.Key] = true
		}
	}
	for _, a := range abbreviations {
		// A "sentinel lymph node" is still a "lymph node", and so an "LN".
		long := phrase(a.Long)
		g.add(phrase(a.Short), long, short.rename(long[min(1, len(long)):], false)...)
	}
	return g
}

// smuggles reports whether a name brings in a fact that the source's words
// lack. A model wrote the glossary too.
func smuggles(name, words []token.Token, translated bool) bool {
	return slices.ContainsFunc(name, func(x token.Token) bool {
		opposed := slices.ContainsFunc(words, func(y token.Token) bool { return token.Opposite(&x, &y) })
		found := slices.ContainsFunc(words, func(y token.Token) bool { return agrees(&x, &y, false) })
		return !found && (opposed || x.Kind == token.Number || x.Kind >= token.Name && !translated)
	})
}

func (g glossary) add(name, words []token.Token, within ...token.Token) {
	if len(name) == 0 || len(words) == 0 || same(name, words) {
		return
	}
	implies := slices.DeleteFunc(within, func(t token.Token) bool { return hasKey(words, t.Key) })
	for _, tokens := range [][]token.Token{name, words} {
		forms := g.forms[tokens[0].Key]
		if !slices.ContainsFunc(forms, func(f form) bool { return same(f.tokens, tokens) }) {
			forms = append(forms, form{tokens, name, words, implies})
			slices.SortStableFunc(forms, func(a, b form) int { return len(b.tokens) - len(a.tokens) })
			g.forms[tokens[0].Key] = forms
		}
	}
}

// rename puts its name wherever tokens speak of a thing. With keep, the
// source's words stay as an aside, for a draft that uses a part of them.
func (g glossary) rename(tokens []token.Token, keep bool) []token.Token {
	renamed := make([]token.Token, 0, len(tokens))
	shift := 0
	for i := 0; i < len(tokens); {
		at, size := tokens[i], 0
		at.Place += shift
		for _, f := range g.forms[at.Key] {
			if size = spans(tokens[i:], f.tokens); size == 0 {
				continue
			}
			for j, t := range f.name {
				t.Place, t.Clause, t.Aside = at.Place+j, at.Clause, at.Aside
				t.Numbered = t.Numbered || tokens[i+size-1].Numbered
				renamed = append(renamed, t)
			}
			for _, t := range slices.Concat(f.words, f.implies) {
				if t.Place, t.Clause, t.Aside, t.Alias = at.Place, at.Clause, true, true; keep {
					renamed = append(renamed, t)
				}
			}
			shift += len(f.name) - 1 - (tokens[i+size-1].Place - tokens[i].Place)
			break
		}
		if size == 0 {
			renamed, size = append(renamed, at), 1
		}
		i += size
	}
	return renamed
}

// phrase returns the tokens of text that have content.
func phrase(text string) []token.Token {
	return slices.DeleteFunc(token.Read(text, false), func(t token.Token) bool { return !t.Content() })
}

// spans returns how many tokens a phrase takes up at their start, or 0.
func spans(tokens, phrase []token.Token) int {
	matched := 0
	for i := range tokens {
		switch t := &tokens[i]; {
		case len(phrase) == 0, t.Kind == token.Negator, matched == 0 && !t.Content():
			return 0
		case !t.Content():
		case t.Key != phrase[matched].Key || t.Indexed && !phrase[matched].Numbered:
			return 0
		case matched == len(phrase)-1:
			return i + 1
		default:
			matched++
		}
	}
	return 0
}

// uses counts a phrase's occurrences.
func uses(tokens, phrase []token.Token) int {
	n := 0
	for i := range tokens {
		if spans(tokens[i:], phrase) > 0 {
			n++
		}
	}
	return n
}
