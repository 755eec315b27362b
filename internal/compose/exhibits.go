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
		return c.table(paragraphs, ch)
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

// table adds a table with its whole caption. The parts of a long one are joined
// again, as far as they fall in one passage.
func (c *composer) table(paragraphs []draft.Paragraph, ch chunk.Chunk) []draft.Paragraph {
	rows := make([][]string, len(ch.Rows))
	for i, row := range ch.Rows {
		for _, cell := range row {
			rows[i] = append(rows[i], c.soften(cell))
		}
	}
	before := c.lastTable
	c.lastTable = ch
	if corpus.Position(ch.ID) == 0 || before.ID != c.Corpus.Chunks[corpus.Position(ch.ID)-1].ID ||
		before.Label != ch.Label || before.Caption() != ch.Caption() || !slices.Equal(before.Rows[0], ch.Rows[0]) {
		c.tables, c.tablePart = c.tables+1, 1
		text := fmt.Sprintf("TABLE %d follows.", c.tables)
		if caption := c.caption(ch); len(caption) > 0 {
			text = fmt.Sprintf("TABLE %d: %s.", c.tables, strings.Join(caption, ". "))
		}
		return append(paragraphs, draft.Paragraph{Sentences: []draft.Sentence{quoting(text, ch)}, Table: rows})
	}
	if last := len(paragraphs) - 1; last >= 0 && paragraphs[last].Table != nil {
		p := &paragraphs[last]
		p.Table, p.Sentences[0].Support = append(p.Table, rows[1:]...), append(p.Sentences[0].Support, quoting("", ch).Support...)
		return paragraphs
	}
	c.tablePart++
	return append(paragraphs, draft.Paragraph{Sentences: []draft.Sentence{quoting(fmt.Sprintf("TABLE %d, part %d, follows.", c.tables, c.tablePart), ch)}, Table: rows})
}

// caption returns the sentences of an exhibit's caption, fit for the draft and
// without their stops, or none if it is not in English.
func (c *composer) caption(ch chunk.Chunk) []string {
	var fit []string
	for _, sentence := range prose.Sentences(grounding.WithoutOrders(ch.Caption())) {
		if sentence = strings.TrimRight(c.soften(sentence), ".: "); sentence != "" && c.Corpus.English {
			fit = append(fit, sentence)
		}
	}
	return fit
}

// quoting returns a sentence that presents a chunk in the chunk's own words.
func quoting(text string, ch chunk.Chunk) draft.Sentence {
	return draft.Sentence{Text: text, Status: draft.Supported, Support: []draft.Support{{Chunk: ch.ID, Quote: ch.Text, Page: ch.Page}}}
}
