package docx

import (
	"regexp"

	"github.com/beevik/etree"

	"logictree/internal/wordml"
)

var claimField = regexp.MustCompile(`^\s*REF (` + claimBookmark + `(\d+)) `)

// refreshReferences brings "claim N" up to date where claims were renumbered
// and Word was not told to update its fields. It changes only a field that
// still shows the number we wrote, since any other may have been typed.
func refreshReferences(a *wordml.Archive, document *etree.Element) error {
	numbers := map[string]string{} // by bookmark
	err := a.Walk(document, func(e *etree.Element, p wordml.Paragraph) {
		for name := range survivingBookmarks(e) {
			numbers[name] = digits.FindString(p.Label)
		}
	})

	var instruction string
	var shown []*etree.Element
	for e := range wordml.Descendants(document) {
		switch {
		case e.Tag == "instrText":
			instruction += e.Text()
		case e.Tag == "t":
			shown = append(shown, e)
		case e.Tag == "fldChar" && e.SelectAttrValue("fldCharType", "") == "begin":
			instruction, shown = "", nil
		case e.Tag == "fldChar" && e.SelectAttrValue("fldCharType", "") == "end":
			field := claimField.FindStringSubmatch(instruction)
			if field != nil && len(shown) == 1 && shown[0].Text() == field[2] && numbers[field[1]] != "" {
				shown[0].SetText(numbers[field[1]])
			}
		}
	}
	return err
}

// survivingBookmarks returns the bookmarks that start in a paragraph and hold
// something. That of a deleted claim is left empty at the head of the next.
func survivingBookmarks(p *etree.Element) map[string]bool {
	names := map[string]bool{}
	open := map[string]string{}
	for e := range wordml.Descendants(p) {
		switch {
		case e.Tag == "bookmarkStart":
			open[idOf(e)] = e.SelectAttrValue("name", "")
		case e.Tag == "bookmarkEnd":
			delete(open, idOf(e))
		case e.Tag == "t" && e.Text() != "":
			for _, name := range open {
				names[name] = true
			}
			clear(open)
		}
	}
	return names
}
