package wordml

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
)

func zipped(t *testing.T, parts map[string]string) []byte {
	t.Helper()
	var file bytes.Buffer
	z := zip.NewWriter(&file)
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		w, err := z.Create(name)
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprint(w, parts[name])
	}
	if err := z.Close(); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// file returns a Word file whose parts have unusual names and no prefixes.
func file(t *testing.T, body, styles, numbering string) []byte {
	t.Helper()
	return zipped(t, map[string]string{
		"_rels/.rels":              `<Relationships><Relationship Type="x/officeDocument" Target="/Text/Main.xml"/></Relationships>`,
		"text/_rels/main.xml.rels": `<Relationships><Relationship Type="x/styles" Target="s.xml"/><Relationship Type="x/numbering" Target="../n.xml"/></Relationships>`,
		"text/main.xml":            "<document><body>" + body + "<sectPr/></body></document>",
		"text/s.xml":               "<styles>" + styles + "</styles>",
		"n.xml":                    "<numbering>" + numbering + "</numbering>",
	})
}

func read(t *testing.T, docx []byte) []Paragraph {
	t.Helper()
	paragraphs, err := Paragraphs(docx)
	if err != nil {
		t.Fatal(err)
	}
	return paragraphs
}

func TestText(t *testing.T) {
	const gone = `<pPr><rPr><del/></rPr></pPr>`
	r := func(text string) string { return "<r><t>" + text + "</t></r>" }
	del := func(text string) string { return "<del><r><delText>" + text + "</delText></r></del>" }
	p := func(content ...string) string { return "<p>" + strings.Join(content, "") + "</p>" }
	row := func(properties, content string) string {
		return "<tr><trPr>" + properties + "</trPr><tc>" + content + "</tc></tr>"
	}
	for name, tc := range map[string]struct{ body, want string }{
		"tabs and breaks":    {p(`<pPr><tabs><tab/></tabs></pPr><r><br type="page"/><t>a</t><tab/><t>b</t><br/><t>c</t><noBreakHyphen/><softHyphen/></r>`), "a\tb\nc-"},
		"field":              {p(r("claim "), `<r><instrText>REF x</instrText></r>`, r("1")), "claim 1"},
		"wrappers":           {"<sdt><sdtContent>" + p("<hyperlink>", r("a"), "</hyperlink>") + "</sdtContent></sdt>", "a"},
		"hidden text":        {p(`<r><rPr><vanish/></rPr><t>a</t></r><r><rPr><vanish val="0"/></rPr><t>b</t></r>`), "b"},
		"amended by hand":    {p(r("claim "), `<r><rPr><strike/></rPr><t>5</t></r><r><rPr><dstrike/></rPr><t>4</t></r>`, r("1")), "claim 1"},
		"text box":           {p(r("a"), "<r><AlternateContent><Choice><drawing>", p(r("box")), "</drawing></Choice><Fallback>", r("box"), "</Fallback></AlternateContent></r>"), "a"},
		"replaced word":      {p(r("a"), del("b"), "<ins>", r("c"), del("d"), "</ins>"), "ac"},
		"moved words":        {p("<moveFrom>", r("a"), "</moveFrom>", r("b"), "<moveTo>", r("a"), "</moveTo>"), "ba"},
		"deleted paragraph":  {p(r("a")) + p(gone, del("b")) + p(r("c")), "a|c"},
		"joined paragraphs":  {p(gone, r("a")) + "<bookmarkEnd/>" + p(gone, r("b")) + p(r("c")), "abc"},
		"deleted last":       {p(r("a")) + p(gone, del("b")), "a"},
		"text before table":  {p(gone, r("a")) + "<tbl>" + row("", p(r("b"))) + "</tbl>", "a|b"},
		"emptied cell":       {"<tbl>" + row("", p(gone, del("a"))) + "</tbl>" + p(r("b")), "|b"},
		"deleted row":        {"<tbl>" + row("<del/>", p(r("a"))) + row("<ins/>", p(r("b"))) + "</tbl>", "b"},
		"wrapped row":        {"<tbl>" + row("<del/>", p(r("a"))) + "<sdt><sdtContent>" + row("", p(r("b"))) + "</sdtContent></sdt></tbl>", "b"},
		"deleted with table": {p(gone, r("a")) + "<tbl>" + row("<del/>", p(r("b"))) + "</tbl>" + p(r("c")), "ac"},
		"deleted fraction":   {p("<oMath><f><fPr><ctrlPr><del/></ctrlPr></fPr><num>", r("1"), "</num></f>", r("x"), "</oMath>"), "x"},
	} {
		var texts []string
		for _, p := range read(t, file(t, tc.body, "", "")) {
			texts = append(texts, p.Text)
		}
		if got := strings.Join(texts, "|"); got != tc.want {
			t.Errorf("%s: got %q, want %q", name, got, tc.want)
		}
	}
}

func TestStylesAndTables(t *testing.T) {
	got := read(t, file(t,
		`<p><pPr><pStyle val="berschrift1"/><pPrChange><pPr><pStyle val="Old"/></pPr></pPrChange></pPr></p><tbl><tr><tc><p/></tc></tr></tbl>`,
		`<style styleId="berschrift1"><name val="heading 1"/></style>`, ""))
	if diff := cmp.Diff([]Paragraph{{Style: "heading 1"}, {InTable: true}}, got); diff != "" {
		t.Error(diff)
	}
}

