package wordml

import (
	"cmp"
	"strings"

	"github.com/beevik/etree"
)

// Paragraph is one paragraph of a document's body.
type Paragraph struct {
	// Text has "\t" for a tab and "\n" for a break within the paragraph.
	Text string
	// Style is the style's name, such as "heading 1". For Word's own styles it
	// is the same in every language.
	Style string
	// Label is the automatic number as Word would show it, such as "1." or "[0001]".
	Label   string
	InTable bool
}

// Paragraphs returns a Word file's paragraphs in reading order, empty ones too,
// with tracked changes accepted. Hidden and struck text, text boxes, notes,
// comments, headers and footers are left out.
func Paragraphs(docx []byte) ([]Paragraph, error) {
	a, err := Open(docx)
	if err != nil {
		return nil, err
	}
	document, err := a.Document()
	if err != nil {
		return nil, err
	}
	var all []Paragraph
	err = a.Walk(document, func(_ *etree.Element, p Paragraph) { all = append(all, p) })
	return all, err
}

// Walk visits the paragraphs of the archive's Document in reading order.
func (a *Archive) Walk(document *etree.Element, visit func(*etree.Element, Paragraph)) error {
	styles, err := a.Companion("styles")
	if err != nil {
		return err
	}
	numbering, err := a.Companion("numbering")
	if err != nil {
		return err
	}
	lists := newLists(numbering, styles)

	var walk func(e *etree.Element, inTable bool)
	walk = func(e *etree.Element, inTable bool) {
		for _, child := range shown(e) {
			if child.Tag != "p" {
				walk(child, inTable || child.Tag == "tbl")
				continue
			}
			var text strings.Builder
			writeText(&text, child)
			id := value(child, "pPr", "pStyle")
			visit(child, Paragraph{
				Text:    strings.Trim(text.String(), "\n"),
				Style:   cmp.Or(value(lists.styles[id], "name"), id),
				Label:   lists.next(child),
				InTable: inTable,
			})
		}
	}
	walk(document, false)
	return nil
}

// shown returns e's children; of alternatives, only the first.
func shown(e *etree.Element) []*etree.Element {
	children := e.ChildElements()
	if e.Tag == "AlternateContent" && len(children) > 0 {
		return children[:1]
	}
	return children
}

func writeText(text *strings.Builder, e *etree.Element) {
	switch e.Tag {
	case "t":
		text.WriteString(e.Text())
	case "tab", "ptab":
		text.WriteByte('\t')
	case "br", "cr":
		text.WriteByte('\n')
	case "noBreakHyphen":
		text.WriteByte('-')
	case "sym":
		// Its code means something only in its own font.
		text.WriteRune('\ufffd')
	case "pPr", "drawing", "pict", "object", "rt":
	default:
		if on(e, "rPr", "vanish") || on(e, "rPr", "strike") || on(e, "rPr", "dstrike") {
			return
		}
		for _, child := range shown(e) {
			writeText(text, child)
		}
	}
}
