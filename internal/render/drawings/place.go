package drawings

import (
	"slices"

	"logictree/internal/draft"
)

// A block diagram is two columns of boxes with a channel between them. Links
// keep to the channel and numerals to the outer sides, so that no link can
// cross a box or a numeral, whatever is linked.

// cell is a place for a box. Cells count left to right, then down.
type cell int

func (c cell) row() int    { return int(c) / 2 }
func (c cell) column() int { return int(c) % 2 }

// around orders cells down the channel's left side and up its right.
func (c cell) around(rows int) int {
	if c.column() == 0 {
		return c.row()
	}
	return 2*rows - c.row()
}

// wire is a link between two cells, the upper one first.
type wire struct{ from, to cell }

func (w wire) drop() int    { return w.to.row() - w.from.row() }
func (w wire) across() bool { return w.from.column() != w.to.column() }

// stacked wires join a box to the one below it, and need no channel.
func (w wire) stacked() bool { return !w.across() && w.drop() == 1 }

// bent wires run down a track of their own in the channel.
func (w wire) bent() bool { return w.drop() > 0 && !w.stacked() }

// crosses reports whether the ends of two wires alternate around the channel.
func (w wire) crosses(other wire, rows int) bool {
	a, b := w.from.around(rows), w.to.around(rows)
	side := func(c cell) int { return (c.around(rows) - a) * (c.around(rows) - b) }
	return side(other.from)*side(other.to) < 0
}

// place gives each box a cell, and returns the cells and the wires between
// them. From the boxes' own order, it swaps two while that untangles the wires.
func place(d draft.Drawing) ([]cell, []wire) {
	pairs := linkedPairs(d)
	rows := (len(d.Boxes) + 1) / 2
	cells := make([]cell, 2*rows)
	for i := range cells {
		cells[i] = cell(i)
	}
	wires := func() []wire {
		all := make([]wire, len(pairs))
		for i, pair := range pairs {
			all[i] = wire{min(cells[pair[0]], cells[pair[1]]), max(cells[pair[0]], cells[pair[1]])}
		}
		return all
	}
	least := tangle(wires(), rows)
	for improved := true; improved; {
		improved = false
		for i := range cells {
			for j := range i {
				cells[i], cells[j] = cells[j], cells[i]
				if t := tangle(wires(), rows); t < least {
					least, improved = t, true
				} else {
					cells[i], cells[j] = cells[j], cells[i]
				}
			}
		}
	}
	return cells[:len(d.Boxes)], wires()
}

// linkedPairs returns each two different boxes that d links, once, by index.
func linkedPairs(d draft.Drawing) [][2]int {
	index := func(numeral int) int {
		return slices.IndexFunc(d.Boxes, func(b draft.Box) bool { return b.Numeral == numeral })
	}
	var pairs [][2]int
	for _, link := range d.Links {
		i, j := index(link.From), index(link.To)
		if pair := [2]int{min(i, j), max(i, j)}; pair[0] >= 0 && i != j && !slices.Contains(pairs, pair) {
			pairs = append(pairs, pair)
		}
	}
	return pairs
}

// tangle scores wires by how hard they are to follow.
func tangle(wires []wire, rows int) int {
	const perCrossing, perBend = 20, 2
	score := 0
	for i, w := range wires {
		if w.bent() {
			score += perBend + w.drop()
		}
		for _, other := range wires[:i] {
			if w.crosses(other, rows) {
				score += perCrossing
			}
		}
	}
	return score
}
