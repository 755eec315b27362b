package paper

import (
	"fmt"
	"strings"
)

// Markdown sets the paper out for a person to check.
func (p Paper) Markdown() string {
	var blocks []string
	add := func(prefix, text string) {
		if text != "" {
			blocks = append(blocks, prefix+text)
		}
	}
	add("# ", p.Title)
	add("Authors: ", strings.Join(p.Authors, ", "))
	add("Date: ", p.Date)
	add("## Abstract\n\n", p.Abstract)
	blocks = appendSections(blocks, p.Sections, 2)
	add("---\n\n", strings.Join(appendSections(nil, p.Appendices, 2), "\n\n"))
	add("---\n\nSet apart, and never used as evidence:\n\n", strings.Join(appendSections(nil, p.Declarations, 2), "\n\n"))
	add("## References\n\n- ", strings.Join(p.References, "\n- "))
	return strings.Join(blocks, "\n\n") + "\n"
}

func appendSections(blocks []string, sections []Section, level int) []string {
	for _, s := range sections {
		if s.Title != "" {
			blocks = append(blocks, strings.Repeat("#", min(level, 6))+" "+s.Title)
		}
		shown := 0
		for _, e := range s.Exhibits {
			blocks = append(append(blocks, s.Paragraphs[shown:e.After]...), e.markdown())
			shown = e.After
		}
		blocks = appendSections(append(blocks, s.Paragraphs[shown:]...), s.Subsections, level+1)
	}
	return blocks
}

func (e Exhibit) markdown() string {
	var b strings.Builder
	label := e.Label
	if label == "" {
		label = string(e.Kind)
	}
	b.WriteString(strings.TrimSpace(fmt.Sprintf("> [%s] %s", label, e.Text)))
	for i, row := range e.Rows {
		b.WriteString("\n>")
		for _, cell := range row {
			b.WriteString(" | " + strings.ReplaceAll(cell, "|", `\|`))
		}
		b.WriteString(" |")
		if i == 0 {
			b.WriteString("\n>" + strings.Repeat(" | ---", len(row)) + " |")
		}
	}
	return b.String()
}
