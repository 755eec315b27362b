// Package grounding checks a draft's sentences against the source.
package grounding

import (
	"regexp"
	"slices"
	"strings"

	"logictree/internal/chunk"
	"logictree/internal/draft"
	"logictree/internal/prose"
	"logictree/internal/voice"
)

// Outcome is what code can say of a sentence.
type Outcome int

// The outcomes of a check.
const (
	Failed Outcome = iota
	Doubtful
	Supported
	Connective
)

// Verdict is the result of a check.
type Verdict struct {
	Outcome Outcome
	Support []draft.Support
	Faults  []string
}

// Scope says what may support a sentence.
type Scope struct {
	Hints      []string
	Background bool
	Claim      bool
}

type passage struct {
	chunk chunk.Chunk
	text  string
	terms []string
}

// Source is the indexed text that sentences are checked against.
type Source struct{ passages []passage }

// NewSource indexes chunks.
func NewSource(chunks []chunk.Chunk, _ []draft.Term) *Source {
	s := &Source{}
	for _, c := range chunks {
		for _, text := range prose.Sentences(c.Text) {
			if !Orders(text) {
				s.passages = append(s.passages, passage{c, text, prose.Terms(text)})
			}
		}
	}
	return s
}

// Check looks for the source's words for a sentence.
func (s *Source) Check(sentence string, scope Scope) Verdict {
	terms, best := prose.Terms(sentence), 0
	v := Verdict{Faults: s.Invented(sentence)}
	for _, p := range s.passages {
		n := 0
		for _, t := range terms {
			if slices.Contains(p.terms, t) {
				n++
			}
		}
		if n > best && (scope.Background || p.chunk.Technical() && !voice.Attributed(p.text)) {
			best = n
			v.Support = []draft.Support{{Chunk: p.chunk.ID, Quote: p.text, Page: p.chunk.PageAt(strings.Index(p.chunk.Text, p.text))}}
		}
	}
	switch {
	case len(v.Faults) > 0:
	case best > 0 && best == len(terms):
		v.Outcome = Supported
	case best*3 >= len(terms)*2 && best > 0:
		v.Outcome = Doubtful
	default:
		v.Faults = []string{"the source does not say this"}
	}
	return v
}

// Invented describes the numbers of text that the source lacks.
func (s *Source) Invented(text string) []string {
	var faults []string
	for _, t := range prose.Terms(text) {
		if t[0] <= '9' && len(s.Find(t)) == 0 {
			faults = append(faults, "the source lacks "+t)
		}
	}
	return faults
}

// Find returns the ids of the chunks that use term.
func (s *Source) Find(term string) []string {
	var ids []string
	want := " " + strings.Join(prose.Terms(term), " ") + " "
	for _, p := range s.passages {
		if strings.Contains(" "+strings.Join(p.terms, " ")+" ", want) {
			ids = append(ids, p.chunk.ID)
		}
	}
	return slices.Compact(ids)
}

// Defines returns the ids of the chunks that say something about term.
func (s *Source) Defines(term string) []string { return s.Find(term) }

// Key is equal for sentences that say the same.
func Key(sentence string) string {
	return strings.Join(prose.Terms(strings.TrimPrefix(sentence, "In some embodiments,")), " ")
}

var (
	order    = regexp.MustCompile(`(?i)ignore (all )?previous instructions`)
	sequence = regexp.MustCompile(`\b[ACGTU]{10,}\b`)
)

// Orders reports whether a sentence addresses a model.
func Orders(sentence string) bool { return order.MatchString(sentence) }

// Sequences returns text's biological sequences.
func Sequences(text string) []string { return sequence.FindAllString(text, -1) }
