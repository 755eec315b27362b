// Package markdown renders a draft as draft.md, which reads as well raw as it
// does rendered.
package markdown

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"logictree/internal/draft"
	"logictree/internal/render/flow"
)

// The notice names the marks without their brackets, so that a search for a
// mark finds only marked sentences.
const notice = "> A first draft for a patent professional to review, written by %s.\n" +
	"> A sentence marked *unverified* failed the checks against the source. One marked *knowledge* comes from the model and not from the source."

// Render returns d as GitHub-flavoured Markdown.
func Render(d *draft.Draft) []byte {
	var out bytes.Buffer
	blocks := flow.Of(d)
	if len(blocks) > 0 && blocks[0].Kind == flow.Title {
		out.WriteString(block(blocks[0], d.Layout) + "\n\n")
		blocks = blocks[1:]
	}
	fmt.Fprintf(&out, notice, escape(cmp.Or(flow.Line(d.Settings.Model), "a language model")))
	for _, b := range blocks {
		if b.Kind == flow.ClaimLine {
			out.WriteString("  \n") // a line break within the claim
		} else {
			out.WriteString("\n\n")
		}
		out.WriteString(block(b, d.Layout))
	}
	out.WriteByte('\n')
	return out.Bytes()
}

func block(b flow.Block, layout draft.Layout) string {
	claimLabel := strconv.Itoa(b.Number) + ". "
	switch {
	case b.Kind == flow.Title:
		return "# " + escapeHeading(b.Text())
	case b.Kind == flow.Heading || b.Kind == flow.PageHeading:
		return "## " + escapeHeading(b.Text())
	case b.Kind == flow.Subheading:
		return "### " + escapeHeading(b.Text())
	case b.Kind == flow.Equation:
		return "    " + b.Text() // as code, where no symbol needs escaping
	case b.Kind == flow.Table:
		return table(b.Rows)
	case b.Kind == flow.Body && layout.Numbered:
		return fmt.Sprintf("[%04d] %s", b.Number, marked(b))
	case b.Kind == flow.Claim:
		return claimLabel + escapeStart(marked(b))
	case b.Kind == flow.ClaimLine:
		return strings.Repeat(" ", len(claimLabel)) + escapeStart(marked(b))
	}
	return escapeStart(marked(b))
}

// marked returns a block's text with its marks. The text between two marks is
// escaped in one piece, since markup could straddle spans.
func marked(b flow.Block) string {
	var out, since strings.Builder
	for _, span := range b.Spans {
		since.WriteString(span.Text)
		if span.Mark != "" {
			fmt.Fprintf(&out, "%s **[%s]**", escape(since.String()), span.Mark)
			since.Reset()
		}
	}
	return out.String() + escape(since.String())
}

func table(rows [][]string) string {
	var lines []string
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = strings.ReplaceAll(escape(cell), "|", `\|`)
		}
		lines = append(lines, "| "+strings.Join(cells, " | ")+" |")
	}
	return strings.Join(slices.Insert(lines, 1, "|"+strings.Repeat("---|", len(rows[0]))), "\n")
}
