package markup

import (
	"cmp"
	"encoding/xml"
	"strconv"
	"strings"

	"github.com/beevik/etree"

	"logictree/internal/paper"
	"logictree/internal/reading/fault"
	"logictree/internal/reading/outline"
	"logictree/internal/wordml"
)

// A thesis may be far larger than an application.
var docxLimits = wordml.Limits{All: 1 << 30, XML: 128 << 20}

// word reads the parts of one DOCX.
type word struct {
	archive *wordml.Archive
	targets map[string]string // by the relationship's id
	styles  map[string]*node
	notes   map[string]*node // by the reference's name and id
	size    float64          // of normal text, in half points

	blocks []block
	floats []block // that wait for the end of the paragraph
}

// DOCX reads a Word document, with its tracked changes as accepted.
func DOCX(data []byte) (paper.Paper, error) {
	w := &word{targets: map[string]string{}, styles: map[string]*node{}, notes: map[string]*node{}}
	body, err := w.open(data)
	switch {
	case err != nil:
		return paper.Paper{}, fault.New("%v", err)
	case body.find("altChunk") != nil:
		return paper.Paper{}, fault.New("the document holds another that Word has not merged yet; open it in Word and save it again")
	}
	for c := range body.all("p", "tbl") {
		if c.name == "p" {
			w.blocks = append(w.blocks, w.paragraph(c))
		} else {
			w.table(c)
		}
		w.blocks, w.floats = append(w.blocks, w.floats...), nil
	}
	return assemble(paper.Paper{}, w.blocks), nil
}

// open returns the body, in which a paragraph has its automatic number as the attribute "label".
func (w *word) open(data []byte) (body *node, err error) {
	if w.archive, err = docxLimits.Open(data); err != nil {
		return nil, err
	}
	document, err := w.archive.Document()
	if err != nil {
		return nil, err
	}
	if err := w.archive.Walk(document, func(e *etree.Element, p wordml.Paragraph) { e.CreateAttr("label", p.Label) }); err != nil {
		return nil, err
	}
	return fromTree(document).child("body"), w.index()
}

// index reads the parts that the body refers to.
func (w *word) index() error {
	if list := wordml.RelationshipsOf(w.archive.Main); w.archive.Has(list) {
		entries, err := w.archive.XML(list)
		if err != nil {
			return err
		}
		for entry := range entries.ChildElementsSeq() {
			_, w.targets[entry.SelectAttrValue("Id", "")] = wordml.Relationship(list, entry)
		}
	}
	parts := map[string]*node{}
	for _, kind := range []string{"styles", "footnotes", "endnotes"} {
		root, err := w.archive.Companion(kind)
		if err != nil {
			return err
		}
		wordml.Accept(root)
		parts[kind] = fromTree(root)
	}
	for s := range parts["styles"].all("style") {
		w.styles[s.attr("styleId")] = s
	}
	w.size, _ = strconv.ParseFloat(cmp.Or(w.styles["Normal"].find("sz"), parts["styles"].find("docDefaults").find("sz")).attr("val"), 64)
	for _, name := range []string{"footnote", "endnote"} {
		for n := range parts[name+"s"].all(name) {
			w.notes[name+"Reference"+n.attr("id")] = n
		}
	}
	return nil
}

func fromTree(e *etree.Element) *node {
	n := &node{name: e.Tag}
	for _, a := range e.Attr {
		n.attrs = append(n.attrs, xml.Attr{Name: xml.Name{Local: a.Key}, Value: a.Value})
	}
	for _, token := range e.Child {
		switch c := token.(type) {
		case *etree.Element:
			n.children = append(n.children, fromTree(c))
		case *etree.CharData:
			n.children = append(n.children, &node{text: c.Data})
		}
	}
	return n
}

func (w *word) table(n *node) {
	var g grid
	for tr := range n.all("tr") {
		g.startRow()
		if before, _ := strconv.Atoi(tr.child("trPr", "gridBefore").attr("val")); before > 0 {
			g.add("", before, 1)
		}
		for cell := range tr.all("tc") {
			across, _ := strconv.Atoi(cell.child("tcPr", "gridSpan").attr("val"))
			g.add(w.textOf(cell), across, 1)
		}
	}
	switch {
	case len(g.rows) == 1 && len(g.rows[0]) == 1: // a frame round some text
		w.blocks = append(w.blocks, block{text: g.rows[0][0]})
	case len(g.rows) > 0:
		w.blocks = append(w.blocks, block{kind: table, rows: g.rows})
	}
}

func (w *word) textOf(n *node) string {
	var texts []string
	for p := range n.all("p") {
		texts = append(texts, w.paragraph(p).text)
	}
	return outline.Clean(strings.Join(texts, " "))
}

// inherited finds a property in own, or else in a style and those that it is based on.
func (w *word) inherited(own *node, style, group, name string) *node {
	found := own.child(name)
	for range 10 {
		if found == nil && style != "" {
			found, style = w.styles[style].child(group, name), w.styles[style].child("basedOn").attr("val")
		}
	}
	return found
}
