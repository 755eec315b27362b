package reading

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"codeberg.org/go-pdf/fpdf"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/text/encoding/unicode"

	"logictree/internal/paper"
	"logictree/internal/reading/mupdf"
	"logictree/internal/reading/page"
	"logictree/internal/testenv"
)

func TestMain(m *testing.M) {
	ServeChild()
	os.Exit(m.Run())
}

const examplePDF, exampleMarkdown = "../../examples/paper.pdf", "../../examples/paper.md"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func save(t *testing.T, dir, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, data, 0o600)); err != nil {
		t.Fatal(err)
	}
	return path
}

func tryPath(t *testing.T, path string) (paper.Paper, error) {
	doc, err := Load(path)
	if err != nil {
		return paper.Paper{}, err
	}
	return Parse(t.Context(), doc)
}

func readPath(t *testing.T, path string) paper.Paper {
	t.Helper()
	p, err := tryPath(t, path)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func wantFault(t *testing.T, path, cause string) {
	t.Helper()
	_, err := tryPath(t, path)
	if _, ok := errors.AsType[*Error](err); !ok || !strings.Contains(err.Error(), cause) || strings.Contains(err.Error(), filepath.Base(path)) {
		t.Errorf("%s: got %v, want an *Error that says %q and does not name the file", filepath.Base(path), err, cause)
	}
}

func pdfOf(draw func(*fpdf.Fpdf)) []byte {
	f := fpdf.New("P", "pt", "A4", "")
	f.SetFont("Times", "", 10)
	draw(f)
	var out bytes.Buffer
	return must(&out, f.Output(&out)).Bytes()
}

func pngOf(picture image.Image) []byte {
	var out bytes.Buffer
	return must(&out, png.Encode(&out, picture)).Bytes()
}

func TestPDFAndMarkdownGiveTheSamePaper(t *testing.T) {
	fromPDF, fromMarkdown := readPath(t, examplePDF), readPath(t, exampleMarkdown)
	paging := cmp.Options{
		cmpopts.IgnoreFields(paper.Paper{}, "AbstractPage", "Authors", "Declarations"),
		cmpopts.IgnoreFields(paper.Section{}, "Pages", "Turns"),
		cmpopts.IgnoreFields(paper.Exhibit{}, "Page"),
	}
	if diff := cmp.Diff(fromMarkdown, fromPDF, paging); diff != "" {
		t.Error(diff)
	}
	if len(fromPDF.Sections) != 5 || len(fromPDF.References) != 3 || fromPDF.Date != "2025-03-14" || fromPDF.Sections[3].Pages[0] != 2 {
		t.Errorf("read %+v", fromPDF)
	}
}

func TestPrintedJSONReadsBack(t *testing.T) {
	want := readPath(t, examplePDF)
	data := must(json.Marshal(want))
	if bytes.Contains(data, []byte("null")) {
		t.Errorf("JSON has a null: %s", data)
	}
	if diff := cmp.Diff(want, readPath(t, save(t, t.TempDir(), "p.json", data))); diff != "" {
		t.Error(diff)
	}
}

func TestEncodingsGiveOneDocument(t *testing.T) {
	text := must(os.ReadFile(exampleMarkdown))
	for name, data := range map[string][]byte{
		"bom":    append([]byte("\ufeff"), text...),
		"crlf":   bytes.ReplaceAll(text, []byte("\n"), []byte("\r\n")),
		"utf-16": must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(text)),
	} {
		if got := must(Load(save(t, t.TempDir(), "p.MD", data))); !cmp.Equal(got, must(Load(exampleMarkdown))) {
			t.Errorf("%s gives another document", name)
		}
	}
}

