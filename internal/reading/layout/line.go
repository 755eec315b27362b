package layout

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"logictree/internal/reading/outline"
	"logictree/internal/reading/page"
)

// style is how a stretch of text is set.
type style struct {
	font  *page.Font
	size  float64
	color int32
	caps  bool
}

// line is text on one baseline, with what is raised or lowered beside it.
type line struct {
	page.Rect
	style  // of most of its letters
	glyphs []page.Glyph
	text   string
	base   float64
	drawn  int // its place in the order of drawing
	// uniform says that nearly all letters are in the line's font.
	uniform bool
	block   *block
}

func newLine(glyphs []page.Glyph, drawn int) *line {
	for len(glyphs) > 0 && unicode.IsSpace(glyphs[0].Rune) {
		glyphs = glyphs[1:]
	}
	for len(glyphs) > 0 && unicode.IsSpace(glyphs[len(glyphs)-1].Rune) {
		glyphs = glyphs[:len(glyphs)-1]
	}
	if len(glyphs) == 0 {
		return nil
	}
	l := &line{glyphs: glyphs[:len(glyphs):len(glyphs)], drawn: drawn}
	l.describe()
	return l
}

// describe works out the line's style, box and text from its glyphs.
func (l *line) describe() {
	var bases, sizes tally[float64]
	var fonts tally[*page.Font]
	var colors tally[int32]
	upper, lower, largest := 0, 0, 0.0
	l.X0, l.X1 = math.Inf(1), math.Inf(-1)
	for _, g := range l.glyphs {
		if unicode.IsSpace(g.Rune) {
			continue
		}
		size, weight := math.Round(float64(g.Size)*10)/10, 0.05
		switch {
		case unicode.IsUpper(g.Rune):
			upper, weight = upper+1, 1
		case unicode.IsLetter(g.Rune):
			lower, weight = lower+1, 1
		}
		largest = max(largest, size)
		if g.Font.Mono {
			weight /= 20 // code within a sentence is often smaller
		}
		bases.add(math.Round(float64(g.Y)*4)/4, size*size*size*(1+weight))
		sizes.add(size, size*size*(0.05+weight))
		fonts.add(g.Font, weight)
		colors.add(g.Color, weight)
		l.X0, l.X1 = min(l.X0, float64(g.X0)), max(l.X1, float64(g.X1))
	}
	l.base = bases.most()
	l.style = style{font: fonts.most(), size: max(sizes.most(), 0.1), color: colors.most(), caps: upper >= 4 && lower*5 <= upper}
	if l.caps && largest < 1.4*l.size {
		l.size = largest // small capitals
	}
	l.uniform = fonts.share(func(f *page.Font) bool { return f == l.font || f.Bold && l.font.Bold }) > 0.8
	l.Y0, l.Y1 = l.base-0.8*l.size, l.base+0.2*l.size
	l.text = l.spell(l.glyphs)
}

// absorb takes in a piece to the right of the line, or in a gap of it. Call describe afterwards.
func (l *line) absorb(next *line) {
	if l.X1-next.X0 > l.size && l.vacant(next) {
		at := slices.IndexFunc(l.glyphs, func(g page.Glyph) bool { return float64(g.X0+g.X1)/2 > next.X0 })
		l.glyphs = slices.Insert(l.glyphs, max(at, 0), next.glyphs...)
		return
	}
	if last := l.glyphs[len(l.glyphs)-1]; next.X0-l.X1 > 0.15*max(l.size, next.size) {
		last.Rune, last.X0, last.X1 = ' ', float32(l.X1), float32(next.X0)
		l.glyphs = append(l.glyphs, last)
	}
	if next.size > 1.1*l.size {
		l.size, l.base = next.size, next.base
	}
	l.glyphs = append(l.glyphs, next.glyphs...)
	l.X1, l.drawn = max(l.X1, next.X1), max(l.drawn, next.drawn)
}

// vacant reports whether the line has left room for a piece that is drawn separately.
func (l *line) vacant(piece *line) bool {
	middle := float32(piece.X0+piece.X1) / 2
	return piece.X1 <= l.X1 && !slices.ContainsFunc(l.glyphs, func(g page.Glyph) bool { return g.Rune != ' ' && g.X0 <= middle && middle <= g.X1 })
}

// cells splits the line at gaps of more than so many times its size.
func (l *line) cells(gap float64) []*line {
	var cells []*line
	start, edge := 0, l.glyphs[0].X1
	for i, g := range l.glyphs {
		if unicode.IsSpace(g.Rune) {
			continue
		}
		if i > start && float64(g.X0-edge) > gap*l.size {
			cells = append(cells, newLine(l.glyphs[start:i], l.drawn))
			start = i
		}
		edge = max(edge, g.X1)
	}
	if start == 0 {
		return []*line{l}
	}
	return append(cells, newLine(l.glyphs[start:], l.drawn))
}

// spell writes glyphs of the line as text, keeping what is raised or lowered apart.
func (l *line) spell(glyphs []page.Glyph) string {
	var text strings.Builder
	var part []rune
	shift := 0
	flush := func() {
		switch shift {
		case 1:
			text.WriteString(outline.Superscript(string(part)))
		case -1:
			text.WriteString(outline.Subscript(string(part)))
		default:
			text.WriteString(string(part))
		}
		part = part[:0]
	}
	for i := 0; i < len(glyphs); i++ {
		g := glyphs[i]
		if mark, ok := accent(glyphs, i, i+1); ok {
			part = append(part, dotted(glyphs[i+1].Rune), mark)
			i++
			continue
		}
		if mark, ok := accent(glyphs, i, i-1); ok {
			part = append(part, mark)
			continue
		}
		if s := l.shift(g); s != shift && g.Rune != ' ' {
			flush()
			shift = s
		}
		part = append(part, symbol(g))
	}
	flush()
	if glyphs[len(glyphs)-1].Rune == softHyphen {
		text.WriteByte('-')
	}
	return outline.Clean(text.String())
}

// shift returns 1 for a raised glyph and -1 for a lowered one.
func (l *line) shift(g page.Glyph) int {
	rise, small := (l.base-float64(g.Y))/l.size, float64(g.Size) < 0.9*l.size
	switch {
	case small && rise > 0.15, rise > 0.28 && rise < 0.6 && unicode.IsDigit(g.Rune):
		return 1
	case small && rise < -0.07:
		return -1
	}
	return 0
}

// firstWord returns the width of the line's first word.
func (l *line) firstWord() float64 {
	for _, g := range l.glyphs {
		if unicode.IsSpace(g.Rune) {
			return float64(g.X0) - l.X0
		}
		if outline.Unspaced(g.Rune) {
			return float64(g.X1) - l.X0 + l.size
		}
	}
	return l.Width()
}

// near reports whether two sizes of type are the same to the eye.
func near(a, b float64) bool { return math.Abs(a-b) <= 0.045*max(a, b) }
