package layout

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"logictree/internal/prose"
	"logictree/internal/reading/outline"
)

// dropLineNumbers removes the numbers that count a manuscript's lines: those
// that rise evenly down one margin of many pages.
func (d *document) dropLineNumbers() {
	const slot = 8 // points
	anchors := func(l *line) [2]int { return [2]int{2 * int(l.X0/slot), 2*int(l.X1/slot) + 1} }
	counted := map[int]int{}
	for _, s := range d.sheets {
		columns, left, right := map[int][]*line{}, math.Inf(1), math.Inf(-1)
		for _, l := range s.lines {
			if _, err := strconv.Atoi(l.text); err == nil {
				for _, a := range anchors(l) {
					columns[a] = append(columns[a], l)
				}
			} else if l.Width() > 10*l.size && l.Y0 > s.Y0+0.1*s.Height() && l.Y1 < s.Y1-0.1*s.Height() {
				left, right = min(left, l.X0), max(right, l.X1)
			}
		}
		for anchor, column := range columns {
			if (column[0].X1 < left || column[0].X0 > right) && countsLines(column) {
				counted[anchor]++
			}
		}
	}
	for _, s := range d.sheets {
		s.lines = slices.DeleteFunc(s.lines, func(l *line) bool {
			a := anchors(l)
			_, err := strconv.Atoi(l.text)
			return err == nil && 3*max(counted[a[0]], counted[a[1]]) >= len(d.sheets)
		})
	}
}

func countsLines(column []*line) bool {
	slices.SortFunc(column, func(a, b *line) int { return cmp.Compare(a.base, b.base) })
	steps := map[int]int{}
	for i := 1; i < len(column); i++ {
		from, _ := strconv.Atoi(column[i-1].text)
		to, _ := strconv.Atoi(column[i].text)
		steps[to-from]++
	}
	return steps[1] >= 12 || steps[5] >= 3
}

var pageNumber = prose.Pattern(`^(?i)[-–—\s]*(page )?(\d{1,5}(?:[:–-]\d{1,3})?|[ivx]{1,5})( ?(of|/) ?\d{1,4})?[-–—\s]*$`)

// dropFurniture removes running heads and feet, and page numbers: what comes
// again at the same height of other pages, with nothing of the page's own beyond it.
func (d *document) dropFurniture() {
	type place struct {
		text   string
		height int
	}
	placeOf := func(s *sheet, l *line, off int) place {
		return place{strings.Map(func(r rune) rune {
			if unicode.IsLetter(r) {
				return r
			}
			return -1
		}, l.text), int(l.base-s.Y0)/4 + off}
	}
	pages := map[place][]int{}
	for _, s := range d.sheets {
		for _, l := range slices.Concat(s.margin(true), s.margin(false)) {
			for off := -1; off <= 1; off++ {
				if at := placeOf(s, l, off); len(pages[at]) == 0 || pages[at][len(pages[at])-1] != s.index {
					pages[at] = append(pages[at], s.index)
				}
			}
		}
	}
	for _, s := range d.sheets {
		dropped := map[*line]bool{}
		for _, top := range []bool{true, false} {
			var own *line // the outermost line of running text
			for _, l := range s.margin(top) {
				at := placeOf(s, l, 0)
				times := len(pages[at])
				often := times >= 3 && times*3 >= d.pages
				outermost := own == nil || math.Abs(own.base-l.base) < l.size
				switch {
				case startsCaption(l) || outline.Usual(l.text) && !often:
					own = cmp.Or(own, l)
				case pageNumber().MatchString(l.text) && outermost && s.alone(l, top),
					at.text == "" && often && outermost && s.alone(l, top),
					at.text != "" && times >= 2 && (often || outermost && s.alone(l, top)):
					dropped[l] = true
					d.furniture = append(d.furniture, l.text)
				case l.Width() > 15*l.size:
					own = cmp.Or(own, l)
				}
			}
		}
		s.lines = slices.DeleteFunc(s.lines, func(l *line) bool { return dropped[l] })
	}
}

// margin returns the lines near the top or the bottom of the sheet, outermost first.
func (s *sheet) margin(top bool) []*line {
	var lines []*line
	for _, l := range s.lines {
		if top && l.Y1 < s.Y0+0.14*s.Height() || !top && l.Y0 > s.Y1-0.16*s.Height() {
			lines = append(lines, l)
		}
	}
	if !top {
		slices.Reverse(lines)
	}
	return lines
}

// alone reports whether space parts a line from the middle of the page.
func (s *sheet) alone(l *line, top bool) bool {
	return !slices.ContainsFunc(s.lines, func(other *line) bool {
		inward := other.base - l.base
		if !top {
			inward = -inward
		}
		return inward > l.size/2 && inward < 1.45*l.size && other.SharedX(l.Rect) > 0
	})
}
