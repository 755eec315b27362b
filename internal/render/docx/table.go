package docx

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// maxColumns is the most that Word opens. Further cells share the last column.
const maxColumns = 63

func (w *writer) table(rows [][]string, c change) {
	rows = slices.Clone(rows)
	for i, row := range rows {
		if len(row) > maxColumns {
			rows[i] = append(slices.Clone(row[:maxColumns-1]), strings.Join(row[maxColumns-1:], " | "))
		}
	}
	page, _ := w.page()
	widths, halfPoints := columns(rows, page-2*margin)

	w.printf(`<w:tbl><w:tblPr><w:tblStyle w:val="TableGrid"/><w:tblW w:w="%d" w:type="dxa"/><w:jc w:val="center"/></w:tblPr><w:tblGrid>`, page-2*margin)
	for _, width := range widths {
		w.printf(`<w:gridCol w:w="%d"/>`, width)
	}
	w.printf(`</w:tblGrid>`)
	for i, row := range rows {
		style := "TableText"
		w.printf(`<w:tr><w:trPr><w:cantSplit/>`)
		if i == 0 {
			style = "TableHeader"
			w.printf(`<w:tblHeader/>`)
		}
		if c != kept {
			w.printf(`<w:%s w:id="%d"%s/>`, c, w.id(), author)
		}
		w.printf(`</w:trPr>`)
		for j, cell := range row {
			w.printf(`<w:tc><w:tcPr><w:tcW w:w="%d" w:type="dxa"/></w:tcPr><w:p><w:pPr><w:pStyle w:val="%s"/>`, widths[j], style)
			w.paragraphMark(c)
			w.printf(`</w:pPr>`)
			w.piece(piece{text: cell, change: c, halfPoints: halfPoints})
			w.printf(`</w:p></w:tc>`)
		}
		w.printf(`</w:tr>`)
	}
	w.printf(`</w:tbl>`)
}

// columns shares a table's width out by each column's longest word. Where words
// would have to break, it also returns a smaller type size, and otherwise 0.
func columns(rows [][]string, total int) (widths []int, halfPoints int) {
	const (
		usual, smallest = 24, 16
		// A character of bold Times is about 5.5 twips wide for each half-point of its size.
		twipsPerCharacter = 5.5
		cellMargins       = 3 // in characters, with room for wide letters
	)
	widths = make([]int, len(rows[0]))
	for _, row := range rows {
		for j, cell := range row {
			widths[j] = max(widths[j], min(utf8.RuneCountInString(cell)/4, 20))
			for word := range strings.FieldsSeq(cell) {
				widths[j] = max(widths[j], min(utf8.RuneCountInString(word), 20))
			}
		}
	}
	characters := 0
	for _, width := range widths {
		characters += width + cellMargins
	}
	for j := range widths {
		widths[j] = total * (widths[j] + cellMargins) / characters
	}
	if fits := int(float64(total) / twipsPerCharacter / float64(characters)); fits < usual {
		halfPoints = max(fits, smallest)
	}
	return widths, halfPoints
}
