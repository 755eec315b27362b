package layout

import (
	"cmp"
	"slices"
	"strings"

	"logictree/internal/paper"
	"logictree/internal/reading/page"
)

// drawings returns the areas of a sheet that images and shapes fill.
func (d *document) drawings(s *sheet) []page.Rect {
	var texts []*block
	for _, b := range s.blocks {
		if !b.taken && (b.exhibit != nil || len(b.lines) > 1 && d.prose(b)) {
			texts = append(texts, b)
		}
	}
	var areas []page.Rect
	for i, r := range slices.Concat(s.images, s.shapes) {
		// A frame or a tint behind text is no drawing, nor is a rule.
		behind := slices.ContainsFunc(texts, func(b *block) bool {
			return r.SharedX(b.Rect) > 0 && r.SharedY(b.Rect) > min(0.9*r.Height(), 0.7*b.Height())
		})
		if behind || i >= len(s.images) && min(r.Width(), r.Height()) < 2 && max(r.Width(), r.Height()) > 0.9*d.measure {
			continue
		}
		for merged := true; merged; {
			before := len(areas)
			areas = slices.DeleteFunc(areas, func(a page.Rect) bool {
				touches := a.Grow(4).Touches(r)
				if touches {
					r = r.Union(a)
				}
				return touches
			})
			merged = len(areas) < before
		}
		areas = append(areas, r)
	}
	return slices.DeleteFunc(areas, func(a page.Rect) bool { return max(a.Width(), a.Height()) < 25 || min(a.Width(), a.Height()) < 3 })
}

// takeFigure gives a caption the drawings over it or, failing those, beside or under it. It returns the others.
func (d *document) takeFigure(caption *block, drawings []page.Rect) []page.Rect {
	s := caption.sheet
	column := page.Rect{X0: min(caption.left, caption.X0), X1: max(caption.X1, min(caption.right, caption.X0+d.measure))}
	over, under := d.room(caption, column)
	beside := page.Rect{X0: s.X0, Y0: caption.Y0, X1: s.X1, Y1: caption.Y1}
	for _, room := range []page.Rect{over, beside, under} {
		var picture page.Rect
		var others []page.Rect
		slices.SortStableFunc(drawings, func(a, b page.Rect) int { return cmp.Compare(b.SharedY(caption.Rect), a.SharedY(caption.Rect)) })
		for _, a := range drawings {
			within := a.SharedX(room) > 0 && a.SharedY(room) > 0.5*min(a.Height(), room.Height())
			if within && (picture == page.Rect{} || -a.SharedY(picture) < 70 && a.Y1 > s.Y0+0.09*s.Height()) {
				picture = picture.Union(a)
			} else {
				others = append(others, a)
			}
		}
		if picture.Height() < 20 || picture.Width() < 30 {
			continue
		}
		d.takeLabels(caption, picture, room == over)
		caption.picture = caption.picture.Union(picture).Grow(2)
		if room == over {
			caption.picture.Y1 = min(caption.picture.Y1, caption.Y0-1)
		}
		caption.Rect = caption.Union(caption.picture.Grow(-3)) // the figure takes its place in the reading order
		return others
	}
	return drawings
}

// takeLabels takes the words in and around a picture.
func (d *document) takeLabels(caption *block, picture page.Rect, overCaption bool) {
	reach := picture.Grow(2.5 * d.body.size)
	if overCaption {
		reach = reach.Union(caption.Rect)
		reach.Y1 = caption.Y0
	}
	for _, b := range caption.sheet.blocks {
		inside := picture.Grow(2).Holds(b.Rect) || overCaption && reach.Holds(b.Rect) && b.Y0 > picture.Y0
		bodyType := near(b.size, d.body.size) && d.plain[b.font]
		around := b.Touches(reach) && !d.prose(b) && !b.wordy(0.9*d.measure) && b.size < 1.5*d.body.size && !d.surelyHeading(b) && (b.Touches(picture) || !isFormula(b)) &&
			(b.Touches(picture) || !bodyType && b.Y0 < caption.Y0 && b.SharedX(picture.Union(caption.Rect).Grow(b.size)) > 0)
		heading := b.Y1 < picture.Y0 && b.font.Bold && b.size >= d.body.size && longWords(b.text()) > 0 && b.X0 < b.left+b.size
		if b.exhibit != nil || b.taken || heading || !around && (!inside || d.prose(b) && len(b.lines) > 2) {
			continue
		}
		b.taken, caption.picture = true, caption.picture.Union(b.Rect)
		d.keepLabel(caption, b)
	}
}

// keepLabel notes a phrase in a figure, which may name a part. The single words of axes are left to the picture.
func (d *document) keepLabel(caption, label *block) {
	if text := d.words.join(label.lines); longWords(text) > 1 && !slices.Contains(caption.labels, text) {
		caption.labels = append(caption.labels, text)
	}
}

// room returns the space over and under a caption, as far as the next running text or caption in its column.
func (d *document) room(caption *block, column page.Rect) (over, under page.Rect) {
	over = page.Rect{X0: column.X0, Y0: caption.sheet.Y0, X1: column.X1, Y1: caption.Y0}
	under = page.Rect{X0: column.X0, Y0: caption.Y1, X1: column.X1, Y1: caption.sheet.Y1}
	for _, b := range caption.sheet.blocks {
		if b == caption || b.taken || b.SharedX(column) < 10 || b.exhibit == nil && (!d.prose(b) || !d.plain[b.font] || len(b.lines) < 3 && strings.HasPrefix(b.lines[0].text, "(")) {
			continue
		}
		if b.Y1 <= caption.Y0+1 {
			over.Y0 = max(over.Y0, b.Y1)
		} else if b.Y0 >= caption.Y1-1 {
			under.Y1 = min(under.Y1, b.Y0)
		}
	}
	return over, under
}

// gatherLabels keeps the scattered words of a drawing or grid that has no caption, as one table.
func (d *document) gatherLabels(s *sheet, area page.Rect) {
	var labels []*block
	for _, b := range s.blocks {
		if !b.taken && b.exhibit == nil && area.Grow(d.body.size).Holds(b.Rect) {
			if len(b.lines) > 2 && b.wordy(0.7*area.Width()) {
				return // a box of text
			}
			labels = append(labels, b)
		}
	}
	if len(labels) > 2 {
		labels[0].exhibit = &paper.Exhibit{Kind: paper.Table, Page: s.index + 1}
		d.fillTable(labels[0], labels)
	}
}
