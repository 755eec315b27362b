package grounding

import (
	"slices"

	"logictree/internal/grounding/token"
	"logictree/internal/proofread/grammar"
)

// Find returns the ids of the chunks that use a term, the technical ones first.
func (s *Source) Find(term string) []string {
	passages := s.using(phrase(term))
	technical := slices.DeleteFunc(slices.Clone(passages), func(p *passage) bool { return !p.chunk.Technical() })
	return chunkIDs(append(technical, passages...))
}

// Names reports whether the source uses a term as the name of a thing, and not only
// to describe others, as "metastatic" does in "metastatic nodes".
func (s *Source) Names(term string) bool {
	words := phrase(term)
	return slices.ContainsFunc(s.using(words), func(p *passage) bool {
		for _, noun := range grammar.Tokenize(p.text).Phrases() {
			for i, word := range noun.Words {
				ends := i+1 == len(noun.Words) || noun.Words[i+1].Verb() || noun.Words[i+1].Participle() || noun.Words[i+1].Gerund()
				if !ends || noun.Article.Text == "" && !word.Plural() && len(words) == 1 {
					continue
				}
				if read := phrase(p.text[word.Start:word.End]); len(read) > 0 && read[len(read)-1].Key == words[len(words)-1].Key {
					return true
				}
			}
		}
		return p.foreign
	})
}

// Lacking returns the words of a phrase that a text has in no form, a denial included.
func Lacking(words, text string) []string {
	var lacking []string
	among := token.Read(text, false)
	for _, x := range token.Read(words, false) {
		if x.Kind >= token.Negator && !slices.ContainsFunc(among, func(y token.Token) bool { return x.Key == y.Key || token.Same(&x, &y) }) {
			lacking = append(lacking, x.Text)
		}
	}
	return lacking
}

// using returns the passages that hold a phrase, under any of its names.
func (s *Source) using(words []token.Token) []*passage {
	if len(words) == 0 {
		return nil
	}
	named := s.glossary.rename(words, false)
	var found []*passage
	for _, at := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(s.index[words[0].Key], s.index[named[0].Key])))) {
		p := s.passages[at]
		spoken := slices.DeleteFunc(slices.Clone(p.tokens), func(t token.Token) bool { return t.Aside })
		if uses(p.tokens, words) > 0 || uses(spoken, named) > 0 {
			found = append(found, p)
		}
	}
	return found
}

// Defines returns the ids of the technical chunks that say something of a term
// beyond naming it in passing. If there is none, the inventor should be asked.
func (s *Source) Defines(term string) []string {
	words := phrase(term)
	named := s.glossary.rename(words, false)
	own := slices.DeleteFunc(s.using(words), func(p *passage) bool { return !p.own })
	mentions := map[string]int{}
	for _, p := range own {
		mentions[p.chunk.ID]++
	}
	return chunkIDs(slices.DeleteFunc(own, func(p *passage) bool {
		return mentions[p.chunk.ID] < 2 && !explains(p.tokens, words) && !explains(p.tokens, named)
	}))
}

// explains reports whether a passage gives a term a value, a definition or a
// means, or has it as its subject and says enough about it.
func explains(tokens, term []token.Token) bool {
	for i := range tokens {
		size := spans(tokens[i:], term)
		if size == 0 {
			continue
		}
		details, leads := 0, tokens[i].Place <= 2+token.Gap*tokens[i].Clause && !hasKey(tokens[:i], "we") && tokens[i].Clause <= 1
		for n, t := range tokens[i+size:] {
			if t.Kind == token.Number && !t.Quantity.Index && t.Place-tokens[i+size-1].Place <= 3 {
				return true
			}
			leads = leads || n < 3 && details == 0 && t.Has(token.Defines)
			if t.Technical() {
				details++
			}
		}
		if leads && details >= 3 {
			return true
		}
	}
	return false
}

func chunkIDs(passages []*passage) []string {
	var ids []string
	seen := map[string]bool{}
	for _, p := range passages {
		if !seen[p.chunk.ID] {
			seen[p.chunk.ID], ids = true, append(ids, p.chunk.ID)
		}
	}
	return ids
}
