package wordml

import (
	"slices"
	"strings"

	"github.com/beevik/etree"
)

// Accept accepts every tracked change under e.
func Accept(e *etree.Element) {
	// A paragraph whose mark was deleted runs on into the next, and takes that
	// one's properties. Until then its content waits here.
	var waiting []etree.Token
	var unended *etree.Element
	settle := func(last bool) {
		// Where no paragraph follows, text needs its own, and a cell must end in one.
		if unended != nil && (slices.ContainsFunc(waiting, visible) || last && !endsInParagraph(e)) {
			adopt(unended, waiting)
			waiting = []etree.Token{unended}
		}
		adopt(e, waiting)
		waiting, unended = nil, nil
	}

	for _, token := range drain(e) {
		child, ok := token.(*etree.Element)
		switch {
		case !ok:
			e.AddChild(token)
		case unended != nil && (removed(child) || rangeMarker(child)):
			waiting = append(waiting, rangeMarkers(child)...)
		case removed(child):
			adopt(e, rangeMarkers(child))
		case child.Tag == "ins" || child.Tag == "moveTo":
			Accept(child)
			adopt(e, drain(child))
		case child.Tag == "p":
			runsOn := find(child, "pPr", "rPr", "del") != nil || find(child, "pPr", "rPr", "moveFrom") != nil
			Accept(child)
			waiting, unended = append(waiting, drainContent(child)...), child
			if !runsOn {
				adopt(child, waiting)
				e.AddChild(child)
				waiting, unended = nil, nil
			}
		default:
			settle(child.Tag == "sectPr")
			Accept(child)
			e.AddChild(child)
		}
	}
	settle(true)
}

// removed reports whether e is deleted content, or only the record of a change.
func removed(e *etree.Element) bool {
	switch e.Tag {
	case "del", "moveFrom", "cellIns", "cellMerge", "tblGridChange", "numberingChange":
		return true
	case "tr":
		return find(e, "trPr", "del") != nil
	case "tc":
		return find(e, "tcPr", "cellDel") != nil
	case "tbl":
		return !hasRow(e)
	}
	return strings.HasSuffix(e.Tag, "PrChange") || strings.HasSuffix(e.Tag, "PrExChange") ||
		strings.Contains(e.Tag, "Range") && (strings.HasPrefix(e.Tag, "move") || strings.HasPrefix(e.Tag, "customXml")) ||
		find(e, e.Tag+"Pr", "ctrlPr", "del") != nil // a fraction, root or the like in an equation
}

// hasRow reports whether a row of a table stays. A content control may wrap it.
func hasRow(e *etree.Element) bool {
	return slices.ContainsFunc(e.ChildElements(), func(child *etree.Element) bool {
		if child.Tag == "tr" {
			return !removed(child)
		}
		return hasRow(child)
	})
}

func rangeMarker(e *etree.Element) bool {
	switch e.Tag {
	case "bookmarkStart", "bookmarkEnd", "commentRangeStart", "commentRangeEnd":
		return true
	}
	return false
}

// rangeMarkers returns the ends of ranges at or under e. They outlive deleted
// content, since the other end may be outside it.
func rangeMarkers(e *etree.Element) []etree.Token {
	if rangeMarker(e) {
		return []etree.Token{e}
	}
	var markers []etree.Token
	for inner := range Descendants(e) {
		if rangeMarker(inner) {
			markers = append(markers, inner.Copy())
		}
	}
	return markers
}

// drainContent detaches all of a paragraph but its properties.
func drainContent(p *etree.Element) []etree.Token {
	properties := p.SelectElement("pPr")
	content := slices.DeleteFunc(drain(p), func(t etree.Token) bool { return t == etree.Token(properties) })
	if properties != nil {
		p.AddChild(properties)
	}
	return content
}

// visible reports whether part of a paragraph puts anything on the page.
func visible(t etree.Token) bool {
	e, ok := t.(*etree.Element)
	if !ok {
		return false
	}
	switch e.Tag {
	case "t":
		return e.Text() != ""
	case "sym", "drawing", "pict", "object":
		return true
	}
	return slices.ContainsFunc(e.Child, visible)
}

func endsInParagraph(e *etree.Element) bool {
	for _, token := range slices.Backward(e.Child) {
		if child, ok := token.(*etree.Element); ok && !rangeMarker(child) {
			return child.Tag == "p"
		}
	}
	return false
}
