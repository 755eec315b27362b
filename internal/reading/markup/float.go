package markup

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// float gathers what stands outside the running text.
func (w *walker) float(n *node) bool {
	var b block
	// caption takes n's label, and returns its other words but for those of some elements.
	caption := func(omitted ...string) string {
		label := n.child("label")
		b.label = w.textOf(label)
		return w.textOf(n.without(func(c *node) bool { return c == label || slices.Contains(omitted, c.name) }))
	}
	switch {
	case n.name == "img", n.name == "embed":
		b.kind, b.text, b.picture = figure, n.attr("alt"), w.pictures(n.attr("src"))
		if strings.TrimSpace(w.text.String()) != "" && b.picture == nil || b.text == "image" {
			b.text = "" // an icon within a line, or pandoc's stand-in
		}
	case n.name == "figure" && n.find("table") == nil, n.name == "fig":
		picture := n.find("img", "embed", "graphic")
		b.kind, b.picture = figure, w.pictures(cmp.Or(picture.attr("src"), picture.attr("href")))
		b.text = caption("img", "embed")
	case n.name == "table", n.name == "table-wrap", n.name == "array":
		b.kind, b.rows = table, w.rowsOf(n)
		b.text = caption("tr", "row")
	case n.name == "disp-formula", n.name == "math", n.attr("class") == "math display":
		b.kind, b.text = equation, cmp.Or(formulaOf(n), strings.Trim(caption(), "$"))
		b.text, b.label = b.text+" "+w.textOf(n.child("label")), ""
	case n.name == "fn":
		b.kind, b.text = footnote, w.textOf(n)
	default:
		return false
	}
	w.floats = append(w.floats, b)
	return true
}

// rowsOf reads a table in HTML's terms or in those of OASIS, and leaves out rows that are blank.
func (w *walker) rowsOf(n *node) [][]string {
	var g grid
	for tr := range n.all("tr", "row") {
		g.startRow()
		for cell := range tr.all("td", "th", "entry") {
			across, _ := strconv.Atoi(cell.attr("colspan"))
			down, _ := strconv.Atoi(cell.attr("rowspan"))
			more, _ := strconv.Atoi(cell.attr("morerows"))
			g.add(w.textOf(cell), across, max(down, 1+more))
		}
	}
	return slices.DeleteFunc(g.rows, func(row []string) bool { return strings.Join(row, "") == "" })
}
