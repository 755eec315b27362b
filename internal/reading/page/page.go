// Package page describes what is printed on a page: glyphs and shapes, in
// points from the top left corner.
package page

// Page is one printed page.
type Page struct {
	Box Rect
	// Runs are stretches of glyphs on one baseline, in the order of drawing.
	Runs   []Run
	Shapes []Rect
	Images []Rect
	// Scanned says that the glyphs come from character recognition, so that
	// their sizes are rough and their fonts mean nothing.
	Scanned bool
}

// Run is a stretch of glyphs on one baseline.
type Run struct {
	Glyphs []Glyph
	// Turn is the direction of writing, in degrees clockwise from the usual one.
	Turn int
}

// Glyph is one character. It reaches from X0 to X1 on the baseline Y, measured
// on the page as it is held to read the glyph's run.
type Glyph struct {
	Font      *Font
	Rune      rune
	Color     int32
	X0, X1, Y float32
	Size      float32
}

// Font is a typeface.
type Font struct {
	Name               string
	Bold, Italic, Mono bool
}

// Rect is a box from X0, Y0 at its top left to X1, Y1.
type Rect struct{ X0, Y0, X1, Y1 float64 }

// Width returns r's width.
func (r Rect) Width() float64 { return r.X1 - r.X0 }

// Height returns r's height.
func (r Rect) Height() float64 { return r.Y1 - r.Y0 }

// Area returns r's area.
func (r Rect) Area() float64 { return r.Width() * r.Height() }

// Union returns the box around r and s. The zero Rect stands for nothing.
func (r Rect) Union(s Rect) Rect {
	if r == (Rect{}) {
		return s
	}
	return Rect{min(r.X0, s.X0), min(r.Y0, s.Y0), max(r.X1, s.X1), max(r.Y1, s.Y1)}
}

// Grow returns r with a margin.
func (r Rect) Grow(by float64) Rect { return Rect{r.X0 - by, r.Y0 - by, r.X1 + by, r.Y1 + by} }

// SharedX returns the width that r and s have in common, or minus the gap between them.
func (r Rect) SharedX(s Rect) float64 { return min(r.X1, s.X1) - max(r.X0, s.X0) }

// SharedY returns the height that r and s have in common, or minus the gap between them.
func (r Rect) SharedY(s Rect) float64 { return min(r.Y1, s.Y1) - max(r.Y0, s.Y0) }

// Touches reports whether r and s meet.
func (r Rect) Touches(s Rect) bool { return r.SharedX(s) >= 0 && r.SharedY(s) >= 0 }

// Holds reports whether s lies within r.
func (r Rect) Holds(s Rect) bool { return r.X0 <= s.X0 && s.X1 <= r.X1 && r.Y0 <= s.Y0 && s.Y1 <= r.Y1 }

// Upright returns r as it lies when the page is held to read writing that runs
// at turn degrees, a multiple of 90. The corner of origin stays in place.
func (r Rect) Upright(turn int) Rect {
	for range (turn/90%4 + 4) % 4 {
		r = Rect{r.Y0, -r.X1, r.Y1, -r.X0}
	}
	return r
}