func TestLabels(t *testing.T) {
	const styles = `
		<style styleId="Claim"><pPr><numPr><numId val="1"/></numPr></pPr></style>
		<style styleId="Dependent"><basedOn val="Claim"/></style>
		<style styleId="List"><pPr><numPr><numId val="1"/></numPr></pPr></style>
		<style styleId="Loop"><basedOn val="Loop"/></style>`
	const numbering = `
		<abstractNum abstractNumId="0">
			<lvl ilvl="0"><start val="1"/><numFmt val="decimal"/><lvlText val="%1."/></lvl>
			<lvl ilvl="1"><start val="1"/><numFmt val="lowerLetter"/><lvlText val="%1(%2)"/></lvl>
			<lvl ilvl="2"><start val="4"/><numFmt val="upperRoman"/><lvlRestart val="0"/><lvlText val="%3"/></lvl>
			<lvl ilvl="3"><numFmt val="bullet"/><lvlText val="o"/></lvl>
		</abstractNum>
		<abstractNum abstractNumId="1"><lvl ilvl="0"><start val="9"/><numFmt val="decimalZero"/><lvlText val="[00%1]"/></lvl></abstractNum>
		<abstractNum abstractNumId="2"><lvl ilvl="0"><start val="99"/><lvlText val="[%1]"/>
			<AlternateContent><Choice><numFmt val="custom" format="0001, 0002, 0003, ..."/></Choice><Fallback><numFmt val="decimal"/></Fallback></AlternateContent>
		</lvl></abstractNum>
		<abstractNum abstractNumId="3"><numStyleLink val="List"/></abstractNum>
		<num numId="1"><abstractNumId val="0"/></num>
		<num numId="2"><abstractNumId val="0"/></num>
		<num numId="3"><abstractNumId val="0"/><lvlOverride ilvl="0"><startOverride val="1"/></lvlOverride></num>
		<num numId="4"><abstractNumId val="1"/></num>
		<num numId="5"><abstractNumId val="2"/></num>
		<num numId="6"><abstractNumId val="3"/></num>`
	in := func(list, level int) string {
		return fmt.Sprintf(`<numPr><ilvl val="%d"/><numId val="%d"/></numPr>`, level, list)
	}
	steps := []struct{ properties, want string }{
		{in(1, 0), "1."}, {in(1, 1), "1(a)"}, {in(1, 1), "1(b)"}, {in(1, 2), "IV"}, {in(1, 3), "•"},
		{`<pStyle val="Dependent"/>`, "2."}, {in(1, 1), "2(a)"}, {in(1, 2), "V"},
		{`<pStyle val="Claim"/>` + in(0, 0), ""},
		{in(1, 0) + "<rPr><del/></rPr>", "skipped"},
		{in(2, 0), "3."}, {in(6, 0), "4."}, {in(3, 0), "1."}, {in(3, 0), "2."},
		{in(4, 0), "[0009]"}, {in(4, 0), "[0010]"}, {in(5, 0), "[0099]"}, {in(5, 0), "[0100]"},
		{`<pStyle val="Loop"/>`, ""}, {in(7, 0), ""}, {in(1, 8), ""}, {in(1, 9), ""}, {in(1, -1), ""},
	}
	var body strings.Builder
	var got, want []string
	for _, step := range steps {
		body.WriteString("<p><pPr>" + step.properties + "</pPr></p>")
		if step.want != "skipped" {
			want = append(want, step.want)
		}
	}
	for _, p := range read(t, file(t, body.String(), styles, numbering)) {
		got = append(got, p.Label)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestEncodings(t *testing.T) {
	const text = `<?xml version="1.0" encoding="%s"?><w:document xmlns:w="w"><w:body><w:p><w:r><w:t>θ</w:t></w:r></w:p></w:body></w:document>`
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(fmt.Sprintf(text, "UTF-16"))
	if err != nil {
		t.Fatal(err)
	}
	for _, part := range []string{wide, "\ufeff" + fmt.Sprintf(text, "UTF-8")} {
		if got := read(t, zipped(t, map[string]string{"word/document.xml": part})); got[0].Text != "θ" {
			t.Errorf("got %q", got[0].Text)
		}
	}
}

func TestRefusals(t *testing.T) {
	const ole = "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
	whole := file(t, "<p/>", "", "")
	main := func(xml string) []byte { return zipped(t, map[string]string{"word/document.xml": xml}) }
	for name, tc := range map[string]struct {
		file []byte
		want error
	}{
		"empty":       {nil, errNotWord},
		"doc":         {[]byte(ole + "W\x00o\x00r\x00d\x00"), errOldFormat},
		"encrypted":   {[]byte(ole + strings.Join(strings.Split("EncryptedPackage", ""), "\x00")), errEncrypted},
		"cut":         {whole[:len(whole)*2/3], errDamaged},
		"other zip":   {zipped(t, map[string]string{"content.xml": "<a/>"}), errNotWord},
		"spreadsheet": {main("<workbook/>"), errNotWord},
		"cut XML":     {main("<document><body><p>"), errDamaged},
		"deep XML":    {main(strings.Repeat("<a>", 5000) + strings.Repeat("</a>", 5000)), errDamaged},
		"huge XML":    {main(strings.Repeat(" ", int(usual.XML)+1)), usual.exceeded()},
	} {
		if _, err := Paragraphs(tc.file); err == nil || err.Error() != tc.want.Error() {
			t.Errorf("%s: got %v, want %v", name, err, tc.want)
		}
	}
}
