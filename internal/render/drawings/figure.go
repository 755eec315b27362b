// Package drawings draws an application's figures in black line art. A figure
// is laid out once, and painted as a sheet of drawings.pdf or as SVG.
package drawings

import (
	"strconv"

	"logictree/internal/draft"
)

// Lengths are in points, and y runs down the page.
const (
	// A figure of this size fits the sight of both Letter and A4, with the
	// sheet's number above it and its own below.
	figureWidth  = 470.0
	figureHeight = 610.0

	// typeSize makes digits and capitals 0.33 cm high. 37 CFR 1.84(p)(3) asks for 0.32.
	typeSize = 13.0
	// smallestType is where a crowded figure's labels stop shrinking, and the
	// whole figure shrinks instead.
	smallestType = 5.0
	leading      = 1.2 // of the type size
	padding      = 6.0 // between a box and its label
	strokeWidth  = 1.2
	numeralRoom  = 50.0 // beside a box, for its numeral and lead line
	headRoom     = 36.0 // above the boxes, for the numeral of the whole
)

type point struct{ x, y float64 }

type rect struct{ x, y, w, h float64 }

func (r rect) right() float64  { return r.x + r.w }
func (r rect) bottom() float64 { return r.y + r.h }
func (r rect) centre() point   { return point{r.x + r.w/2, r.y + r.h/2} }

// text is one line, centred on a point of its baseline.
type text struct {
	at    point
	size  float64
	words string
}

// figure is all that a painter needs. It is figureWidth wide.
type figure struct {
	height float64
	boxes  []rect
	links  [][]point  // straight from point to point
	leads  [][4]point // cubic Bézier curves
	arrows [][3]point // filled triangles
	texts  []text
}

// layOut arranges a block diagram or flowchart, in the largest type that fits.
func layOut(d draft.Drawing) figure {
	arrange := flowchart(d)
	if d.Kind == draft.BlockDiagram {
		arrange = blockDiagram(d)
	}
	for size := typeSize; ; size -= 0.5 {
		f := arrange(size)
		if f.height <= figureHeight || size <= smallestType {
			f.nameWhole(d.Numeral)
			return f
		}
	}
}

// labelHeight is the least height of a box around lines.
func labelHeight(lines []string, size float64) float64 {
	return float64(len(lines))*size*leading + 2*padding
}

// addBox draws a box around lines, with its numeral on the left (side -1) or
// the right (side 1).
func (f *figure) addBox(r rect, lines []string, size float64, numeral int, side float64) {
	f.boxes = append(f.boxes, r)
	f.height = max(f.height, r.bottom()+padding)
	c := r.centre()
	for i, line := range lines {
		middle := c.y + (float64(i)-float64(len(lines)-1)/2)*size*leading
		f.texts = append(f.texts, text{point{c.x, middle + 0.35*size}, size, line})
	}
	if numeral == 0 {
		return
	}
	out := func(distance, drop float64) point { return point{c.x + side*(r.w/2+distance), c.y + drop} }
	f.leads = append(f.leads, [4]point{out(0, 4), out(9, 6), out(6, -6), out(15, -5)})
	digits := strconv.Itoa(numeral)
	f.texts = append(f.texts, text{out(16.5+width(digits, typeSize)/2, 0), typeSize, digits})
}

// nameWhole adds the numeral of the whole figure, whose lead line ends in a
// freestanding arrow, as 37 CFR 1.84(r) has it.
func (f *figure) nameWhole(numeral int) {
	f.height = max(f.height, headRoom)
	if numeral == 0 {
		return
	}
	digits := strconv.Itoa(numeral)
	f.texts = append(f.texts, text{point{numeralRoom - 16, typeSize}, typeSize, digits})
	x := numeralRoom - 13 + width(digits, typeSize)/2
	f.leads = append(f.leads, [4]point{{x, 8}, {x + 9, 8}, {x + 14, 12}, {x + 20, 18}})
	f.arrows = append(f.arrows, [3]point{{x + 26, 24}, {x + 17, 19.5}, {x + 21.5, 15}})
}
