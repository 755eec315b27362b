package docx

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"strconv"

	"logictree/internal/draft"
	"logictree/internal/render/flow"
)

// Lengths are in twips, 1,440 to the inch.
const (
	margin = 1440
	// The page number stands clear of the bottom 2 cm, which 37 CFR 1.52 keeps blank.
	footerEdge, footerRoom = 1140, 480
)

// Bookmarks whose names start with "_" are hidden from the user.
const (
	claimBookmark       = "_RefClaim" // and the claim's number when it was written
	formerClaimBookmark = "_RefFormerClaim"
	markBookmark        = "_Marked"
)

// writer builds document.xml and the comments on it. It writes elements in the
// order of the schema's sequences.
type writer struct {
	body, comments bytes.Buffer
	layout         draft.Layout
	blocks         []pair[passage]
	// A claim that is in both versions has one bookmark under its two numbers.
	claimsBefore, claimsAfter bookmarks
	lastID                    int
}

func newWriter(layout draft.Layout, blocks []pair[passage]) *writer {
	w := &writer{layout: layout, blocks: blocks, claimsBefore: bookmarks{}, claimsAfter: bookmarks{}}
	for _, b := range blocks {
		if b.latest().Kind != flow.Claim {
			continue
		}
		if b.before != nil {
			w.claimsBefore[strconv.Itoa(b.before.Number)] = bookmarkOf(b)
		}
		if b.after != nil {
			w.claimsAfter[strconv.Itoa(b.after.Number)] = bookmarkOf(b)
		}
	}
	return w
}

func bookmarkOf(claim pair[passage]) string {
	if claim.after == nil {
		return formerClaimBookmark + strconv.Itoa(claim.before.Number)
	}
	return claimBookmark + strconv.Itoa(claim.after.Number)
}

func (w *writer) printf(format string, args ...any) { fmt.Fprintf(&w.body, format, args...) }

// id returns a number that no other comment, bookmark or change has.
func (w *writer) id() int {
	w.lastID++
	return w.lastID
}

func (w *writer) page() (width, height int) {
	if w.layout.Page == "a4" {
		return 11906, 16838
	}
	return 12240, 15840
}

func (w *writer) document() {
	w.printf(`%s<w:document%s xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"><w:body>`, xml.Header, namespace)
	for i, b := range w.blocks {
		if b.latest().Kind == flow.Table {
			w.table(b.latest().Rows, b.change())
			continue
		}
		introduces := false
		if i+1 < len(w.blocks) {
			next := w.blocks[i+1].latest().Kind
			introduces = next == flow.Table || next == flow.Equation
		}
		w.paragraph(b, introduces)
	}
	if n := len(w.blocks); n == 0 || w.blocks[n-1].latest().Kind == flow.Table {
		w.printf(`<w:p/>`) // Word's documents end in a paragraph
	}
	width, height := w.page()
	w.printf(`<w:sectPr><w:footerReference w:type="default" r:id="rId1"/><w:pgSz w:w="%d" w:h="%d"/>`, width, height)
	w.printf(`<w:pgMar w:top="%[1]d" w:right="%[1]d" w:bottom="%[2]d" w:left="%[1]d" w:header="720" w:footer="%[3]d" w:gutter="0"/>`, margin, footerEdge+footerRoom, footerEdge)
	w.printf(`</w:sectPr></w:body></w:document>`)
}

// style returns a kind's style, and the list that numbers it or 0.
func (w *writer) style(kind flow.Kind) (id string, list int) {
	switch {
	case kind == flow.Body && w.layout.Numbered:
		return "NumberedParagraph", 1
	case kind == flow.Claim:
		return "Claim", 2
	}
	return [...]string{
		flow.Title: "Title", flow.Heading: "Heading1", flow.PageHeading: "Heading1", flow.Subheading: "Heading2",
		flow.Body: "BodyText", flow.Opening: "BodyText", flow.Equation: "Equation",
		flow.ClaimLine: "ClaimElement", flow.Abstract: "Abstract",
	}[kind], 0
}

// paragraph writes a block. One that introduces a table or an equation stays
// on the page with it.
func (w *writer) paragraph(b pair[passage], introduces bool) {
	kind := b.latest().Kind
	style, list := w.style(kind)
	w.printf(`<w:p><w:pPr><w:pStyle w:val="%s"/>`, style)
	if introduces {
		w.printf(`<w:keepNext/>`)
	}
	if kind == flow.PageHeading {
		w.printf(`<w:pageBreakBefore/>`)
	}
	if list != 0 {
		// The style says this too, but simpler readers look only here.
		w.printf(`<w:numPr><w:ilvl w:val="0"/><w:numId w:val="%d"/></w:numPr>`, list)
	}
	if introduces {
		w.printf(`<w:spacing w:after="120"/>`)
	}
	w.paragraphMark(b.change())
	w.printf(`</w:pPr>`)

	var before, after []piece
	if b.before != nil {
		before = pieces(b.before, w.claimsBefore)
	}
	if b.after != nil {
		after = pieces(b.after, w.claimsAfter)
	}
	content := func() { w.pieces(compare(before, after)) }
	if kind == flow.Claim {
		w.bookmark(bookmarkOf(b), content)
	} else {
		content()
	}
	w.printf(`</w:p>`)
}

// paragraphMark records that a whole paragraph came or went.
func (w *writer) paragraphMark(c change) {
	if c != kept {
		w.printf(`<w:rPr><w:%s w:id="%d"%s/></w:rPr>`, c, w.id(), author)
	}
}

func (w *writer) bookmark(name string, content func()) {
	id := w.id()
	w.printf(`<w:bookmarkStart w:id="%d" w:name="%s"/>`, id, name)
	content()
	w.printf(`<w:bookmarkEnd w:id="%d"/>`, id)
}
