package layout

import (
	"math"
	"slices"
	"strings"

	"logictree/internal/paper"
	"logictree/internal/reading/outline"
)

// item is one thing in reading order: a heading, a paragraph, a note or an exhibit.
type item struct {
	kind  kind
	lines []*line
	text  string
	// A heading has a style, and may run in to its paragraph.
	style style
	runIn bool
	level int
}

type kind int

const (
	paragraph kind = iota
	heading
	note // a footnote or a sidebar
	formula
	exhibit
)

func (it *item) block() *block { return it.lines[0].block }
func (it *item) last() *line   { return it.lines[len(it.lines)-1] }
func (it *item) page() int     { return it.block().sheet.index + 1 }

// flow joins the blocks of all sheets into items.
type flow struct {
	*document
	items []*item
	// size is that of the current section's text, and 0 straight after a heading.
	size       float64
	ahead      []*block // the rest of the sheet
	references bool
}

func (f *flow) add(b *block) {
	if b.exhibit != nil {
		f.items = append(f.items, &item{kind: exhibit, lines: b.lines})
		return
	}
	if !f.references && f.opensReferences(b) {
		f.items, f.size, f.references = append(f.items, &item{kind: heading, lines: b.lines[:1], style: b.style, text: "References"}), 0, true
	}
	if f.aside(b) {
		for _, lines := range f.paragraphs(b.lines) {
			f.items = append(f.items, &item{kind: note, lines: lines})
		}
		return
	}
	if !f.references && f.displayed(b) {
		f.addFormula(b)
		return
	}
	for lines := b.lines; len(lines) > 0; {
		if n := f.headingLines(lines); n > 0 {
			f.addHeading(&item{lines: lines[:n], style: lines[0].style})
			lines = lines[n:]
			continue
		}
		if n := len(f.items); n > 0 && f.items[n-1].kind == formula && len(lines) > 1 && longWords(lines[0].text) == 0 && short(lines[0], lines[1]) {
			f.items[n-1].lines, lines = append(f.items[n-1].lines, lines[0]), lines[1:] // a denominator that leans on the text below
			continue
		}
		n := 1
		for n < len(lines) && !f.breaks(lines, n) {
			n++
		}
		f.addParagraph(lines[:n:n])
		lines = lines[n:]
	}
}

func (f *flow) addHeading(it *item) {
	if n := len(f.items); n > 0 && !it.runIn && wraps(f.items[n-1], it.lines[0]) {
		it.lines, it.style, f.items = slices.Concat(f.items[n-1].lines, it.lines), f.items[n-1].style, f.items[:n-1]
	}
	it.kind, it.text = heading, f.words.join(it.lines)
	f.items, f.size = append(f.items, it), 0
	f.references = outline.RoleOf(it.text) == outline.References
}

func (f *flow) addParagraph(lines []*line) {
	if open := f.continued(lines); open != nil {
		open.lines = append(open.lines, lines...)
		return
	}
	if head, rest := f.runInHeading(lines); head != nil {
		f.addHeading(&item{lines: head, style: head[0].style, runIn: true})
		lines = rest
	}
	if f.size == 0 || near(lines[0].size, f.body.size) && f.prose(lines[0].block) {
		f.size = lines[0].size
	}
	f.items = append(f.items, &item{lines: lines})
}

func (f *flow) addFormula(b *block) {
	if n := len(f.items); n > 0 && f.items[n-1].kind == formula {
		if last := f.items[n-1]; last.block().sheet == b.sheet && math.Abs(b.Y0-last.last().Y1) < 2*f.body.size {
			last.lines = append(last.lines, b.lines...)
			return
		}
	}
	f.items = append(f.items, &item{kind: formula, lines: slices.Clone(b.lines)})
}

