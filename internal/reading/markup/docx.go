package markup

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"path"
	"strconv"
	"strings"

	"logictree/internal/paper"
	"logictree/internal/reading/fault"
	"logictree/internal/reading/outline"
)

// The limits on what a DOCX unpacks to. archive/zip holds each part to the size that it declares.
const (
	maxUnpacked = 1 << 30
	maxPart     = 128 << 20
)

// word reads the parts of one DOCX.
type word struct {
	archive *zip.Reader
	folder  string
	targets map[string]string // by the relationship's id
	styles  map[string]*node
	notes   map[string]*node  // by the reference's name and id
	formats map[string]string // of the lists' marks, by id and level
	counts  map[string]int
	size    float64 // of normal text, in half points
	err     error

	blocks []block
	floats []block // that wait for the end of the paragraph
}

// DOCX reads a Word document, with its tracked changes as accepted.
func DOCX(data []byte) (paper.Paper, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return paper.Paper{}, errBrokenDOCX
	}
	var unpacked uint64
	for _, f := range archive.File {
		if unpacked += f.UncompressedSize64; f.UncompressedSize64 > maxPart || unpacked > maxUnpacked {
			return paper.Paper{}, fault.New("the document unpacks to more than the limit of %d MiB, or %d MiB for one part; export it as PDF", maxUnpacked>>20, maxPart>>20)
		}
	}
	w := &word{archive: archive, counts: map[string]int{}}
	body := w.open()
	switch {
	case w.err != nil:
		return paper.Paper{}, errBrokenDOCX
	case body == nil:
		return paper.Paper{}, fault.New("this is not a Word document; give it its true extension, or export it as DOCX")
	case body.find("altChunk") != nil:
		return paper.Paper{}, fault.New("the document holds another that Word has not merged yet; open it in Word and save it again")
	}
	w.content(body)
	return assemble(paper.Paper{}, w.blocks), nil
}

var errBrokenDOCX = fault.New("the document is cut short or damaged; download or save it again")

// part returns nil for a part that is missing.
func (w *word) part(name string) *node {
	f, err := w.archive.Open(name)
	if err != nil {
		if !errors.Is(err, fs.ErrNotExist) {
			w.err = err
		}
		return nil
	}
	defer f.Close()
	root, err := parseXML(f)
	w.err = cmp.Or(w.err, err)
	return root
}

// open indexes the parts that the body refers to, and returns the body.
func (w *word) open() *node {
	main := "word/document.xml"
	for r := range w.part("_rels/.rels").all("Relationship") {
		if strings.HasSuffix(r.attr("Type"), "/officeDocument") {
			main = strings.TrimPrefix(r.attr("Target"), "/")
		}
	}
	w.folder, w.targets, w.styles, w.notes, w.formats = path.Dir(main), map[string]string{}, map[string]*node{}, map[string]*node{}, map[string]string{}
	for r := range w.part(path.Join(w.folder, "_rels", path.Base(main)+".rels")).all("Relationship") {
		w.targets[r.attr("Id")] = r.attr("Target")
	}
	styles := w.part(path.Join(w.folder, "styles.xml"))
	for s := range styles.all("style") {
		w.styles[s.attr("styleId")] = s
	}
	w.size, _ = strconv.ParseFloat(cmp.Or(w.styles["Normal"].find("sz"), styles.find("docDefaults").find("sz")).attr("val"), 64)
	for _, name := range []string{"footnote", "endnote"} {
		for n := range w.part(path.Join(w.folder, name+"s.xml")).all(name) {
			w.notes[name+"Reference"+n.attr("id")] = n
		}
	}
	numbering, schemes := w.part(path.Join(w.folder, "numbering.xml")), map[string]*node{}
	for scheme := range numbering.all("abstractNum") {
		schemes[scheme.attr("abstractNumId")] = scheme.find("lvl")
	}
	for list := range numbering.all("num") {
		w.formats[list.attr("numId")] = schemes[list.child("abstractNumId").attr("val")].child("numFmt").attr("val")
	}
	return w.part(main).child("document", "body")
}

func (w *word) content(n *node) {
	var carried string // from a paragraph whose end was deleted
	for c := range n.all("p", "tbl", "del", "moveFrom") {
		switch c.name {
		case "p":
			b := w.paragraph(c)
			if b.text = carried + b.text; c.child("pPr", "rPr", "del") != nil || c.child("pPr", "rPr", "moveFrom") != nil {
				carried = b.text
				continue
			}
			if carried = ""; strings.TrimSpace(b.text) != "" {
				w.blocks = append(w.blocks, b)
			}
		case "tbl":
			w.table(c)
		}
		w.blocks, w.floats = append(w.blocks, w.floats...), nil
	}
	w.blocks = append(w.blocks, block{text: carried})
}

func (w *word) table(n *node) {
	var g grid
	for tr := range n.all("tr") {
		if tr.child("trPr", "del") != nil {
			continue
		}
		g.startRow()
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
