package layout

import (
	"cmp"
	"math"
	"slices"
	"unicode"

	"logictree/internal/reading/page"
)

// sheet is a page, held so that its lines run from left to right. A page with a
// table set sideways gives two.
type sheet struct {
	page.Rect
	index, turn    int
	scanned        bool
	lines          []*line
	blocks         []*block
	shapes, images []page.Rect
}

// sheetsOf leaves out slanted text and stray sideways text: watermarks, stamps and axis labels.
func sheetsOf(index int, p page.Page, bolds map[*page.Font]*page.Font) []*sheet {
	t := tidier{bolds: bolds}
	for i, run := range p.Runs {
		p.Runs[i].Glyphs = t.tidy(run.Glyphs)
	}
	var sheets []*sheet
	for turn := 0; turn < 360; turn += 90 {
		if turn != 0 && !slices.ContainsFunc(p.Runs, func(r page.Run) bool { return r.Turn == turn }) {
			continue
		}
		s := &sheet{Rect: p.Box.Upright(turn), index: index, turn: turn, scanned: p.Scanned}
		for _, r := range p.Shapes {
			s.shapes = append(s.shapes, r.Upright(turn))
		}
		for _, r := range p.Images {
			if r.Area() < 0.9*p.Box.Area() || !p.Scanned {
				s.images = append(s.images, r.Upright(turn))
			}
		}
		own, all := 0, 0
		for i, run := range p.Runs {
			if all += len(run.Glyphs); run.Turn != turn {
				continue
			}
			own += len(run.Glyphs)
			if l := newLine(run.Glyphs, i); l != nil && !s.unseen(l) {
				s.lines = append(s.lines, l.cells(1)...)
			}
		}
		if turn == 0 || len(s.lines) > 4 && own*2 > all || slices.ContainsFunc(s.lines, startsCaption) {
			sheets = append(sheets, s)
		}
	}
	if len(sheets) > 1 && len(sheets[0].lines) == 0 {
		return sheets[1:]
	}
	return sheets
}

// unseen reports whether a reader of the page would not see a line.
func (s *sheet) unseen(l *line) bool {
	const white = 0xffffff
	return l.size < 2 || l.color&white == white && !s.scanned &&
		!slices.ContainsFunc(s.shapes, l.Touches) && !slices.ContainsFunc(s.images, l.Touches)
}

// joinFragments makes whole lines of the pieces that a PDF draws one by one.
func (s *sheet) joinFragments() {
	s.joinDropCapitals()
	s.join(func(l, next *line) bool {
		badge := l.size < 0.9*next.size && next.size > 14 && len(l.glyphs) > 3 // beside a title
		return next.X0-l.X1 < 0.6*max(l.size, next.size) && !badge
	})
	// Wider gaps are those of justified text, lists and tables, unless a column starts there.
	edges := map[int]int{}
	for _, l := range s.lines {
		if l.Width() > 10*l.size {
			edges[int(l.X0)]++
		}
	}
	s.join(func(l, next *line) bool {
		gap, x := (next.X0-l.X1)/l.size, int(next.X0)
		column := edges[x-1]+edges[x]+edges[x+1] >= 4
		straightOn := next.drawn >= l.drawn && next.drawn <= l.drawn+1
		switch {
		case math.Abs(l.base-next.base) > 0.25*l.size:
			return straightOn && gap < 1.5 && next.size < 0.9*l.size && next.Width() < 4*l.size
		case l.Width() < 3*l.size && gap < 3.5 && next.size < 1.3*l.size:
			return straightOn || !column
		case column:
			return false
		}
		return straightOn && gap < 1.2 || near(l.size, next.size) && (gap < 1 || straightOn && gap < 3 || s.scanned && gap < 2)
	})
	slices.SortStableFunc(s.lines, func(a, b *line) int { return cmp.Compare(a.base, b.base) })
}

// join sweeps from left to right, and adds each piece to the closest line that it may continue.
func (s *sheet) join(may func(l, next *line) bool) {
	const bandHeight = 12
	slices.SortStableFunc(s.lines, func(a, b *line) int { return cmp.Compare(a.X0, b.X0) })
	bands, grown := map[int][]*line{}, map[*line]bool{}
	var lines []*line
	for _, next := range s.lines {
		var best *line
		band, least, repeated := int(next.base/bandHeight), math.Inf(1), false
		for b := band - 1; b <= band+1; b++ {
			for _, l := range bands[b][max(0, len(bands[b])-24):] {
				size, off := max(l.size, next.size), math.Abs(l.base-next.base)
				// Some programs make bold by printing twice.
				repeated = repeated || off < 1 && next.X0-l.X0 < 1 && l.text == next.text
				limit, overlap := 0.3*size, l.X1-next.X0
				if min(l.size, next.size) < 0.9*size {
					limit = 0.55 * size
				}
				inside := off < 0.1*size && overlap > size && l.vacant(next)
				cost := 3*off + math.Abs(overlap)
				if inside {
					cost = 0
				}
				if off < limit && (overlap < 1.5*size || inside) && size < 2.2*min(l.size, next.size) && cost < least && may(l, next) {
					best, least = l, cost
				}
			}
		}
		switch {
		case repeated:
		case best != nil:
			best.absorb(next)
			grown[best] = true
		default:
			lines, bands[band] = append(lines, next), append(bands[band], next)
		}
	}
	for _, l := range lines {
		if grown[l] {
			l.describe()
		}
	}
	s.lines = lines
}

// joinDropCapitals moves a large initial letter to the first of the lines beside it.
func (s *sheet) joinDropCapitals() {
	for _, initial := range s.lines {
		if len(initial.glyphs) != 1 || initial.size < 18 || !unicode.IsUpper(initial.glyphs[0].Rune) {
			continue
		}
		var first *line
		for _, l := range s.lines {
			beside := math.Abs(l.X0-initial.X1) < l.size && l.base > initial.Y0 && l.base < initial.base-l.size/2
			if beside && initial.size > 1.9*l.size && (first == nil || l.base < first.base) {
				first = l
			}
		}
		if first != nil {
			g := first.glyphs[0]
			g.Rune, g.X0, g.X1 = initial.glyphs[0].Rune, float32(initial.X0), float32(first.X0)
			*initial = *newLine([]page.Glyph{g}, first.drawn)
		}
	}
}

// evenSizes hides the small errors in the sizes that character recognition guesses.
func (d *document) evenSizes() {
	var sizes tally[float64]
	var guessed []*line
	for _, s := range d.sheets {
		for _, l := range s.lines {
			sizes.add(l.size, float64(len(l.glyphs)))
		}
		if s.scanned {
			guessed = append(guessed, s.lines...)
		}
	}
	usual := sizes.most()
	for _, l := range guessed {
		size := l.size
		if size > 0.75*usual && (size < 1.25*usual || size < 1.5*usual && len(l.glyphs) < 20) {
			size = usual
		}
		for i := range l.glyphs {
			l.glyphs[i].Size, l.glyphs[i].Y = float32(size), float32(l.base)
		}
		l.describe()
	}
}
