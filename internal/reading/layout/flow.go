package layout

import (
	"slices"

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
	if beside && b.right-b.left < 0.6*f.measure && !f.inColumn(b) && (small || !f.surelyHeading(b)) {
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
