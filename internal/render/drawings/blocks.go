package drawings

import (
	"cmp"
	"slices"

	"logictree/internal/draft"
)

// port is a level in a row at which a wire enters the channel. Each has its
// own, so that no two wires share a stretch of line.
type port struct {
	wire wire
	// heading is -1 for a wire that turns up, 1 for down, and 0 for straight across.
	heading int
	// reach grows with the distance from the box to the wire's track.
	reach int
}

// blockDiagram sets the parts in two columns and routes the links between them.
func blockDiagram(d draft.Drawing) func(size float64) figure {
	const (
		portPitch, trackPitch       = 9.0, 11.0
		leastChannel, widestChannel = 44.0, 130.0
		leastBox, leastGap          = 30.0, 18.0
		mostSpare                   = 26.0
	)
	cells, wires := place(d)
	tracks := assignTracks(wires)
	ports := assignPorts(wires, tracks, (len(cells)+1)/2)
	channel := min(max(trackPitch*float64(len(tracks)+1), leastChannel), widestChannel)
	boxWidth := (figureWidth - 2*numeralRoom - channel) / 2

	return func(size float64) figure {
		labels := make([][]string, len(cells))
		heights := make([]float64, len(ports))
		for i, c := range cells {
			labels[i] = wrap(d.Boxes[i].Label, size, boxWidth-2*padding)
			forPorts := float64(len(ports[c.row()])+1) * portPitch * size / typeSize
			heights[c.row()] = max(heights[c.row()], labelHeight(labels[i], size), forPorts, leastBox)
		}
		room := figureHeight - headRoom - padding + leastGap
		for _, h := range heights {
			room -= h + leastGap
		}
		spare := min(max(room/float64(2*len(heights)+1), 0), mostSpare)

		var boxes []rect // by cell
		y := headRoom
		for _, h := range heights {
			boxes = append(boxes, rect{numeralRoom, y, boxWidth, h + spare}, rect{numeralRoom + boxWidth + channel, y, boxWidth, h + spare})
			y += h + leastGap + 2*spare
		}

		var f figure
		for i, c := range cells {
			f.addBox(boxes[c], labels[i], size, d.Boxes[i].Numeral, float64(2*c.column()-1))
		}
		for _, w := range wires {
			track := boxes[0].right() + channel*float64(slices.Index(tracks, w)+1)/float64(len(tracks)+1)
			f.links = append(f.links, route(w, boxes, ports, track))
		}
		return f
	}
}

// assignTracks orders the bent wires from left to right so that, as far as
// can be, each passes around the others.
func assignTracks(wires []wire) []wire {
	rank := func(w wire) []int {
		depth := w.from.row() + w.to.row()
		switch {
		case !w.across() && w.from.column() == 0:
			return []int{0, w.drop()}
		case !w.across():
			return []int{3, -w.drop()}
		case w.from.column() == 0:
			return []int{1, -depth}
		}
		return []int{2, depth}
	}
	tracks := slices.DeleteFunc(slices.Clone(wires), func(w wire) bool { return !w.bent() })
	slices.SortStableFunc(tracks, func(a, b wire) int { return slices.Compare(rank(a), rank(b)) })
	return tracks
}

// assignPorts returns each row's ports from the top down. A wire that turns
// sooner leaves nearer the corner that it turns towards.
func assignPorts(wires, tracks []wire, rows int) [][]port {
	ports := make([][]port, rows)
	for _, w := range wires {
		if w.drop() == 0 {
			ports[w.from.row()] = append(ports[w.from.row()], port{wire: w})
		}
	}
	for track, w := range tracks {
		reach := [2]int{track, len(tracks) - 1 - track}
		ports[w.from.row()] = append(ports[w.from.row()], port{w, 1, reach[w.from.column()]})
		ports[w.to.row()] = append(ports[w.to.row()], port{w, -1, reach[w.to.column()]})
	}
	for _, row := range ports {
		slices.SortStableFunc(row, func(a, b port) int {
			return cmp.Or(a.heading-b.heading, a.heading*(b.reach-a.reach))
		})
	}
	return ports
}

// route returns the corners of w. A bent wire runs down x = track.
func route(w wire, boxes []rect, ports [][]port, track float64) []point {
	if w.stacked() {
		x := boxes[w.from].centre().x
		return []point{{x, boxes[w.from].bottom()}, {x, boxes[w.to].y}}
	}
	end := func(c cell) point {
		box, row := boxes[c], ports[c.row()]
		level := slices.IndexFunc(row, func(p port) bool { return p.wire == w })
		return point{[2]float64{box.right(), box.x}[c.column()], box.y + box.h*float64(level+1)/float64(len(row)+1)}
	}
	from, to := end(w.from), end(w.to)
	if !w.bent() {
		return []point{from, to}
	}
	return []point{from, {track, from.y}, {track, to.y}, to}
}
