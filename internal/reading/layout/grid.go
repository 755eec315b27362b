package layout

import (
	"cmp"
	"slices"
	"strings"

	"logictree/internal/reading/page"
)

func rowsOf(cells []*line) [][]*line {
	slices.SortStableFunc(cells, func(a, b *line) int { return cmp.Compare(a.base, b.base) })
	var rows [][]*line
	for _, c := range cells {
		if n := len(rows); n == 0 || c.base-rows[n-1][0].base > 0.55*c.size {
			rows = append(rows, nil)
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], c)
	}
	for _, row := range rows {
		slices.SortStableFunc(row, func(a, b *line) int { return cmp.Compare(a.X0, b.X0) })
	}
	return rows
}

// grid puts each cell in its column, and joins the lines of cells that wrap.
func (d *document) grid(rows [][]*line) [][]string {
	columns := columnsOf(rows)
	var grid [][][]*line
	for _, row := range rows {
		cells := make([][]*line, len(columns))
		for _, c := range row {
			best := 0
			for i, column := range columns {
				if min(column.SharedX(c.Rect), 1) > min(columns[best].SharedX(c.Rect), 1) {
					best = i
				}
			}
			cells[best] = append(cells[best], c)
		}
		if len(grid) == 0 || !wrapsRow(grid[len(grid)-1], cells) {
			grid = append(grid, cells)
			continue
		}
		for i, cell := range cells {
			grid[len(grid)-1][i] = append(grid[len(grid)-1][i], cell...)
		}
	}
	var texts [][]string
	for _, row := range grid {
		text := make([]string, len(row))
		for i, cell := range row {
			text[i] = d.words.join(cell)
		}
		texts = append(texts, text)
	}
	return texts
}

// wrapsRow reports whether a line of cells goes on with the row above: a cell
// there broke off, or no cell here starts afresh.
func wrapsRow(above, cells [][]*line) bool {
	afresh, filled := false, 0
	for i, cell := range cells {
		if len(cell) == 0 {
			continue
		}
		if n := len(above[i]); n > 0 {
			last := above[i][n-1].text
			if strings.Count(last, "(") > strings.Count(last, ")") || strings.HasSuffix(last, "-") && letterShare(last) > 0.5 {
				return true
			}
		}
		filled++
		afresh = afresh || !startsLower(cell[0].text) && !strings.HasPrefix(cell[0].text, "(")
	}
	return !afresh && filled < len(cells)
}

// columnsOf takes the columns from the fullest rows first, as a cell of another may span several.
func columnsOf(rows [][]*line) []page.Rect {
	const maxColumns = 64
	rows = slices.Clone(rows)
	slices.SortStableFunc(rows, func(a, b []*line) int { return len(b) - len(a) })
	var columns []page.Rect
	for _, c := range slices.Concat(rows...) {
		var met []int
		for i, column := range columns {
			if column.SharedX(c.Rect) > 0 {
				met = append(met, i)
			}
		}
		if len(met) == 0 && len(columns) < maxColumns {
			columns = append(columns, c.Rect)
		} else if len(met) == 1 {
			columns[met[0]] = columns[met[0]].Union(c.Rect)
		}
	}
	slices.SortFunc(columns, func(a, b page.Rect) int { return cmp.Compare(a.X0, b.X0) })
	return columns
}
