// Package layout finds a paper's structure from where its glyphs stand on the
// page. It goes by general evidence (sizes, fonts, gaps, repetition) and has no
// rule for any one publisher.
package layout

import (
	"slices"
	"strings"

	"logictree/internal/paper"
	"logictree/internal/reading/outline"
	"logictree/internal/reading/page"
)

// document is what is known so far about the pages being read.
type document struct {
	sheets []*sheet
	pages  int
	cut    func(index int, area page.Rect) []byte

	body    style
	plain   map[*page.Font]bool // the body's font, and that of its second script if it has one
	measure float64             // the usual width of a line of the body
	pitches map[float64]float64 // the usual distance between lines, by size
	words   vocabulary

	title   *block
	plates  []plate
	bylines map[*line]bool
	// What was dropped may still give the date.
	furniture, cover []string
}

// Read reads pages. It calls cut for the picture of each figure.
func Read(pages []page.Page, cut func(index int, area page.Rect) []byte) paper.Paper {
	d := &document{pages: len(pages), cut: cut, bylines: map[*line]bool{}}
	bolds := map[*page.Font]*page.Font{}
	for i, p := range pages {
		d.sheets = append(d.sheets, sheetsOf(i, p, bolds)...)
	}
	d.evenSizes()
	d.dropLineNumbers()
	for _, s := range d.sheets {
		s.joinFragments()
	}
	d.dropFurniture()
	d.measureBody()
	for _, s := range d.sheets {
		d.stack(s)
	}
	d.words = newVocabulary(d.sheets)

	var b outline.Builder
	b.Paper.Title = bareTitle(d.words.join(d.takeTitle()))
	b.Paper.Authors = d.readAuthors()
	items := d.items()
	start := d.bodyStart(items)
	rankHeadings(items[start:])
	d.writeFront(&b, items[:start])
	d.writeBody(&b, items[start:])
	b.Paper.Figures = d.matchPictures(b.Paper.Figures)
	b.Declare("Cover sheet", strings.Join(d.cover, " "))
	p := b.Finish()
	p.Date = outline.PublicationDate(p.Declarations, d.furniture)
	return p
}

// items returns the content of all sheets in reading order.
func (d *document) items() []*item {
	f := flow{document: d}
	for _, s := range d.sheets {
		d.findExhibits(s)
		if d.title == nil || s != d.title.sheet {
			d.findBareTables(s)
		}
		head, rest := d.splitHead(s)
		blocks := append(readingOrder(head), readingOrder(rest)...)
		for i, b := range blocks {
			f.ahead = blocks[i:]
			f.add(b)
		}
	}
	for _, it := range f.items {
		if it.kind == formula {
			it.lines = slices.Concat(rowsOf(it.lines)...)
		}
		if it.kind != heading {
			it.text = d.words.join(it.lines)
		}
	}
	return f.items
}

// writeBody takes care that a declaration or a box of symbols within the body does not swallow the text after it.
func (d *document) writeBody(b *outline.Builder, items []*item) {
	boxed, pastReferences := false, false
	for i, it := range items {
		role := outline.Body
		if it.kind == heading {
			role = outline.RoleOf(it.text)
		}
		pastReferences = pastReferences || role == outline.References
		switch {
		case it.runIn && role == outline.Declaration:
			continue
		case i > 0 && items[i-1].runIn && outline.RoleOf(items[i-1].text) == outline.Declaration:
			b.Declare(strings.TrimRight(items[i-1].text, " .:"), it.text)
			continue
		case it.kind == heading:
			boxed = role != outline.Body && !pastReferences && i+1 < len(items) && items[i+1].kind != heading && !d.inBodyType(items[i+1])
		case it.kind == paragraph && boxed && d.inBodyType(it) && d.prose(it.block()) && b.Role() != outline.Body:
			b.Close()
		}
		d.write(b, it)
	}
}

func (d *document) write(b *outline.Builder, it *item) {
	switch it.kind {
	case heading:
		b.Heading(it.level, strings.TrimRight(it.text, " .:：—–|"))
	case paragraph:
		text, turns := d.turns(it)
		b.Paragraph(text, it.page(), turns...)
	case formula:
		b.Exhibit(paper.Exhibit{Kind: paper.Equation, Text: it.text, Page: it.page()})
	case note:
		if it.page() <= d.sheets[0].index+2 && (outline.Imprint(it.text) || d.bylines[it.lines[0]]) {
			b.Declare(outline.FrontMatter, it.text)
		} else {
			b.Aside(it.text, it.page())
		}
	case exhibit:
		d.writeExhibit(b, it.block())
	}
}

func (d *document) writeExhibit(b *outline.Builder, from *block) {
	e := *from.exhibit
	if e.Kind != paper.Caption {
		b.Exhibit(e)
		return
	}
	figure := paper.Figure{Label: e.Label, Caption: e.Text, Page: e.Page}
	if from.picture.Area() > 0 {
		figure.PNG = d.cut(from.sheet.index, from.picture.Upright(-from.sheet.turn))
	}
	b.Figure(figure)
	if len(from.labels) > 0 {
		b.Exhibit(paper.Exhibit{Kind: paper.Footnote, Label: "Words in " + e.Label, Text: strings.Join(from.labels, "; "), Page: e.Page})
	}
}
