package passage

import (
	"slices"

	"logictree/internal/draft"
	"logictree/internal/grounding"
	"logictree/internal/prose"
)

// Copy sets chunks out in their own words, a paragraph each, for a model that
// could not. It keeps only what passes every check, in the draft's voice.
func (c Checker) Copy(rest Rest) []Paragraph {
	var paragraphs []Paragraph
	left := rest.Tokens
	for _, ch := range rest.Chunks {
		p := Paragraph{Source: ch.ID}
		for _, sentence := range prose.Sentences(grounding.WithoutOrders(ch.Text)) {
			lines := c.lines(sentence, ch.ID, true)
			for _, line := range slices.DeleteFunc(lines, func(l Line) bool { return l.Status != draft.Supported || left <= 0 }) {
				line.Copied, line.Note = true, "The model did not write this up, so it keeps the source's wording."
				p.Lines, left = append(p.Lines, line), left-prose.Tokens(line.Text)
			}
		}
		if len(p.Lines) > 0 {
			paragraphs = append(paragraphs, p)
		}
	}
	return paragraphs
}
