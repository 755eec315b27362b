package layout

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"logictree/internal/paper"
	"logictree/internal/reading/outline"
)

// paragraphs splits the lines of one block.
func (f *flow) paragraphs(lines []*line) [][]*line {
	var all [][]*line
	start := 0
	for i := 1; i <= len(lines); i++ {
		if i == len(lines) || f.breaks(lines, i) || strings.IndexAny(lines[i].text, "¹²³⁴⁵⁶⁷⁸⁹*∗†‡©") == 0 {
			all, start = append(all, lines[start:i]), i
		}
	}
	return all
}

// breaks reports whether a paragraph or heading starts at lines[i], within a block.
func (f *flow) breaks(lines []*line, i int) bool {
	above, l := lines[i-1], lines[i]
	ended, step := !outline.Unfinished(above.text), (l.X0-above.X0)/l.size
	switch {
	case f.references:
		return startsReference(lines, i) || !startsLower(l.text) && (ended || short(above, l)) && len(l.text) < 50 && f.headingLines(lines[i:]) > 0
	case above.font.Mono && l.font.Mono && above.uniform && l.uniform && !f.body.font.Mono:
		return false
	case outline.ListItem(l.text):
		return ended || short(above, l) || step < -0.5 || l.text[0] >= 0x80 || strings.HasSuffix(above.text, ";")
	case short(above, l):
		return ended || !startsLower(l.text) && !strings.HasSuffix(above.text, ",") && (above.X1 < above.block.right-0.25*above.block.Width() && flush(above) || step > 0.7)
	case !ended:
		return step > 0.7 && step < 5 && i > 1 && !startsLower(l.text) && i+1 < len(lines) && lines[i+1].X0 < l.X0-0.7*l.size && math.Abs(lines[i-2].X0-above.X0) < 1
	case step > 0.6: // an indent, unless it hangs
		return !outline.ListItem(above.text) && (i+1 == len(lines) || lines[i+1].X0 < l.X0-0.5*l.size || short(l, lines[i+1]))
	case justified(above.block) && above.X1 < above.block.right-0.8*l.size:
		return true
	}
	return l.glyphs[0].Font.Bold && !above.font.Bold && l.uniform && f.headingLines(lines[i:]) > 0
}

// short reports whether the first word of next would have fitted on l.
func short(l, next *line) bool {
	return l.X1+next.firstWord()+0.8*l.size < l.block.rightOf(l)
}

// rightOf returns the margin of one of the block's lines, which is nearer where text runs round a figure.
func (b *block) rightOf(l *line) float64 {
	i, _ := slices.BinarySearchFunc(b.lines, l.base, func(other *line, base float64) int { return cmp.Compare(other.base, base) })
	if len(b.lines) < 5 || b.exhibit != nil {
		return b.right
	}
	right := b.X0
	for _, other := range b.lines[max(0, i-3):min(len(b.lines), i+2)] {
		right = max(right, other.X1)
	}
	if right < b.X0+0.35*b.Width() || i < 2 {
		return b.right
	}
	return right
}

// flush reports whether a line starts near its column's edge, as a centred one does not.
func flush(l *line) bool { return l.X0 < l.block.left+4*l.size }

func justified(b *block) bool {
	full := 0
	for _, l := range b.lines {
		if l.X1 > b.right-0.3*l.size {
			full++
		}
	}
	return full >= 3 && full*10 > len(b.lines)*6
}

// continued returns the paragraph that lines at the top of a block go on with, across a column, a page or an exhibit.
func (f *flow) continued(lines []*line) *item {
	l := lines[0]
	if l != l.block.lines[0] && f.items[len(f.items)-1].kind != formula {
		return nil
	}
	passed := 0 // paragraphs in another style, such as a box
	for i := len(f.items) - 1; i >= max(0, len(f.items)-40) && passed < 6; i-- {
		it := f.items[i]
		if it.kind == heading {
			return nil
		}
		if it.kind != paragraph {
			continue
		}
		last := it.last()
		if !near(last.size, l.size) || it.block().font != l.block.font && last.font != l.font && !f.references {
			passed++
			continue
		}
		cut := outline.Unfinished(last.text)
		indented := l.X0 > l.block.left+0.6*l.size && (len(lines) == 1 || l.X0 > lines[1].X0+0.6*l.size)
		moved := last.block.sheet != l.block.sheet || l.base < last.base || i < len(f.items)-1 && f.items[i+1].kind == exhibit
		full := !short(last, l) && (!justified(last.block) || last.X1 > last.block.right-0.8*l.size)
		switch {
		case f.references:
			if moved && !referenceNumber().MatchString(l.text) && (cut || l.X0 > l.block.left+0.7*l.size) {
				return it
			}
		case cut && startsLower(l.text) && (moved || full || i < len(f.items)-1),
			startsLower(l.text) && f.items[len(f.items)-1].kind == formula,
			cut && full && passed > 0 && !indented && f.plain[l.block.font] && len(it.lines) > 1:
			return it
		case passed > 0 || !moved || !full || outline.ListItem(l.text) && !cut:
		case cut && (!indented || len(lines) == 1), !indented && l.glyphs[0].Font.Bold == l.font.Bold:
			return it
		}
		return nil
	}
	return nil
}

// turns returns a paragraph's text, and where it runs on to later pages.
func (d *document) turns(it *item) (string, []paper.Turn) {
	text, starts := d.words.joinMarking(it.lines)
	var turns []paper.Turn
	for i, l := range it.lines[1:] {
		if index := l.block.sheet.index; index != it.lines[i].block.sheet.index && starts[i+1] > 0 && starts[i+1] < len(text) {
			turns = append(turns, paper.Turn{Offset: starts[i+1], Page: index + 1})
		}
	}
	return text, turns
}
