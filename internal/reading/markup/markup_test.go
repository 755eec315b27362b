package markup

import (
	"archive/zip"
	"bytes"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"logictree/internal/paper"
)

func noPictures(string) []byte { return nil }

func check(t *testing.T, got paper.Paper, err error, want string) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(strings.Split(want, "\n"), strings.Split(strings.ReplaceAll(strings.TrimSpace(got.Markdown()), "\n\n", "\n"), "\n")); diff != "" {
		t.Error(diff)
	}
}

func TestNotesKeepEveryLine(t *testing.T) {
	for _, note := range []string{
		"Steel housing\nThe seal is 2 mm thick.",
		"Steel Housing\n\nIt came from the University of Leeds",
		"1. Use steel\n2. Use rubber",
		"Figure 2: the valve is really a flap.",
		"Results\n\n42 kHz worked best",
		"**Use titanium**\n\n**Not steel**",
		"Keep a<b and c>d.\n\n<to be measured>",
	} {
		fromMarkdown, err := Markdown(note, noPictures)
		for _, p := range []paper.Paper{Text(note), fromMarkdown} {
			var kept []string
			for _, s := range p.Sections {
				if len(s.Paragraphs) > 0 {
					kept = append(append(kept, s.Title), s.Paragraphs...)
				}
			}
			words := func(text string) []string { return strings.Fields(strings.ReplaceAll(text, "*", "")) }
			if diff := cmp.Diff(words(note), words(strings.Join(kept, " "))); diff != "" || err != nil {
				t.Errorf("%q: %v\n%s", note, err, diff)
			}
		}
	}
}

const markdownSample = `# A pump

## Design {#sec:design}

It holds $10^{-3}$ mol of H~2~O, 10^6^ cells and 2*3*4 pores of ~5 to ~9 $\mu$m [@old; @older],
for $5 or $6.[^n] <!-- a comment --> It is 2 m<sup>2</sup>.

$$
a_1 * b_2 * c
$$

| Ring | Width |
|------|-------|
| Small | 2 mm |

Table: Seals.

![Figure 3: The *pump*.](pump.png){width=50%}

[^n]: In bulk.

## References

1. Old pumps.
`

func TestMarkdown(t *testing.T) {
	got, err := Markdown(markdownSample, noPictures)
	check(t, got, err, `# A pump
## Design
It holds 10⁻³ mol of H₂O, 10⁶ cells and 2*3*4 pores of ~5 to ~9 μm [1, 2], for $5 or $6. It is 2 m².
> [footnote] In bulk.
> [equation] a_1 * b_2 * c
> [table] Seals.
> | Ring | Width |
> | --- | --- |
> | Small | 2 mm |
> [Figure 3] The pump.
## References
- 1. Old pumps.`)
}

func TestMarkdownAsScientistsTypeIt(t *testing.T) {
	got, err := Markdown(`## Disclosure {-}

It has $\mathrm{Cl}^{-}$ at \(10^{-3}\) M \[1\], where $a \le 5~\mathrm{mm}$. It is ~~9~~ 5 mm[^n] of ~~soft
lead~~ steel.

\[
a_1 = b * c_2
\]

## Acknowledgements

Thanks.

[^n]: Or 6 mm.`, noPictures)
	check(t, got, err, `## Disclosure
It has Cl⁻ at 10⁻³ M [1], where a ≤ 5 mm. It is 5 mm of steel.
> [footnote] Or 6 mm.
> [equation] a_1 = b * c_2
---
Set apart, and never used as evidence:
## Acknowledgements
Thanks.`)
}

func TestMarkdownOfNoPapersShape(t *testing.T) {
	for text, cause := range map[string]string{
		strings.Repeat("> ", 200) + "a": "nested", strings.Repeat("[a](", 2000): "links", "a\n" + strings.Repeat("|-", 300): "line 2",
	} {
		if _, err := Markdown(text, noPictures); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want an error that says %q", err, cause)
		}
	}
}

const textSample = `A pump with no moving parts

Abstract
It lifts water by osmosis alone.

1. Introduction

Pumps wear out, and those who mend them must travel a
long way to do so. A pump that has no moving parts at
all would last.
It would also be quiet.

References
[1] Old pumps.
[2] Older pumps.`

func TestText(t *testing.T) {
	check(t, Text(textSample), nil, `# A pump with no moving parts
## Abstract
It lifts water by osmosis alone.
## 1. Introduction
Pumps wear out, and those who mend them must travel a long way to do so. A pump that has no moving parts at all would last.
It would also be quiet.
## References
- [1] Old pumps.
- [2] Older pumps.`)
}