func TestBadFiles(t *testing.T) {
	whole, dir := must(os.ReadFile(examplePDF)), t.TempDir()
	holed := bytes.Clone(whole)
	clear(holed[bytes.Index(holed, []byte("stream\n"))+200:][:400])
	for _, c := range []struct {
		name, cause string
		data        []byte
	}{
		{"a.pdf", "empty", nil},
		{"b.pdf", "cut short", whole[:len(whole)*6/10]},
		{"c.pdf", "cut short", whole[:len(whole)-100]},
		{"d.pdf", "page 1 of the PDF is damaged", holed},
		{"e.pdf", "web page", []byte("<!DOCTYPE html><title>Sign in</title>")},
		{"f.pdf", "not a PDF", []byte("plain words")},
		{"g.pdf", "password", pdfOf(func(f *fpdf.Fpdf) { f.SetProtection(0, "user", "owner"); f.AddPage() })},
		{"h.pdf", "limit is 3000", pdfOf(func(f *fpdf.Fpdf) {
			for range 3001 {
				f.AddPage()
			}
		})},
		{"i.docx", "cut short", []byte("PK\x03\x04 and no more")},
		{"j.docx", "password", []byte("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1")},
		{"k.txt", "not Unicode", []byte("5 \xb5m")},
		{"l.txt", "not Unicode", []byte("\ufeff5 \xb5m")},
		{"m.json", "line 2", []byte("{\n\"title\": ")},
		{"n.json", "not a paper", []byte(`{"name": "x"}`)},
		{"o.xml", "cut short", []byte("<article><body><p>Half")},
		{"p.xml", "not a JATS", []byte("<project/>")},
		{"q.tex", "cut short", []byte(`\begin{document} Half`)},
		{"r.md", "no text", []byte("<!-- nothing -->")},
		{"s.odt", "kind of file", []byte("x")},
	} {
		wantFault(t, save(t, dir, c.name, c.data), c.cause)
	}
	huge := save(t, dir, "huge.pdf", whole)
	must(0, os.Truncate(huge, maxBytes+1))
	wantFault(t, huge, "limit of 256 MiB")
	wantFault(t, filepath.Join(dir, "missing.pdf"), "no such file")
	wantFault(t, dir, "folder")
}

