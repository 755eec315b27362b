package docx

import (
	"bytes"
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/beevik/etree"
	"github.com/google/go-cmp/cmp"

	"logictree/internal/draft"
	"logictree/internal/draft/drafttest"
	"logictree/internal/render/markdown"
	"logictree/internal/wordml"
)

// must is for steps that a test relies on and does not test.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func sample() *draft.Draft {
	d, _ := drafttest.Sample()
	return d
}

// lines returns a file's paragraphs with their numbers and styles.
func lines(docx []byte) []string {
	var all []string
	for _, p := range must(wordml.Paragraphs(docx)) {
		all = append(all, p.Style+"|"+p.Label+"|"+p.Text)
	}
	return all
}

func partOf(docx []byte, name string) *etree.Element { return must(must(wordml.Open(docx)).XML(name)) }

// edited returns a file with its parts' text changed, and any more parts added.
func edited(docx []byte, change func(name, xml string) string, more ...part) []byte {
	a := must(wordml.Open(docx))
	for _, name := range a.Names {
		more = append(more, part{name, []byte(change(name, string(must(a.Read(name)))))})
	}
	return must(pack(more))
}

// sequences gives the order of the schema's children, for those that we write.
var sequences = map[string]string{
	"pPr":    "pStyle keepNext keepLines pageBreakBefore widowControl numPr tabs spacing ind jc outlineLvl rPr",
	"p":      "pPr *",
	"r":      "rPr *",
	"trPr":   "* ins del",
	"tbl":    "tblPr tblGrid tr",
	"tblPr":  "tblStyle tblW jc tblBorders tblCellMar",
	"sectPr": "footerReference pgSz pgMar",
	"body":   "* sectPr",
}

// checkSound checks the order of elements, and that all that a file refers to is in it.
func checkSound(t *testing.T, docx []byte) {
	t.Helper()
	a := must(wordml.Open(docx))
	defined, needed := map[string]bool{}, []string{}
	define := func(name string) {
		if defined[name] {
			t.Errorf("%s is defined twice", name)
		}
		defined[name] = true
	}
	for _, name := range a.Names {
		define(name)
		if ext := path.Ext(name); ext != ".xml" && ext != ".rels" {
			continue
		}
		for e := range wordml.Descendants(must(a.XML(name))) {
			switch e.Tag {
			case "Relationship":
				_, target := wordml.Relationship(name, e)
				needed = append(needed, target)
			case "Override":
				needed = append(needed, e.SelectAttrValue("PartName", "")[1:])
			case "style":
				define(e.SelectAttrValue("styleId", ""))
			case "pStyle", "tblStyle":
				needed = append(needed, e.SelectAttrValue("val", ""))
			case "comment", "ins", "del", "bookmarkEnd":
				define(e.Tag + idOf(e))
			case "commentRangeStart", "commentRangeEnd", "commentReference":
				define(e.Tag + idOf(e))
				needed = append(needed, "comment"+idOf(e))
			case "bookmarkStart":
				define(e.SelectAttrValue("name", ""))
				needed = append(needed, "bookmarkEnd"+idOf(e))
			case "instrText", "delInstrText":
				if words := strings.Fields(e.Text()); words[0] == "REF" {
					needed = append(needed, words[1])
				}
			}
			order := strings.Fields(sequences[e.Tag])
			place := func(child *etree.Element) int {
				if i := slices.Index(order, child.Tag); i >= 0 {
					return i
				}
				return slices.Index(order, "*")
			}
			known := slices.DeleteFunc(e.ChildElements(), func(child *etree.Element) bool { return place(child) < 0 })
			if !slices.IsSortedFunc(known, func(a, b *etree.Element) int { return place(a) - place(b) }) {
				t.Errorf("%s: the children of %s are out of order", name, e.GetPath())
			}
		}
	}
	for _, name := range needed {
		if !defined[name] {
			t.Errorf("%s is missing", name)
		}
	}
}

