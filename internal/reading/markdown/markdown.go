// Package markdown reads Markdown.
package markdown

import (
	"strings"

	"logictree/internal/paper"
	"logictree/internal/reading/outline"
)

// Read reads Markdown.
func Read(text string, picture func(name string) []byte) paper.Paper {
	var b outline.Builder
	for block := range strings.SplitSeq(text, "\n\n") {
		block = strings.TrimSpace(block)
		if level := len(block) - len(strings.TrimLeft(block, "#")); level > 0 {
			title, rest, _ := strings.Cut(block[level:], "\n")
			if block = rest; level == 1 && b.Paper.Title == "" && outline.RoleOf(title) == outline.Body {
				b.Paper.Title = title
			} else {
				b.Heading(level, title)
			}
		}
		b.Paragraph(block, 0)
	}
	return b.Finish()
}
