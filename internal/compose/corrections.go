package compose

import (
	"fmt"
	"regexp"
	"slices"

	"logictree/internal/draft"
)

// withdrawn matches the value that a correction takes back: "940 nm, not 860 nm".
var withdrawn = regexp.MustCompile(`(?i)\b(?:not|instead of|rather than|in place of) (?:at |of |about )?(\d+(?:[.,]\d+)*) ?(\pL+|%|°C)`)

// markCorrected marks the lines that still give a value which a further source
// has taken back. Their words stay, for the attorney to settle.
func (c *composer) markCorrected() {
	for _, ch := range c.Corpus.Chunks {
		if ch.Source == 0 {
			continue
		}
		for _, m := range withdrawn.FindAllStringSubmatch(ch.Text, -1) {
			value := regexp.MustCompile(`(?:^|[^\d.,])` + regexp.QuoteMeta(m[1]) + `\s?` + regexp.QuoteMeta(m[2]) + `(?:\PL|$)`)
			earlier := func(s draft.Support) bool { return c.Corpus.Get(s.Chunk)[0].Source < ch.Source }
			for _, text := range c.Texts {
				for _, p := range text.Paragraphs {
					for i, line := range p.Lines {
						if value.MatchString(line.Text) && slices.ContainsFunc(line.Support, earlier) {
							p.Lines[i].Status, p.Lines[i].Note = draft.Unverified, fmt.Sprintf("a later source says “%s”", m[0])
						}
					}
				}
			}
		}
	}
}
