package layout

import (
	"math"
	"slices"
	"strings"

	"logictree/internal/paper"
	"logictree/internal/reading/outline"
	"logictree/internal/reading/page"
)

func startsCaption(l *line) bool {
	if first := l.glyphs[0].Rune; first < 0x80 && !strings.ContainsRune("FTSEAGQC", first) {
		return false
	}
	_, ok := outline.SplitCaption(l.text)
	return ok
}

// findExhibits turns each caption, with the picture or the table beside it, into one block.
func (d *document) findExhibits(s *sheet) {
	var captions []*block
	for _, b := range s.blocks {
		if !b.taken && d.isCaption(b) {
			b.exhibit = &paper.Exhibit{Page: s.index + 1}
			captions = append(captions, b)
		}
	}
	for _, b := range captions {
		d.extendCaption(b)
		c, _ := outline.SplitCaption(d.words.join(b.lines))
		b.exhibit.Kind, b.exhibit.Label, b.exhibit.Text = c.Kind, c.Label, c.Text
	}
	for _, b := range captions {
		if b.exhibit.Kind == paper.Table {
			d.takeTable(b)
		}
	}
	drawings := d.drawings(s)
	if d.takePlate(s, drawings) {
		captions, drawings = nil, nil
	}
	for _, b := range captions {
		if b.exhibit.Kind == paper.Caption {
			drawings = d.takeFigure(b, drawings)
		}
	}
	for _, area := range drawings {
		d.gatherLabels(s, area)
	}
	s.blocks = slices.DeleteFunc(s.blocks, func(b *block) bool { return b.taken })
}

// isCaption tells a caption from a sentence that starts with a figure's name.
func (d *document) isCaption(b *block) bool {
	first := b.lines[0]
	if !startsCaption(first) {
		return false
	}
	c, _ := outline.SplitCaption(first.text)
	marked := first.glyphs[0].Font.Bold || !near(b.size, d.body.size) || b.font != d.body.font
	// In columns, a label in the body's type with nothing drawn near it ends a sentence.
	adrift := !marked && c.Kind == paper.Caption && d.measure < 0.5*b.sheet.Width() && !b.sheet.scanned &&
		!slices.ContainsFunc(slices.Concat(b.sheet.shapes, b.sheet.images), b.Grow(6*b.size).Touches)
	if adrift || strings.HasPrefix(c.Text, ")") || strings.HasPrefix(c.Text, ",") {
		return false
	}
	return c.Text == "" || c.Punctuated && (marked || !startsLower(c.Text)) || marked && !startsLower(c.Text) && !strings.HasPrefix(c.Text, "(") ||
		first.glyphs[0].Font.Bold && !near(b.size, d.body.size) || !startsLower(c.Text) && b.X0 > b.left+3*b.size
}

// extendCaption adds the further paragraphs or the second column of a caption that is set apart from the body.
func (d *document) extendCaption(caption *block) {
	c, _ := outline.SplitCaption(caption.text())
	for _, b := range caption.sheet.blocks {
		if b.taken || b.exhibit != nil {
			continue
		}
		gap := b.Y0 - caption.Y1
		legend := c.Text == "" && gap > 0 && gap < 5*b.size && b.SharedX(caption.Rect) > 0 && b.wordy(0) && len(b.text()) > 20 &&
			!slices.ContainsFunc(caption.sheet.blocks, func(o *block) bool {
				return o != b && o.SharedY(b.Rect) > 0 && o.SharedX(page.Rect{X0: b.left, X1: b.right}) > 0
			})
		under := gap > -1 && gap < 1.2*b.size && b.SharedX(caption.Rect) > 0
		beside := math.Abs(b.Y0-caption.Y0) < 2 && b.X0 > caption.X1 && b.X0-caption.X1 < 4*b.size && len(caption.lines) > 1
		alike := near(b.size, caption.last().size) && (!near(b.size, d.body.size) || b.font != d.body.font && b.font == caption.font)
		if legend && (under && !d.prose(b) || math.Abs(b.X0-caption.X0) < 2 && !c.Punctuated && !outline.Named(b.lines[0].text)) || c.Kind == paper.Caption && alike && (under || beside) && b.wordy(0) {
			caption.lines, caption.Rect, b.taken = append(caption.lines, b.lines...), caption.Union(b.Rect), true
			c.Text = b.lines[0].text
		}
	}
}
