package review

import (
	"slices"
	"strings"

	"logictree/internal/draft"
)

type section struct {
	Title      string
	Level      int
	Paragraphs []paragraph
}

type paragraph struct {
	draft.Paragraph
	Shown []sentence
}

func (t *tracer) sections() []section {
	sections := make([]section, len(t.draft.Sections))
	for i, s := range t.draft.Sections {
		sections[i] = section{Title: s.Title, Level: s.Level}
		for _, p := range s.Paragraphs {
			sections[i].Paragraphs = append(sections[i].Paragraphs, paragraph{Paragraph: p, Shown: t.sentences(p.Sentences)})
		}
	}
	return sections
}

func changedParagraphs(d *draft.Draft) []int {
	var numbers []int
	for _, s := range d.Sections {
		for _, p := range s.Paragraphs {
			if p.Changed {
				numbers = append(numbers, p.Number)
			}
		}
	}
	return numbers
}

// claim is a claim as a chart, with one limitation a row.
type claim struct {
	draft.Claim
	Rows     []row
	Changed  bool
	Findings []draft.Finding
}

// row is a limitation between the claim's own joining words, or those alone.
type row struct {
	Before     string
	Limitation *sentence
	Paragraphs []int
}

func (t *tracer) claims() []claim {
	claims := make([]claim, len(t.draft.Claims))
	for i, c := range t.draft.Claims {
		claims[i] = claim{Claim: c, Rows: t.rows(c)}
		claims[i].Changed = t.draft.Revision != nil && slices.Contains(t.draft.Revision.Claims, c.Number)
		for _, f := range t.draft.Findings {
			if f.Claim == c.Number {
				claims[i].Findings = append(claims[i].Findings, f)
			}
		}
	}
	return claims
}

func (t *tracer) rows(c draft.Claim) []row {
	// The search runs backwards, because a preamble often holds a limitation's
	// words. One that the text lacks still gets its row, so that it is checked.
	text, after := c.Text, make([]string, len(c.Limitations))
	for i, l := range slices.Backward(c.Limitations) {
		if at := strings.LastIndex(text, l.Text); at >= 0 {
			text, after[i] = text[:at], text[at+len(l.Text):]
		}
	}
	var rows []row
	// wholeLines gives each finished line a row, and returns the unfinished one.
	wholeLines := func(text string) string {
		lines := strings.Split(text, "\n")
		for _, line := range lines[:len(lines)-1] {
			if line != "" {
				rows = append(rows, row{Before: line})
			}
		}
		return lines[len(lines)-1]
	}
	for i, l := range c.Limitations {
		shown := t.sentence(l.Sentence, l.Paragraphs)
		r := row{Before: wholeLines(text), Limitation: &shown, Paragraphs: l.Paragraphs}
		shown.Closing, text, _ = strings.Cut(after[i], "\n")
		rows = append(rows, r)
	}
	wholeLines(text + "\n")
	return rows
}

// term is an entry of the glossary, with the index of its passage or -1.
type term struct {
	draft.Term
	Passage int
}

func (t *tracer) terms() []term {
	terms := make([]term, len(t.draft.Glossary))
	for i, entry := range t.draft.Glossary {
		terms[i] = term{Term: entry, Passage: -1}
		if passage, known := t.passages[entry.Chunk]; known {
			terms[i].Passage = passage
		}
	}
	return terms
}
