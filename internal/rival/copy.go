package rival

import (
	"cmp"
	"strings"

	"logictree/internal/passage"
	"logictree/internal/prose"
)

// copy returns the paper from its start, to the sentence that reaches the length.
func (w Writer) copy() []passage.Paragraph {
	var paragraphs []passage.Paragraph
	left := w.length()
	for _, c := range w.Corpus.Chunks {
		names := strings.Split(c.Section, " > ")
		for text := range strings.Lines(c.Text) {
			var kept []string
			for _, sentence := range prose.Sentences(text) {
				if left > 0 {
					kept, left = append(kept, sentence), left-prose.Tokens(sentence)
				}
			}
			if len(kept) > 0 {
				p := passage.Say(c.ID, kept...)
				p.Subject = cmp.Or(names[len(names)-1], "Text")
				paragraphs = append(paragraphs, p)
			}
		}
	}
	return paragraphs
}