func TestCancellationIsNoFaultOfTheDocument(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Parse(ctx, must(Load(examplePDF))); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestOnlyTheFilesOwnFolderIsRead(t *testing.T) {
	dir, picture := t.TempDir(), pngOf(image.NewGray(image.Rect(0, 0, 20, 20)))
	outside := save(t, dir, "outside.png", picture)
	save(t, dir, "outside.tex", []byte("secret"))
	save(t, dir, "paper/art/a b.png", picture)
	must(0, os.Symlink(outside, filepath.Join(dir, "paper/link.png")))

	path := save(t, dir, "paper/p.md", []byte("![In](art/a%20b.png)\n\n![Up](../outside.png)\n\n![Link](link.png)\n\n![Root]("+outside+")\n"))
	doc := must(Load(path))
	must(0, os.RemoveAll(filepath.Join(dir, "paper/art"))) // Parse must need no file
	taken := map[string]bool{}
	for _, f := range must(Parse(t.Context(), doc)).Figures {
		taken[f.Caption] = f.PNG != nil
	}
	if diff := cmp.Diff(map[string]bool{"In": true, "Up": false, "Link": false, "Root": false}, taken); diff != "" {
		t.Error(diff)
	}
	wantFault(t, save(t, dir, "paper/up.tex", []byte(`\input{../outside}`)), "outside the paper's folder")
	wantFault(t, save(t, dir, "paper/loop.tex", []byte(`\input{loop}\input{loop}\input{loop}`)), "includes itself")
}

func TestLaTeX(t *testing.T) {
	dir := t.TempDir()
	save(t, dir, "parts/design.tex", []byte(`\section{Design} It holds $10^{-3}$ mol of \chem{NaCl} \cite{old}.`))
	path := save(t, dir, "p.tex", []byte("\\documentclass{article}\\title{A cell}\\date{\\today}\n\\begin{document}\\maketitle\n"+
		"\\begin{abstract}It is new.\\end{abstract}\n% \\input{gone}\n\\input{parts/design}\n\\end{document}"))
	t.Run("without pandoc", func(t *testing.T) {
		t.Setenv("PATH", "")
		wantFault(t, path, "needs pandoc")
	})
	testenv.Program(t, "pandoc")
	want := paper.Paper{Title: "A cell", Abstract: "It is new.", Sections: []paper.Section{{Title: "Design", Paragraphs: []string{"It holds 10⁻³ mol of NaCl [1]."}}}}
	if diff := cmp.Diff(want, readPath(t, path), cmpopts.EquateEmpty()); diff != "" {
		t.Error(diff)
	}
}

func TestImportedFilesAreFoundInTheirFolder(t *testing.T) {
	dir := t.TempDir()
	save(t, dir, "parts/a.tex", []byte(`one \input{b}\subimport{more/}{c}`))
	save(t, dir, "parts/b.tex", []byte("two"))
	save(t, dir, "parts/more/c.tex", []byte("three"))
	if got := must(Load(save(t, dir, "p.tex", []byte(`\import{parts/}{a}`)))); string(got.Data) != "one two\nthree\n" {
		t.Errorf("got %q", got.Data)
	}
}

func TestAnswersWithAPictureAreStillAsTyped(t *testing.T) {
	const text = "Answer: see ![it](a.png)"
	dir := t.TempDir()
	save(t, dir, "a.png", pngOf(image.NewGray(image.Rect(0, 0, 20, 20))))
	if got, ok := must(Load(save(t, dir, "q.md", []byte(text)))).Typed(); !ok || got != text {
		t.Errorf("got %q, %v", got, ok)
	}
}

func TestFigureIsCutOut(t *testing.T) {
	p := readPath(t, save(t, t.TempDir(), "p.pdf", pdfOf(func(f *fpdf.Fpdf) {
		f.AddPage()
		f.MultiCell(0, 12, strings.Repeat("The pump lifts the water into the upper tank. ", 12), "", "J", false)
		f.SetFillColor(255, 0, 0)
		f.Rect(100, 150, 288, 144, "F")
		f.Text(100, 315, "Figure 1: The pump.")
	})))
	if len(p.Figures) != 1 || p.Figures[0].Caption != "The pump." {
		t.Fatalf("figures: %+v", p.Figures)
	}
	picture := must(png.Decode(bytes.NewReader(p.Figures[0].PNG)))
	if r, g, _, _ := picture.At(10, 10).RGBA(); r != 0xffff || g != 0 || picture.Bounds().Dx()/20 != 30 || picture.Bounds().Dy()/20 != 15 {
		t.Errorf("got a picture of %v with %v in its corner, want the red box at 150 dpi", picture.Bounds(), picture.At(10, 10))
	}
}

func TestScannedPageAmongOthers(t *testing.T) {
	source := must(mupdf.Open(must(os.ReadFile(examplePDF))))
	defer source.Close()
	scan := pngOf(must(source.Draw(1, page.Rect{X1: 595, Y1: 842}, 200.0/72)))
	path := save(t, t.TempDir(), "p.pdf", pdfOf(func(f *fpdf.Fpdf) {
		f.AddPage()
		f.MultiCell(0, 12, strings.Repeat("This page has text of its own. ", 60), "", "J", false)
		f.AddPage()
		f.RegisterImageOptionsReader("scan", fpdf.ImageOptions{ImageType: "png"}, bytes.NewReader(scan))
		f.Image("scan", 0, 0, 595, 842, false, "png", 0, "")
	}))
	t.Run("without Tesseract", func(t *testing.T) {
		t.Setenv("PATH", "")
		wantFault(t, path, "page 2 is scanned, and reading it needs Tesseract")
	})
	testenv.Program(t, "tesseract")
	text := readPath(t, path).Markdown()
	for _, want := range []string{"text of its own", "## 4. Results", "We moored three sensors side by side in a lowland river for 90 days"} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is missing from:\n%s", want, text)
		}
	}
}
