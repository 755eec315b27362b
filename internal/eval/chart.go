package eval

import (
	"bytes"
	"fmt"
	"html"
	"math"
	"slices"
)

// The chart's measures, in pixels.
const (
	panelsAcross = 4
	panelWidth   = 230
	axisWidth    = 160
	rowHeight    = 20
	letterWidth  = 7
	margin       = 16
)

// chart draws a panel for each metric, with each method's mean and interval.
func (r Report) chart() []byte {
	labels := 0
	for _, m := range r.Methods {
		labels = max(labels, letterWidth*len(m.Method)+2*margin)
	}
	columns := r.present(slices.Concat(quality, cost))
	var body bytes.Buffer
	height := 2 * rowHeight
	for row := range slices.Chunk(columns, panelsAcross) {
		for i, m := range r.Methods {
			fmt.Fprintf(&body, `<text x="%d" y="%d">%s</text>`+"\n", margin, height+(i+2)*rowHeight, html.EscapeString(string(m.Method)))
		}
		for i, c := range row {
			fmt.Fprintf(&body, "<g transform=\"translate(%d %d)\">\n%s</g>\n", labels+i*panelWidth, height, r.panel(c))
		}
		height += (len(r.Methods) + 4) * rowHeight
	}
	caption := html.EscapeString(r.caption() + " Lines are 95% intervals.")
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[2]d" width="%[1]d" height="%[2]d" font-family="sans-serif" font-size="12" fill="#222">
<title>%[3]s</title>
<rect width="100%%" height="100%%" fill="#fff"/>
<text x="%[4]d" y="24">%[3]s</text>
%[5]s</svg>
`, labels+panelsAcross*panelWidth, height, caption, margin, &body)
}

func (r Report) panel(c column) []byte {
	greatest := 1.0
	for _, m := range r.Methods {
		greatest = max(greatest, m.Means[c.metric].span()[1])
	}
	// The axis runs from 0 to a round number.
	unit := math.Pow(10, math.Floor(math.Log10(greatest)))
	end := math.Ceil(greatest/unit) * unit
	x := func(value float64) float64 { return value / end * axisWidth }

	title, bottom := c.title, (len(r.Methods)+1)*rowHeight+6
	if c.lower {
		title += " (less is better)"
	}
	svg := fmt.Appendf(nil, `<text y="%d" font-weight="bold">%s</text>
<path d="M0 %d V%d H%d" fill="none" stroke="#bbb"/>
<g font-size="10" fill="#666" text-anchor="middle"><text y="%[6]d">0</text><text x="%[5]d" y="%[6]d">%.0[7]f</text></g>
`, rowHeight, title, rowHeight+6, bottom, axisWidth, bottom+12, end)
	for i, m := range r.Methods {
		e, y, colour := m.Means[c.metric], (i+2)*rowHeight-4, "#666"
		if i == 0 {
			colour = "#0b5cad"
		}
		svg = fmt.Appendf(svg, `<path d="M%.1f %d H%.1f" stroke="%s" stroke-width="2"/><circle cx="%.1f" cy="%[2]d" r="4" fill="%[4]s"/><text x="%[6]d" y="%d">%s</text>`+"\n",
			x(e.span()[0]), y, x(e.span()[1]), colour, x(e.Mean), axisWidth+10, y+4, c.mean(m.Means))
	}
	return svg
}

func (e Estimate) span() [2]float64 {
	if e.Interval == nil {
		return [2]float64{e.Mean, e.Mean}
	}
	return *e.Interval
}