const jatsSample = `<?xml version="1.0" encoding="UTF-16"?><!DOCTYPE article [<!ENTITY x SYSTEM "other.xml">]>
<article><front><article-meta><title-group><article-title>A <italic>pump</italic></article-title></title-group>
<contrib contrib-type="author"><name><surname>Writer</surname><given-names>A.</given-names></name></contrib>
<pub-date><year>2020</year></pub-date><pub-date><day>3</day><month>4</month><year>2020</year></pub-date>
<abstract><sec><title>Aim</title><p>To lift&nbsp;water.</p></sec></abstract></article-meta></front>
<body><sec><label>1</label><title>Design</title><p>Since 2019<sup><xref ref-type="bibr">4</xref></sup> it holds 10<sup>-3</sup> mol<fig><label>Fig. 1</label>
<caption><title>The pump.</title><p>From above.</p></caption></fig> of &x;.</p>
<disp-formula><label>(1)</label><math><mfrac><mrow><mi>a</mi><mo>+</mo><mi>b</mi></mrow><msup><mi>c</mi><mn>2</mn></msup></mfrac></math></disp-formula>
<table-wrap><label>Table 1</label><table><tr><td rowspan="2">Ring</td><td>2 mm</td></tr><tr><td>3 mm</td></tr></table></table-wrap></sec></body>
<back><ack><p>Thanks.</p></ack><ref-list><ref><source>Old pumps</source><year>1999</year></ref></ref-list></back>
<sub-article><body><p>A review.</p></body></sub-article></article>`

func TestJATS(t *testing.T) {
	got, err := JATS(jatsSample, noPictures)
	check(t, got, err, `# A pump
Authors: A. Writer
Date: 2020-04-03
## Abstract
Aim: To lift water.
## 1 Design
Since 2019[4] it holds 10⁻³ mol of &x;.
> [Fig. 1] The pump. From above.
> [equation] (a+b)/c² (1)
> [Table 1]
> | Ring | 2 mm |
> | --- | --- |
> |  | 3 mm |
---
Set apart, and never used as evidence:
Thanks.
## References
- Old pumps 1999`)
}

func TestJATSTablesAndPicturesOfSigns(t *testing.T) {
	got, err := JATS(`<article><body><p>It is 5 <inline-graphic href="mu.gif"/>m.</p><array><tbody><tr><td>1</td><td>2</td></tr></tbody></array>
<table-wrap><label>Table 1</label><oasis:table><oasis:row><oasis:entry morerows="1">Ring</oasis:entry><oasis:entry>2</oasis:entry></oasis:row>
<oasis:row><oasis:entry>3</oasis:entry></oasis:row></oasis:table><table-wrap-foot><fn><label>a</label><p>In mm.</p></fn></table-wrap-foot></table-wrap></body></article>`, noPictures)
	check(t, got, err, "It is 5 \ufffdm.\n> [table]\n> | 1 | 2 |\n> | --- | --- |\n> [Table 1] a In mm.\n> | Ring | 2 |\n> | --- | --- |\n> |  | 3 |")
}

func docxOf(body string) []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for name, text := range map[string]string{
		"word/document.xml":            "<w:document><w:body>" + body + "</w:body></w:document>",
		"word/_rels/document.xml.rels": `<all><one Type="x/styles" Target="styles.xml"/><one Type="x/footnotes" Target="footnotes.xml"/><one Type="x/numbering" Target="n.xml"/></all>`,
		"word/n.xml":                   `<numbering><abstractNum abstractNumId="1"><lvl ilvl="0"><start val="2"/><numFmt val="lowerLetter"/><lvlText val="(%1)"/></lvl></abstractNum><num numId="1"><abstractNumId val="1"/></num></numbering>`,
		"word/styles.xml":              `<styles><style styleId="Kop1"><name val="heading 1"/></style><style styleId="Mine"><basedOn val="Level"/></style><style styleId="Level"><pPr><outlineLvl val="1"/></pPr></style></styles>`,
		"word/footnotes.xml":           `<footnotes><footnote id="2"><p><r><t>In bulk.</t><footnoteReference id="2"/></r></p></footnote></footnotes>`,
	} {
		part, _ := archive.CreateHeader(&zip.FileHeader{Name: name})
		_, _ = part.Write([]byte(text))
	}
	_ = archive.Close()
	return out.Bytes()
}

