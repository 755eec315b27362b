package passage

import (
	"slices"
	"strings"

	"logictree/internal/draft"
)

// Text is a passage as written.
type Text struct {
	Paragraphs []Paragraph `json:"paragraphs"`
	// Title is set in the Abstract's passage, whose first paragraph is the
	// Field and whose second is the Abstract.
	Title string `json:"title,omitempty"`
	// Parts is set in the Drawings' passage, whose one paragraph holds the steps.
	Parts []string `json:"parts,omitempty"`
	// Settled marks a text of an earlier version, which stays word for word.
	Settled bool `json:"settled,omitempty"`
}

// Paragraph is a paragraph, an independent claim, or one fallback position.
type Paragraph struct {
	Lines []Line `json:"lines"`
	// Source is the chunk that the writer cited: a hint, and no proof.
	Source   string         `json:"source,omitempty"`
	Category draft.Category `json:"category,omitempty"`
	Subject  string         `json:"subject,omitempty"`
	Node     string         `json:"node,omitempty"`
}

// Line is a sentence, a limitation or a step on its way through the checks.
type Line struct {
	draft.Sentence
	// Doubtful marks a line that code cannot decide. It is unverified until the
	// judge agrees.
	Doubtful bool `json:"doubtful,omitempty"`
	// Doubts are what code has against a doubtful line. Only a judge that has
	// passed the trial may set them aside.
	Doubts []string `json:"doubts,omitempty"`
	// Faults are what a rewrite has to mend.
	Faults []string `json:"faults,omitempty"`
	// Hint is the chunk that the writer cited for a line that failed.
	Hint string `json:"hint,omitempty"`
	// Withdrawn is what an independent claim recited here, before a rewrite gave it up.
	Withdrawn string `json:"withdrawn,omitempty"`
	// Was is the line that a doubtful rewrite replaced, until the judge has spoken.
	Was *Line `json:"was,omitempty"`
}

// Say returns a paragraph of lines that have not been checked.
func Say(source string, texts ...string) Paragraph {
	p := Paragraph{Source: source}
	for _, text := range texts {
		p.Lines = append(p.Lines, Line{Sentence: draft.Sentence{Text: text, Status: draft.Unverified}})
	}
	return p
}

// Quotes returns the source's words for the line.
func (l Line) Quotes() []string {
	quotes := make([]string, len(l.Support))
	for i, support := range l.Support {
		quotes[i] = support.Quote
	}
	return quotes
}

// Says reports whether the text has a line.
func (t Text) Says() bool {
	return slices.ContainsFunc(t.Paragraphs, func(p Paragraph) bool { return len(p.Lines) > 0 })
}

// Written reports whether the text has a line that the model wrote.
func (t Text) Written() bool { return len(t.lines(func(l *Line) bool { return !l.Copied })) > 0 }

// Doubtful returns the lines that wait for the judge.
func (t Text) Doubtful() []*Line { return t.lines(func(l *Line) bool { return l.Doubtful }) }

// Faulty returns the lines that wait for a rewrite.
func (t Text) Faulty() []*Line { return t.lines(func(l *Line) bool { return len(l.Faults) > 0 }) }

func (t Text) lines(test func(*Line) bool) []*Line {
	var found []*Line
	for _, p := range t.Paragraphs {
		for i := range p.Lines {
			if test(&p.Lines[i]) {
				found = append(found, &p.Lines[i])
			}
		}
	}
	return found
}

// Judge records the judge's verdict on a doubtful line.
func (l *Line) Judge(supported bool) {
	was, doubts := l.Was, l.Doubts
	l.Doubtful, l.Doubts, l.Was = false, nil, nil
	switch {
	case supported:
		l.Status, l.Note = draft.Supported, ""
	case was != nil:
		*l = *was
	case len(doubts) > 0:
		l.Note, l.Faults = strings.Join(doubts, "; "), slices.Concat(doubts, l.Faults)
	default:
		l.Note = "the model found that the source does not say all of this"
		l.Faults = append(l.Faults, l.Note)
	}
}
