// Package layout finds a paper's structure from where its glyphs stand.
package layout

import (
	"strings"

	"logictree/internal/paper"
	"logictree/internal/reading/outline"
	"logictree/internal/reading/page"
)

// Read reads pages. It calls cut for the picture of each figure.
func Read(pages []page.Page, cut func(index int, area page.Rect) []byte) paper.Paper {
	var b outline.Builder
	for i, p := range pages {
		var text strings.Builder
		var last page.Glyph
		flush := func() {
			switch s := text.String(); {
			case s != "" && b.Paper.Title == "" && last.Size > 13:
				b.Paper.Title = s
			case s != "" && last.Font.Bold && len(s) < 80:
				b.Heading(1, s)
			default:
				b.Paragraph(s, i+1)
			}
			text.Reset()
		}
		for _, run := range p.Runs {
			if len(run.Glyphs) == 0 {
				continue
			}
			g := run.Glyphs[0]
			if last.Font != nil && (g.Y-last.Y > 1.5*g.Size || g.Font.Bold != last.Font.Bold) {
				flush()
			}
			for _, g := range run.Glyphs {
				text.WriteRune(g.Rune)
			}
			text.WriteByte(' ')
			last = g
		}
		flush()
	}
	return b.Finish()
}
