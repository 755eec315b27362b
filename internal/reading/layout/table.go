package layout

import (
	"cmp"
	"slices"

	"logictree/internal/paper"
	"logictree/internal/reading/outline"
	"logictree/internal/reading/page"
)

// takeTable gives a caption the table under it or, failing that, over it.
func (d *document) takeTable(caption *block) {
	under, gapUnder := d.tableBeside(caption, 1)
	over, gapOver := d.tableBeside(caption, -1)
	if len(under) == 0 || len(over) > 0 && gapOver < gapUnder/2 {
		under = over
	}
	d.fillTable(caption, under)
}

// tableBeside returns the blocks of a table that lies down (1) or up (-1) from a caption, and how far off it starts.
func (d *document) tableBeside(caption *block, direction float64) ([]*block, float64) {
	s := caption.sheet
	start := func(r page.Rect) float64 { return min(direction*r.Y0, direction*r.Y1) }
	end := func(r page.Rect) float64 { return max(direction*r.Y0, direction*r.Y1) }
	column := d.tableColumn(caption, direction)
	var blocks []*block
	for _, b := range s.blocks {
		if b != caption && !b.taken && b.SharedX(column) > 0 && start(b.Rect) > end(caption.Rect)-0.5*b.size {
			blocks = append(blocks, b)
		}
	}
	slices.SortStableFunc(blocks, func(a, b *block) int { return cmp.Compare(start(a.Rect), start(b.Rect)) })
	sideBySide := func(b *block) bool {
		return len(b.lines[0].cells(1)) > 2 || slices.ContainsFunc(blocks, func(o *block) bool { return o != b && o.SharedY(b.Rect) > 0 && !d.prose(o) })
	}
	reach, count := end(caption.Rect), 0
	for i, b := range blocks {
		gap, row := start(b.Rect)-reach, sideBySide(b)
		// A rule close after a block shows that it is still within the table.
		ruled := count > 0 && slices.ContainsFunc(s.shapes, func(r page.Rect) bool {
			return r.Height() < 3 && r.SharedX(b.Rect) > 0 && start(r) > end(b.Rect)-2 && start(r) < end(b.Rect)+d.body.size
		})
		if b.exhibit != nil || gap > 6*d.body.size || d.prose(b) && (!row && !ruled || len(b.lines) > 2 && (!row || !ruled)) || !row && d.surelyHeading(b) {
			break
		}
		note := count == i && count > 0 && direction > 0 && b.size < 0.96*d.body.size && gap < 1.6*d.body.size && b.size < 1.05*blocks[0].size
		if reach = max(reach, end(b.Rect)); row || note || ruled {
			count = i + 1
		}
	}
	if count == 0 {
		return nil, 0
	}
	return blocks[:count], start(blocks[0].Rect) - end(caption.Rect)
}

// tableColumn returns how wide a caption's table may be: as the rules next to
// it, or else as far as the running text on either side.
func (d *document) tableColumn(caption *block, direction float64) page.Rect {
	s := caption.sheet
	strip := page.Rect{X0: s.X0, Y0: caption.Y0, X1: s.X1, Y1: caption.Y1 + 4*d.body.size}
	if direction < 0 {
		strip.Y0, strip.Y1 = caption.Y0-4*d.body.size, caption.Y1
	}
	var rules []page.Rect
	for _, r := range s.shapes {
		if r.Height() < 3 && r.Touches(strip) {
			rules = append(rules, r)
		}
	}
	var ruled page.Rect
	for range 2 { // a rule may be drawn a cell at a time
		for _, r := range rules {
			if r.SharedX(ruled.Union(caption.Rect)) > -2 {
				ruled = ruled.Union(r)
			}
		}
		slices.Reverse(rules)
	}
	if ruled.Width() > 0.4*d.measure {
		return ruled.Union(caption.Rect)
	}
	for _, b := range s.blocks {
		if b.SharedY(strip) > 0 && (d.prose(b) || b.exhibit != nil) && b.X1 < caption.X0 {
			strip.X0 = max(strip.X0, b.X1+1)
		} else if b.SharedY(strip) > 0 && (d.prose(b) || b.exhibit != nil) && b.X0 > caption.X1 {
			strip.X1 = min(strip.X1, b.X0-1)
		}
	}
	return strip
}

// fillTable sets blocks out as the rows of owner's table. Wide lines at its foot are notes, and join the caption.
func (d *document) fillTable(owner *block, blocks []*block) {
	var cells []*line
	var area page.Rect
	for _, b := range blocks {
		b.taken, area = b != owner, area.Union(b.Rect)
		owner.Rect = owner.Union(b.Rect)
		for _, l := range b.lines {
			cells = append(cells, l.cells(0.8)...)
		}
	}
	rows := rowsOf(cells)
	var notes []*line
	for n := len(rows); n > 1 && len(rows[n-1]) == 1 && rows[n-1][0].X0 < area.X0+2*d.body.size; n-- {
		notes, rows = append(rows[n-1], notes...), rows[:n-1]
	}
	if caption := owner.exhibit.Text; len(notes) > 0 && caption != "" && outline.Unfinished(caption) {
		owner.exhibit.Text += "."
	}
	owner.exhibit.Text += " " + d.words.join(notes)
	owner.exhibit.Rows = d.grid(rows)
}

// findBareTables finds tables with no caption on their sheet, such as the rest
// of a long one: three rows or more, each of three cells or more, that are not prose.
func (d *document) findBareTables(s *sheet) {
	var run []*block
	var area page.Rect
	flush := func() {
		var cells []*line
		for _, b := range run {
			for _, l := range b.lines {
				cells = append(cells, l.cells(1)...)
			}
		}
		if full := slices.DeleteFunc(rowsOf(cells), func(row []*line) bool { return len(row) < 3 }); len(full) >= 3 && !slices.ContainsFunc(run, isFormula) {
			run[0].exhibit = &paper.Exhibit{Kind: paper.Table, Page: s.index + 1}
			d.fillTable(run[0], run)
		}
		run, area = nil, page.Rect{}
	}
	for _, b := range s.blocks {
		text := b.exhibit != nil || d.prose(b) || len(b.lines) > 3 && b.wordy(0.7*d.measure) || d.surelyHeading(b) || b.font.Mono
		if len(run) > 0 && (b.Y0-area.Y1 > 2.5*d.body.size || text && b.SharedX(area) > 0) {
			flush()
		}
		if !text {
			run, area = append(run, b), area.Union(b.Rect)
		}
	}
	flush()
	s.blocks = slices.DeleteFunc(s.blocks, func(b *block) bool { return b.taken })
}
