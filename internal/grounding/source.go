// Package grounding checks a draft's sentences against the source. It finds
// the source's words for a sentence, and compares the two in all that code can
// compare: numbers, units, names, terms, polarity, direction and tense.
package grounding

import (
	"math"
	"slices"
	"strconv"

	"logictree/internal/chunk"
	"logictree/internal/draft"
	"logictree/internal/grounding/quantity"
	"logictree/internal/grounding/token"
)

// Source is the text that sentences are checked against. It is safe for
// concurrent use.
type Source struct {
	passages []*passage
	// index lists the passages that hold each key, in order.
	index         map[string][]int
	glossary      glossary
	names         names
	abbreviations []Abbreviation
	// sequences and formulas must be copied exactly.
	sequences map[string]bool
	formulas  []string
}

// NewSource indexes chunks. A glossary entry counts only if the source has its
// Words.
func NewSource(chunks []chunk.Chunk, terms []draft.Term) *Source {
	s := &Source{index: map[string][]int{}, sequences: map[string]bool{}, passages: divide(slices.Clone(chunks))}
	s.abbreviations = defined(s.passages)
	s.glossary = newGlossary(terms, s.abbreviations, s.passages)
	for i, p := range s.passages {
		p.order, p.tokens = i, s.glossary.rename(p.tokens, true)
		for j := range p.tokens {
			for _, key := range keys(&p.tokens[j]) {
				if held := s.index[key]; len(held) == 0 || held[len(held)-1] != i {
					s.index[key] = append(held, i)
				}
			}
		}
		for _, sequence := range Sequences(p.text) {
			s.sequences[sequence] = true
		}
		if formula := compact(p.text); formula != "" {
			s.formulas = append(s.formulas, formula)
		}
	}
	s.names = newNames(s.passages)
	return s
}

// keys returns what a token is indexed under. A quantity is also found by its
// value, whatever its unit's prefix.
func keys(t *token.Token) []string {
	if t.Kind == token.Number && t.Quantity.Unit != (quantity.Unit{}) {
		return []string{t.Key, strconv.FormatFloat(t.Quantity.Value(), 'g', 9, 64) + t.Quantity.Unit.Dimension}
	}
	if t.Content() {
		return []string{t.Key}
	}
	return nil
}

// holders returns the passages that may hold a token.
func (s *Source) holders(t *token.Token) []int {
	var held []int
	for _, key := range keys(t) {
		held = append(held, s.index[key]...)
	}
	slices.Sort(held)
	return slices.Compact(held)
}

// weight says how much a token tells about which passage a sentence came from.
func (s *Source) weight(t *token.Token) float64 {
	if !t.Content() {
		return 0
	}
	rarity := math.Log(2 + float64(len(s.passages))/float64(1+len(s.index[t.Key])))
	if !t.Technical() {
		return rarity / 2
	}
	return rarity
}

// theme reports whether the source keeps speaking of a token.
func (s *Source) theme(t *token.Token) bool { return len(s.index[t.Key]) >= max(3, len(s.passages)/25) }

// read returns the tokens of a draft's text, under the glossary's names.
func (s *Source) read(text string) []token.Token {
	return s.glossary.rename(token.Read(text, false), false)
}

// agrees reports whether the source's token y can stand for a draft's token x.
func agrees(x, y *token.Token, foreign bool) bool {
	if x.Kind != token.Number || y.Kind != token.Number {
		return x.Kind != token.Number && y.Kind != token.Number && x.Content() && y.Content() && token.Alike(x, y)
	}
	a, b := &x.Quantity, &y.Quantity
	switch {
	case a.Index || b.Index:
		return x.Key == y.Key && x.Of == y.Of
	case a.Equal(*b):
		return true
	}
	// A draft may leave a unit out, and we do not know every language's units.
	return x.Key == y.Key && (a.Unit.Dimension == "" || b.Unit.Dimension == "" && (a.Shared || foreign))
}
