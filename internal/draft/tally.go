package draft

import (
	"iter"
	"slices"

	"logictree/internal/chunk"
)

// Sentences yields every sentence of the description and the Abstract, and
// every limitation of the claims.
func (d *Draft) Sentences() iter.Seq[*Sentence] {
	var all []*Sentence
	add := func(sentences []Sentence) {
		for i := range sentences {
			all = append(all, &sentences[i])
		}
	}
	for _, section := range d.Sections {
		for _, paragraph := range section.Paragraphs {
			add(paragraph.Sentences)
		}
	}
	for _, claim := range d.Claims {
		for i := range claim.Limitations {
			all = append(all, &claim.Limitations[i].Sentence)
		}
	}
	add(d.AbstractSentences)
	return slices.Values(all)
}

// Tally is a draft in figures.
type Tally struct {
	Supported   int `json:"supported"`
	Knowledge   int `json:"knowledge"`
	Boilerplate int `json:"boilerplate"`
	Unverified  int `json:"unverified"`
	// Copied counts those of the Supported that the model did not write.
	Copied int `json:"copied,omitempty"`
	// Used counts the Technical chunks that a supported sentence cites.
	Used      int `json:"used_chunks"`
	Technical int `json:"technical_chunks"`
	Questions int `json:"questions"`
}

// Tally counts the draft's sentences, its use of the source and its questions.
func (d *Draft) Tally() Tally {
	t := Tally{Questions: len(d.Questions)}
	for s := range d.Sentences() {
		if s.Copied {
			t.Copied++
		}
		switch s.Status {
		case Supported:
			t.Supported++
		case Knowledge:
			t.Knowledge++
		case Boilerplate:
			t.Boilerplate++
		case Unverified:
			t.Unverified++
		}
	}
	for _, c := range d.Chunks {
		if c.Technical() {
			t.Technical++
		}
	}
	t.Used = t.Technical - len(d.LeftOut())
	return t
}

// LeftOut returns the technical chunks that no supported sentence cites.
func (d *Draft) LeftOut() []chunk.Chunk {
	cited := map[string]bool{}
	for s := range d.Sentences() {
		for _, support := range s.Support {
			cited[support.Chunk] = cited[support.Chunk] || s.Status == Supported
		}
	}
	var left []chunk.Chunk
	for _, c := range d.Chunks {
		if c.Technical() && !cited[c.ID] {
			left = append(left, c)
		}
	}
	return left
}