// aside reports whether a block is a footnote or stands in a sidebar.
func (f *flow) aside(b *block) bool {
	small := b.size < 0.955*f.body.size
	if !small && b.font == f.body.font {
		return false
	}
	if first := b.lines[0]; small && !f.references && first.shift(first.glyphs[0]) > 0 && b.Y1 > b.sheet.Y0+0.5*b.sheet.Height() && !near(b.size, f.size) {
		return true
	}
	over, under, beside := false, false, false
	for _, other := range b.sheet.blocks {
		main := other != b && other.exhibit == nil && other.size > 1.04*b.size
		switch {
		case other.SharedX(b.Rect) <= 0:
			beside = beside || other.exhibit == nil && other.Width() > 1.6*(b.right-b.left) && len(other.lines) > 2 && other.wordy(0.55*f.measure) &&
				other.size > 0.98*b.size && other.SharedY(b.Rect) > -0.3*b.sheet.Height()
		case other.Y0 > b.Y0:
			under = under || main && other.Width() < 1.5*(b.right-b.left)+f.measure && other.wordy(0) && other.size > 0.955*f.body.size
		default:
			over = over || main
		}
	}
	if beside && b.right-b.left < 0.6*f.measure && !f.inColumn(b) && !(f.surelyHeading(b) && !small) {
		return true
	}
	if !small || under || f.size == 0 && len(f.items) > 0 || near(b.size, f.size) || f.surelyHeading(b) {
		return false
	}
	if head, _ := f.runInHeading(b.lines); head != nil && outline.RoleOf(head[0].text) != outline.Body && b.sheet.index > 0 {
		return false
	}
	return over && b.Y1 > b.sheet.Y0+0.6*b.sheet.Height() && !f.references && (b.sheet.index == 0 || f.headingLines(b.lines) == 0 && len(b.lines) < 15)
}

// inColumn reports whether running text stands in the same column as a block.
func (d *document) inColumn(b *block) bool {
	return slices.ContainsFunc(b.sheet.blocks, func(other *block) bool {
		return other != b && other.exhibit == nil && d.prose(other) && other.SharedX(b.Rect) > 0.5*b.Width() && other.SharedY(b.Rect) > -4*d.body.size
	})
}

var formulaNumber = outline.Lazy(`(^|\s)\((\d{1,3}[a-z]?|[A-Z]?\.?\d{1,2}\.\d{1,2}|[A-Z]\d{1,2})\)$`)

func isFormula(b *block) bool {
	text := b.text()
	return !b.font.Mono && strings.ContainsAny(text, "=≈≡≤≥∑∫∏∝→⇒⇌¼") && longWords(text) <= 2*len(b.lines)
}

// displayed reports whether a block is a displayed formula, or a piece of one.
func (f *flow) displayed(b *block) bool {
	text := b.text()
	if b.font.Mono || f.prose(b) && longWords(text) > 3 || f.surelyHeading(b) {
		return false
	}
	if formulaNumber().MatchString(text) && b.X1 > b.right-2*b.size && (len(b.last().cells(1.5)) > 1 || len(text) < 8) || isFormula(b) && unfinishedOrSet(b) {
		return true
	}
	// Numerators, limits and large brackets are blocks of their own.
	return longWords(text) <= len(b.lines) && len(text) < 40*len(b.lines) && slices.ContainsFunc(b.sheet.blocks, func(other *block) bool {
		return other != b && other.Y0 < b.Y1+b.size && other.Y1 > b.Y0-b.size && other.X0 < b.right && other.X1 > b.left && isFormula(other)
	})
}

// unfinishedOrSet tells a formula from a sentence's last line that is mostly one.
func unfinishedOrSet(b *block) bool {
	return outline.Unfinished(b.last().text) || b.X0 > b.left+b.size
}

// paragraphs splits the lines of one block.
func (f *flow) paragraphs(lines []*line) [][]*line {
	var all [][]*line
	start := 0
	for i := 1; i <= len(lines); i++ {
		if i == len(lines) || f.breaks(lines, i) || strings.ContainsAny(string([]rune(lines[i].text + " ")[:1]), "¹²³⁴⁵⁶⁷⁸⁹*∗†‡©") {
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
	i, _ := slices.BinarySearchFunc(b.lines, l.base, func(other *line, base float64) int {
		return int(math.Copysign(math.Ceil(math.Abs(other.base-base)), other.base-base))
	})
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
