package markup

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"logictree/internal/paper"
	"logictree/internal/reading/fault"
	"logictree/internal/reading/outline"
)

// JATS reads a journal article in XML, without the reviews that may follow it.
func JATS(text string, pictures Pictures) (paper.Paper, error) {
	root, err := parseXML(strings.NewReader(text))
	if err != nil {
		return paper.Paper{}, fault.New("the XML is cut short or broken; download it again")
	}
	article := root.find("article")
	meta := article.child("front", "article-meta")
	if meta == nil && article.child("body") == nil {
		return paper.Paper{}, fault.New("the XML is not a JATS article; give the paper as PDF, DOCX or JATS")
	}
	w := walker{pictures: pictures}
	front := paper.Paper{Title: w.textOf(meta.child("title-group", "article-title")), Date: earliestDate(meta)}
	for person := range meta.all("contrib") {
		if name := person.find("name", "string-name"); cmp.Or(person.attr("contrib-type"), "author") == "author" {
			given := name.child("given-names").plain() + " " + name.child("surname").plain()
			front.Authors = append(front.Authors, cmp.Or(outline.Clean(given), name.plain(), person.child("collab").plain()))
		}
	}
	abstracts := slices.Collect(meta.all("abstract"))
	main := max(0, slices.IndexFunc(abstracts, func(n *node) bool { return n.attr("abstract-type") == "" }))
	if len(abstracts) > 0 {
		w.kind = abstract
		w.section(abstracts[main], outline.Abstract)
		w.kind, abstracts = paragraph, slices.Delete(abstracts, main, main+1)
		if len(w.blocks) > 0 {
			w.blocks[0].text = strings.TrimPrefix(w.blocks[0].text, "Abstract: ")
		}
	}
	w.children(article.child("body"))
	w.children(article.child("floats-group"))
	w.flush()
	for _, summary := range abstracts {
		w.section(summary, outline.Appendix)
	}
	if back := article.child("back"); back != nil {
		for _, part := range back.elements() {
			if part.name == "fn-group" && slices.ContainsFunc(part.elements(), func(fn *node) bool { return fn.attr("fn-type") != "" || fn.name == "title" }) {
				w.section(part, outline.Declaration)
			} else {
				w.walk(part)
			}
		}
	}
	w.flush()
	return assemble(front, w.blocks), nil
}

// earliestDate prefers a full date to a year or month that holds it.
func earliestDate(meta *node) string {
	earliest := ""
	for d := range meta.all("pub-date") {
		year, month, day := outline.Clean(d.child("year").plain()), outline.Clean(d.child("month").plain()), outline.Clean(d.child("day").plain())
		date := cmp.Or(outline.Date(fmt.Sprintf("%s-%02s-%02s", year, month, day)), outline.Date(fmt.Sprintf("%s-%02s", year, month)),
			outline.Date(day+" "+month+" "+year), outline.Date(year))
		if date != "" && (earliest == "" || date+"~" < earliest+"~") {
			earliest = date
		}
	}
	return earliest
}

// citationOf spaces out a reference's fields, which may have nothing between them.
func citationOf(ref *node) string {
	var fields []string
	for t := range ref.all("") {
		fields = append(fields, t.text)
	}
	return strings.NewReplacer(" ,", ",", " .", ".", " ;", ";", " :", ":").Replace(outline.Clean(strings.Join(fields, " ")))
}
