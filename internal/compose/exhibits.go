package compose

import (
	"fmt"
	"slices"
	"strings"

	"logictree/internal/chunk"
	"logictree/internal/corpus"
	"logictree/internal/draft"
	"logictree/internal/grounding"
	"logictree/internal/paper"
	"logictree/internal/prose"
)

// exhibit adds a table or an equation to a passage's paragraphs as the source
// has it or, for a figure's caption, a pointer to the figure.
func (c *composer) exhibit(paragraphs []draft.Paragraph, ch chunk.Chunk) []draft.Paragraph {
	switch {
	case len(ch.Rows) > 0:
		c.tables++
		text := fmt.Sprintf("TABLE %d follows.", c.tables)
		if caption := c.caption(ch); caption != "" {
			text = fmt.Sprintf("TABLE %d: %s.", c.tables, caption)
		}
		return append(paragraphs, draft.Paragraph{Sentences: []draft.Sentence{quoting(text, ch)}, Table: ch.Rows})
	case ch.Exhibit == paper.Equation:
		c.equations++
		sentence := quoting(fmt.Sprintf("Equation %d is as follows:", c.equations), ch)
		// It follows the paragraph that rests on the text before it.
		at := len(paragraphs)
		if i := citing(paragraphs, c.before(ch)); i >= 0 {
			at = i + 1
		}
		for at < len(paragraphs) && paragraphs[at].Equation != "" {
			at++
		}
		return slices.Insert(paragraphs, at, draft.Paragraph{Sentences: []draft.Sentence{sentence}, Equation: ch.Text})
	}
	number := c.figureOf[ch.ID]
	if number == 0 {
		return paragraphs
	}
	pointer := boilerplate(fmt.Sprintf("Reference is made to FIG. %d.", number))
	if i := citing(paragraphs, ch.ID); i >= 0 {
		paragraphs[i].Sentences = slices.Insert(paragraphs[i].Sentences, 0, pointer)
		return paragraphs
	}
	return append(paragraphs, draft.Paragraph{Sentences: []draft.Sentence{pointer}})
}

// before returns the id of the last running text before a chunk.
func (c *composer) before(ch chunk.Chunk) string {
	for _, other := range slices.Backward(c.Corpus.Chunks[:corpus.Position(ch.ID)]) {
		if other.Exhibit == "" {
			return other.ID
		}
	}
	return ""
}

// citing returns the index of the last paragraph of prose that rests on a chunk, or -1.
func citing(paragraphs []draft.Paragraph, id string) int {
	for i, p := range slices.Backward(paragraphs) {
		for _, s := range p.Sentences {
			if p.Table == nil && p.Equation == "" && slices.ContainsFunc(s.Support, func(s draft.Support) bool { return s.Chunk == id }) {
				return i
			}
		}
	}
	return -1
}

// caption returns the first sentence of an exhibit's caption, fit for the draft
// and without its stop, or "" if there is none in English.
func (c *composer) caption(ch chunk.Chunk) string {
	text, _, _ := strings.Cut(ch.Text, "\n")
	if len(ch.Rows) > 0 && text == strings.Join(ch.Rows[0], " | ") || !c.Corpus.English {
		return ""
	}
	for _, first := range prose.Sentences(text) {
		if !grounding.Orders(first) {
			return strings.TrimRight(c.soften(first), ".: ")
		}
	}
	return ""
}

// quoting returns a sentence that presents a chunk in the chunk's own words.
func quoting(text string, ch chunk.Chunk) draft.Sentence {
	return draft.Sentence{Text: text, Status: draft.Supported, Support: []draft.Support{{Chunk: ch.ID, Quote: ch.Text, Page: ch.Page}}}
}