const docxSample = `<p><pPr><pStyle val="Kop1"/></pPr><r><t>Methods</t></r></p><p><pPr><pStyle val="Mine"/></pPr><r><t>Seals</t></r></p>
<p><pPr><rPr><del/></rPr></pPr><r><t>It is </t></r><del><r><delText>9</delText></r></del><ins><r><t>5</t></r></ins><moveFrom><r><t>moved</t></r></moveFrom></p>
<p><r><t> </t><sym font="Symbol" char="F06D"/><t>m by 10</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>0.</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>5</t></r>
<r><rPr><vanish/></rPr><t>hidden</t></r><r><instrText>ADDIN</instrText></r><r><t>.</t><footnoteReference id="2"/></r></p>
<p><r><t>Table 1. Rings.</t></r></p><tbl><tr><tc><p><r><t>Small</t></r></p></tc><tc><p><r><t>2 mm</t></r></p></tc></tr>
<tr><trPr><del/></trPr><tc><p><r><t>Gone</t></r></p></tc></tr></tbl>`

func TestDOCXWithTrackedChanges(t *testing.T) {
	got, err := DOCX(docxOf(docxSample))
	check(t, got, err, `## Methods
### Seals
It is 5 μm by 10^(0.5).
> [footnote] In bulk.
> [Table 1] Rings.
> | Small | 2 mm |
> | --- | --- |`)
}

func TestDOCXListsAndOldEquations(t *testing.T) {
	const item = `<p><pPr><numPr><numId val="1"/></numPr></pPr><r><t>Heat it to </t><object><OLEObject ProgID="Equation.DSMT4"/></object></r></p>`
	got, err := DOCX(docxOf(item + item))
	check(t, got, err, "(b) Heat it to \ufffd\n(c) Heat it to \ufffd")
}

func TestDOCXWithoutStyles(t *testing.T) {
	var body strings.Builder
	for _, p := range [][2]string{
		{`<b/><sz val="36"/>`, "A pump"}, {"", "Ann Writer and Bo Writer"}, {`<b/><sz val="28"/>`, "Introduction"}, {"", "Pumps wear out."},
		{`<b/><sz val="28"/>`, "The membrane"}, {"<b/>", "Its seals"}, {"", "They are rubber."},
	} {
		body.WriteString("<p><r><rPr>" + p[0] + "</rPr><t>" + p[1] + "</t></r></p>")
	}
	got, err := DOCX(docxOf(body.String()))
	check(t, got, err, "# A pump\nAuthors: Ann Writer, Bo Writer\n## Introduction\nPumps wear out.\n## The membrane\n### Its seals\nThey are rubber.")
}

func TestDOCXThatUnpacksTooFar(t *testing.T) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	_, _ = archive.CreateRaw(&zip.FileHeader{Name: "word/document.xml", UncompressedSize64: docxLimits.XML + 1})
	_ = archive.Close()
	if _, err := DOCX(out.Bytes()); err == nil || !strings.Contains(err.Error(), "limit") {
		t.Errorf("got %v", err)
	}
}

// fuzz checks that a reader neither panics nor gives a paper that cannot be shown on a terminal.
func fuzz(f *testing.F, seed string, read func(string) (paper.Paper, error)) {
	f.Add(seed)
	f.Fuzz(func(t *testing.T, text string) {
		if p, err := read(text); err == nil && strings.ContainsAny(p.Markdown(), "\x1b\x00\r") {
			t.Errorf("a control character got through: %q", p.Markdown())
		}
	})
}

func FuzzMarkdown(f *testing.F) {
	f.Add("*a*\x80\nb")
	fuzz(f, "---\nauthor: [A]\n---\n"+markdownSample, func(text string) (paper.Paper, error) { return Markdown(text, noPictures) })
}

func FuzzText(f *testing.F) {
	fuzz(f, textSample, func(text string) (paper.Paper, error) { return Text(text), nil })
}

func FuzzJATS(f *testing.F) {
	fuzz(f, jatsSample, func(text string) (paper.Paper, error) { return JATS(text, noPictures) })
}

func FuzzDOCX(f *testing.F) {
	fuzz(f, docxSample, func(text string) (paper.Paper, error) { return DOCX(docxOf(text)) })
}

func FuzzJSON(f *testing.F) {
	fuzz(f, `{"date":"2020","references":["\u001b"],"declarations":[{"exhibits":[{"after":3}]}],"sections":[{"title":"A","paragraphs":["b c"],"pages":[1],`+
		`"turns":[{"offset":2,"page":2}],"exhibits":[{"kind":"table","rows":[["d"]],"after":9}],"subsections":[{"title":"References"}]}]}`, JSON)
}
