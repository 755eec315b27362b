package markup

// grid keeps the cells of a table in their columns when some span several.
type grid struct {
	rows  [][]string
	spans map[int]int // by column, the last row that a cell from above covers
}

const maxSpan = 64

func (g *grid) startRow() { g.rows = append(g.rows, nil) }

func (g *grid) add(text string, across, down int) {
	if g.spans == nil {
		g.spans = map[int]int{}
	}
	y := len(g.rows) - 1
	row := g.rows[y]
	for y > 0 && g.spans[len(row)] >= y {
		row = append(row, "")
	}
	for range min(max(across, 1), maxSpan) {
		g.spans[len(row)] = y + min(down, maxSpan) - 1
		row, text = append(row, text), ""
	}
	g.rows[y] = row
}
