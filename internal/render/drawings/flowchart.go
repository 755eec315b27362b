package drawings

import "logictree/internal/draft"

// flowchart sets the steps in a column, with an arrow from each to the next.
func flowchart(d draft.Drawing) func(size float64) figure {
	const (
		leastGap = 16.0
		// A chart with room to spare spends it on wider gaps and taller boxes.
		mostSpare = 18.0
	)
	boxWidth := 300.0
	if len(d.Boxes) > 6 {
		boxWidth = figureWidth - numeralRoom - 10
	}
	left := min((figureWidth-boxWidth)/2, figureWidth-numeralRoom-boxWidth)
	centre := left + boxWidth/2

	return func(size float64) figure {
		labels := make([][]string, len(d.Boxes))
		room := figureHeight - headRoom - padding + leastGap
		for i, step := range d.Boxes {
			labels[i] = wrap(step.Label, size, boxWidth-2*padding)
			room -= labelHeight(labels[i], size) + leastGap
		}
		spare := min(max(room/float64(2*len(d.Boxes)+1), 0), mostSpare)

		var f figure
		y := headRoom
		for i, step := range d.Boxes {
			if i > 0 {
				from := y
				y += leastGap + spare
				f.links = append(f.links, []point{{centre, from}, {centre, y - 8}})
				f.arrows = append(f.arrows, [3]point{{centre, y}, {centre - 3.5, y - 8}, {centre + 3.5, y - 8}})
			}
			box := rect{left, y, boxWidth, labelHeight(labels[i], size) + spare}
			f.addBox(box, labels[i], size, step.Numeral, 1)
			y = box.bottom()
		}
		return f
	}
}
