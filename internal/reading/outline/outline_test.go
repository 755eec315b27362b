package outline

import (
	"slices"
	"testing"

	"logictree/internal/paper"
)

func TestRoles(t *testing.T) {
	for title, want := range map[string]Role{
		"A B S T R A C T": Abstract, "摘 要": Abstract, "7. References": References, "Referências": References, "Authors’ contributions": Declaration,
		"Appendix B: Proofs": Appendix, "Data Availability": Statement, "Contributions": Body, "Reference electrode": Body, "Funding models for clinics": Body,
	} {
		if got := RoleOf(title); got != want {
			t.Errorf("%q: got role %d, want %d", title, got, want)
		}
	}
}

func TestPartsAreSetApart(t *testing.T) {
	var b Builder
	for _, h := range []struct {
		level int
		title string
	}{{1, "Methods"}, {2, "Ethics statement"}, {1, "Acknowledgements"}, {2, "3 Results"}, {1, "References"}, {2, "Proofs"}} {
		b.Heading(h.level, h.title)
		b.Paragraph("under "+h.title, 0)
	}
	p := b.Finish()
	if len(p.Sections) != 2 || p.Sections[0].Subsections[0].Title != "Ethics statement" || p.Sections[1].Title != "3 Results" ||
		len(p.Declarations) != 1 || !slices.Equal(p.References, []string{"under References"}) || p.Appendices[0].Title != "Proofs" {
		t.Errorf("built:\n%s", p.Markdown())
	}
}

func TestSubjectsNamedLikePartsStayInTheBody(t *testing.T) {
	var b Builder
	b.Heading(1, "Disclosure")
	for _, title := range []string{"Correspondence", "3.2 Acknowledgements", "Reference"} {
		b.Heading(2, title)
		b.Paragraph("under "+title, 0)
	}
	if p := b.Finish(); len(p.Sections) != 1 || len(p.Sections[0].Subsections) != 3 {
		t.Errorf("built:\n%s", p.Markdown())
	}
}

func TestSpelling(t *testing.T) {
	for _, c := range [][2]string{
		{"10" + Superscript("−3"), "10⁻³"}, {"x" + Superscript("0.5"), "x^(0.5)"}, {"2019" + Superscript("4,7"), "2019⁴,⁷"},
		{"CO" + Subscript("2"), "CO₂"}, {"E" + Subscript("GE"), "E_GE"}, {string(Symbol("Symbol", 0xf06d)), "μ"}, {string(Symbol("Symbol", 0xf0b1)), "±"},
		{Clean(" a\u00a0ﬁne\u00ad\u200b\n𝑥 "), "a fine x"},
		{Date("3rd March 2021"), "2021-03-03"}, {Date("Sept. 5, 2020"), "2020-09-05"}, {Date("February 2022"), "2022-02"}, {Date("01/02/2024"), ""},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestPublicationDateIsNotThatOfReceipt(t *testing.T) {
	front := []paper.Section{{Title: FrontMatter, Paragraphs: []string{"Received: 2 May 2019", "Published: 9 June 2020", "Available online 1 April 2020", "© 2020"}}}
	if got := PublicationDate(front, nil); got != "2020-04-01" {
		t.Errorf("got %q", got)
	}
}
