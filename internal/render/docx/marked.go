package docx

import (
	"strings"
	"unicode"

	"github.com/beevik/etree"

	"logictree/internal/wordml"
)

// countMarked counts the marked sentences that still have a letter or a digit.
// A sentence is known by its bookmark or by its comment, whichever is left.
func countMarked(document *etree.Element, comments map[string]bool) int {
	// A range is known by its end, such as "bookmarkEnd7". One without an end holds nothing.
	ends := map[string]bool{}
	for e := range wordml.Descendants(document) {
		if e.Tag == "bookmarkEnd" || e.Tag == "commentRangeEnd" {
			ends[e.Tag+idOf(e)] = true
		}
	}
	count := 0
	counted := map[string]bool{} // of each range that is open
	for e := range wordml.Descendants(document) {
		switch {
		case isMark(e) || e.Tag == "commentRangeStart" && comments[idOf(e)]:
			if end := strings.TrimSuffix(e.Tag, "Start") + "End" + idOf(e); ends[end] {
				counted[end] = false
			}
		case e.Tag == "bookmarkEnd" || e.Tag == "commentRangeEnd":
			delete(counted, e.Tag+idOf(e))
			delete(ends, e.Tag+idOf(e))
		case e.Tag == "t" && len(counted) > 0 && strings.ContainsFunc(e.Text(), alphanumeric):
			fresh := true
			for end, was := range counted {
				fresh, counted[end] = fresh && !was, true
			}
			if fresh {
				count++
			}
		}
	}
	return count
}

func alphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func isMark(e *etree.Element) bool {
	return e.Tag == "bookmarkStart" && strings.HasPrefix(e.SelectAttrValue("name", ""), markBookmark)
}

func idOf(e *etree.Element) string { return e.SelectAttrValue("id", "") }

func textOf(e *etree.Element) string {
	var text strings.Builder
	for inner := range wordml.Descendants(e) {
		if inner.Tag == "t" {
			text.WriteString(inner.Text())
		}
	}
	return text.String()
}
