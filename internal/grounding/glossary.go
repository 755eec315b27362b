package grounding

import (
	"iter"
	"regexp"
	"slices"
	"strings"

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
type form struct{ tokens, name, words []token.Token }

func newGlossary(terms []draft.Term, passages []*passage) glossary {
	g := glossary{map[string][]form{}, map[string]bool{}}
	for _, term := range terms {
		name, words := phrase(term.Name), phrase(term.Words)
		at := slices.IndexFunc(passages, func(p *passage) bool { return uses(p.tokens, words) > 0 })
		if at < 0 || len(name) == 0 || smuggles(name, words, passages[at].foreign) {
			continue
		}
		g.add(name, words)
		for _, t := range name {
			g.named[t.Key] = true
		}
	}
	for _, p := range passages {
		for short, long := range abbreviations(p.text) {
			g.add(phrase(short), phrase(long))
		}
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

func (g glossary) add(name, words []token.Token) {
	if len(name) == 0 || len(words) == 0 || len(name) == len(words) && uses(name, words) > 0 {
		return
	}
	for _, tokens := range [][]token.Token{name, words} {
		forms := g.forms[tokens[0].Key]
		if !slices.ContainsFunc(forms, func(f form) bool { return len(f.tokens) == len(tokens) && uses(f.tokens, tokens) > 0 }) {
			forms = append(forms, form{tokens, name, words})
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
			for _, t := range f.words {
				if t.Place, t.Clause, t.Aside = at.Place, at.Clause, true; keep {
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

var abbreviation = regexp.MustCompile(`\(([A-Z][A-Za-z]{0,6}[A-Z])s?\)`)

// abbreviations yields each "SAW" of text with its "surface acoustic wave":
// the fewest words before it that hold its letters in order.
func abbreviations(text string) iter.Seq2[string, string] {
	return func(yield func(short, long string) bool) {
		for _, m := range abbreviation.FindAllStringSubmatchIndex(text, -1) {
			short := text[m[2]:m[3]]
			words := strings.Fields(text[max(0, m[0]-100):m[0]])
			for n := 1; n <= min(len(words), len(short)+1); n++ {
				if long := strings.Join(words[len(words)-n:], " "); spellsOut(strings.ToLower(long), strings.ToLower(short)) {
					if !yield(short, long) {
						return
					}
					break
				}
			}
		}
	}
}

func spellsOut(long, short string) bool {
	if long[0] != short[0] || strings.ContainsAny(long, ",;()0123456789") {
		return false
	}
	for _, letter := range short {
		var found bool
		if _, long, found = strings.Cut(long, string(letter)); !found {
			return false
		}
	}
	return true
}
