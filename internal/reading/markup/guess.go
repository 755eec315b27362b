package markup

import (
	"slices"
	"strings"

	"logictree/internal/reading/outline"
)

// guessHeadings finds the headings of a document whose writer marked them only by their looks.
func guessHeadings(blocks []block) {
	marked := slices.ContainsFunc(blocks, func(b block) bool { return b.kind == heading })
	if !marked && !slices.ContainsFunc(blocks, func(b block) bool { return b.kind == paragraph && (outline.Named(b.text) || b.emphasis > 0) }) {
		return
	}
	top := 0.0 // the emphasis of the main headings
	for _, b := range blocks {
		if b.kind == paragraph && outline.Usual(b.text) {
			top = max(top, b.emphasis)
		}
	}
	for i := range blocks[:max(len(blocks)-1, 0)] {
		b := &blocks[i]
		if b.kind != paragraph || len(b.text) > 200 {
			continue
		}
		number, _ := outline.SplitNumber(b.text)
		nextNumber, _ := outline.SplitNumber(blocks[i+1].text)
		brief := outline.CountWords(b.text) <= 16 && !strings.ContainsAny(b.text[len(b.text)-1:], ".,;") && !strings.HasSuffix(b.text, "。")
		listed := nextNumber != "" && strings.Count(nextNumber, ".") == strings.Count(number, ".")
		capitals := b.text == strings.ToUpper(b.text) && b.text != strings.ToLower(b.text) && !strings.ContainsAny(b.text, "=0123456789")
		switch {
		case outline.Named(b.text) && (!marked || b.emphasis > 0 && outline.RoleOf(b.text) != outline.Body):
			b.kind, b.level = heading, 1
			if marked {
				b.level = 9
			}
		case marked || !brief || i == 0:
		case number != "" && (b.emphasis > 0 || !listed && len(blocks[i+1].text) > 150 || strings.HasPrefix(nextNumber, number+".")):
			b.kind, b.level = heading, 1+strings.Count(number, ".")
		case capitals || b.emphasis > 0 && b.emphasis >= top:
			b.kind, b.level = heading, 1
		case b.emphasis > 0:
			b.kind, b.level = heading, 2
		}
	}
}

// takeFront reads the title, the byline and the like, and returns the other blocks.
func takeFront(b *outline.Builder, blocks []block) []block {
	// Only a paper has front matter. In a note, every line is evidence.
	start := slices.IndexFunc(blocks, func(next block) bool {
		_, labelled := outline.CutAbstractLabel(next.text)
		return next.kind == abstract || next.kind == paragraph && labelled ||
			next.kind == heading && (outline.Usual(next.text) || outline.RoleOf(next.text) == outline.Abstract)
	})
	if b.Paper.Title == "" && startsWithTitle(blocks, start) {
		blocks[0].kind = title
	}
	stated := len(b.Paper.Authors) > 0
	var rest []block
	for i, next := range blocks {
		_, labelled := outline.CutAbstractLabel(next.text)
		front := i < start && start < 40 && (next.kind == paragraph || next.kind == heading && next.emphasis > 0)
		switch {
		case next.kind == title && b.Paper.Title == "":
			b.Paper.Title = next.text
		case next.kind == byline:
			b.Paper.Authors = append(b.Paper.Authors, next.text)
		case next.kind == heading && outline.Byline(next.text) && i < start:
			next.role = outline.Declaration
			rest = append(rest, next)
		case next.kind == paragraph && labelled && i == start:
			next.kind = abstract
			rest = append(rest, next)
		case front && !stated && len(rest) == 0 && outline.Names(next.text) != nil:
			b.Paper.Authors = append(b.Paper.Authors, outline.Names(next.text)...)
		case front && (outline.Imprint(next.text) || outline.IsDate(next.text)),
			next.kind == paragraph && start >= 0 && i < start+8 && outline.Keywords(next.text):
			b.Declare(outline.FrontMatter, next.text)
		default:
			rest = append(rest, next)
		}
	}
	return rest
}

// startsWithTitle reports whether the first block is the one heading of its level, or a line that heads a paper.
func startsWithTitle(blocks []block, bodyStart int) bool {
	if len(blocks) < 2 || outline.Named(blocks[0].text) || slices.ContainsFunc(blocks, func(b block) bool { return b.kind == title }) {
		return false
	}
	first := blocks[0]
	if first.kind == heading {
		number, _ := outline.SplitNumber(first.text)
		peer := slices.ContainsFunc(blocks[1:], func(b block) bool { return b.kind == heading && b.level <= first.level })
		return number == "" && (!peer && first.level == 1 || bodyStart == 1)
	}
	return first.kind == paragraph && bodyStart > 0 && outline.CountWords(first.text) <= 40 && !strings.HasSuffix(first.text, ".")
}