func TestRender(t *testing.T) {
	file := must(Render(sample()))
	checkSound(t, file)
	if !bytes.Equal(file, must(Render(sample()))) {
		t.Error("two renderings differ")
	}
	rest := lines(file)
	for _, want := range []string{
		"Title||Heat-Pulse Soil Probe with Drift Correction",
		"heading 1||FIELD",
		"Numbered Paragraph|[0001]|This disclosure relates to measuring the water content of soil.",
		"heading 2||Drift Correction",
		"Equation||θ = (q / (π e r² ΔTₘ) − Cₛ) / Cw",
		"Table Header||Soil",
		"Table Text||0.015",
		"Numbered Paragraph|[0012]|The embodiments above are examples, and do not limit the claims.",
		"Body Text||What is claimed is:",
		"Claim|1.|A method of measuring a water content of soil, comprising:",
		"Claim Element||warming the soil with a heater needle;",
		"Claim|3.|The method of claim 2, further comprising transmitting the water content once an hour.",
		"heading 1||ABSTRACT",
		"Abstract||" + sample().Abstract,
	} {
		at := slices.Index(rest, want)
		if at < 0 {
			t.Fatalf("%q is missing or out of order", want)
		}
		rest = rest[at:]
	}
}

func TestCommentsCoverMarkedSentences(t *testing.T) {
	d := sample()
	file := must(Render(d))
	comments := partOf(file, "word/comments.xml")
	var got []string
	for _, start := range partOf(file, "word/document.xml").FindElements("//commentRangeStart") {
		var text strings.Builder
		for e := start; e.Tag != "commentRangeEnd"; e = e.NextSibling() {
			text.WriteString(textOf(e))
		}
		got = append(got, text.String()+" "+textOf(comments.FindElement("comment[@id='"+idOf(start)+"']")))
	}
	var want []string
	for s := range d.Sentences() {
		if opening := map[draft.Status]string{draft.Knowledge: knowledgeComment, draft.Unverified: unverifiedComment}[s.Status]; opening != "" {
			want = append(want, s.Text+" "+opening+" "+s.Note)
		}
	}
	slices.Sort(got)
	slices.Sort(want)
	if diff := cmp.Diff(want, got); diff != "" || len(got) != 4 {
		t.Error(len(got), diff)
	}
}

func TestClaimReferences(t *testing.T) {
	const text = "The method of claim 1, 2 mm wide, of Claim 3 or 4, of any of claims 5 to 7 and 12, or reclaim 8."
	var got []string
	for _, at := range referenceNumbers(text) {
		got = append(got, text[at[0]:at[1]])
	}
	if diff := cmp.Diff(strings.Fields("1 3 4 5 7 12"), got); diff != "" {
		t.Error(diff)
	}
}

func TestAnyCharacters(t *testing.T) {
	const text = "a\x00\x0b\uffff</w:t>&amp;]]>\"%s\xff😀\r\nb"
	const want = "a </w:t>&amp;]]>\"%s\ufffd😀 b"
	d := &draft.Draft{Title: text, Sections: []draft.Section{{Title: text, Paragraphs: []draft.Paragraph{
		{Sentences: []draft.Sentence{{Text: text, Status: draft.Unverified, Note: text}}, Equation: text},
		{Sentences: []draft.Sentence{{Text: text}}, Table: [][]string{{text}, {}, slices.Repeat([]string{""}, 70)}},
	}}}}
	file := must(Render(d))
	checkSound(t, file)
	for _, p := range must(wordml.Paragraphs(file))[:6] {
		if p.Text != want || p.Label != "" {
			t.Errorf("got %+v", p)
		}
	}
	if n := len(partOf(file, "word/document.xml").FindElements("//gridCol")); n != maxColumns {
		t.Errorf("%d columns", n)
	}
	checkSound(t, must(Render(&draft.Draft{})))
}

// long returns a draft of about 25,000 tokens, which differs by edition in every tenth paragraph.
func long(edition int) *draft.Draft {
	d := sample()
	section := &d.Sections[5]
	for i := range 200 {
		sentences := slices.Concat(section.Paragraphs[0].Sentences, section.Paragraphs[1].Sentences, []draft.Sentence{
			{Text: fmt.Sprintf("Embodiment %d has a gain of %d, and may be combined with any other that is described here.", i, edition*(i%10/9))},
		})
		section.Paragraphs = append(section.Paragraphs, draft.Paragraph{Sentences: sentences})
	}
	return d
}

func BenchmarkLongDraft(b *testing.B) {
	before, after := long(1), long(2)
	file := must(Render(after))
	for name, run := range map[string]func(){
		"Render":     func() { must(Render(after)) },
		"Redline":    func() { must(Redline(before, after)) },
		"Clean":      func() { mustClean(file) },
		"Markdown":   func() { markdown.Render(after) },
		"Paragraphs": func() { must(wordml.Paragraphs(file)) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				run()
			}
		})
	}
}
