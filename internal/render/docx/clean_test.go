package docx

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"logictree/internal/wordml"
)

const (
	markedSentence = "The controller 106 samples the thermistor 104 at 120 Hz."
	markedRun      = `<w:r><w:t xml:space="preserve">` + markedSentence + `</w:t></w:r>`
)

func mustClean(docx []byte) ([]byte, int) {
	clean, marked, err := Clean(docx)
	return must(clean, err), marked
}

// checkClean fails if a file still has traces of review, or any of secrets.
func checkClean(t *testing.T, docx []byte, secrets ...string) {
	t.Helper()
	checkSound(t, docx)
	traces := regexp.MustCompile(strings.Join(append(secrets, `logictree|_Marked|[/:]comment|w:(ins|del|move\w+|\w+Change|trackRevisions)\b`), "|"))
	a := must(wordml.Open(docx))
	for _, name := range a.Names {
		if found := traces.Find(append([]byte(name), must(a.Read(name))...)); found != nil {
			t.Errorf("%s holds %q", name, found)
		}
	}
}

func replaced(docx []byte, pattern, with string) []byte {
	return edited(docx, func(_, xml string) string { return regexp.MustCompile(pattern).ReplaceAllString(xml, with) })
}

func TestCleanCountsWhatRemains(t *testing.T) {
	file := must(Render(sample()))
	for name, tc := range map[string]struct {
		file []byte
		want int
	}{
		"untouched":            {file, 4},
		"deleted":              {replaced(file, markedRun, ""), 3},
		"all but a full stop":  {replaced(file, markedSentence, ". "), 3},
		"deleted with tracks":  {replaced(file, markedRun, `<w:del w:id="99" w:author="A"><w:r><w:delText>`+markedSentence+`</w:delText></w:r></w:del>`), 3},
		"reworded":             {replaced(file, "at 120 Hz", `</w:t></w:r><w:r><w:t>often`), 4},
		"comments dismissed":   {replaced(file, `<w:comment(Range\w+|Reference) [^>]*>|<w:comment .*</w:comment>`, ""), 4},
		"bookmarks lost":       {replaced(file, `<w:bookmark\w+ [^>]*>`, ""), 4},
		"only somebody else's": {replaced(file, `<w:bookmark\w+ [^>]*>|Unverified:|Knowledge:`, ""), 0},
	} {
		clean, marked := mustClean(tc.file)
		if marked != tc.want {
			t.Errorf("%s: %d marked, want %d", name, marked, tc.want)
		}
		if diff := cmp.Diff(lines(tc.file), lines(clean)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
		if name == "deleted with tracks" {
			checkClean(t, clean, "120 Hz")
		}
	}
}

func TestCleanRemovesWhatWordAdds(t *testing.T) {
	relate := func(kind, target string) string {
		return `<Relationship Id="` + kind + `" Type="http://example.com/` + kind + `" Target="` + target + `"/>`
	}
	list := func(entries string) []byte { return []byte("<Relationships>" + entries + "</Relationships>") }
	const by, secret = ` w:id="90" w:author="Secret"`, `<a>Secret</a>`
	changes := map[string][2]string{
		"_rels/.rels": {"</Rel", relate("core-properties", "docProps/core.xml") + relate("thumbnail", "docProps/t.jpeg") + "</Rel"},
		"word/_rels/document.xml.rels": {"</Rel", relate("people", "people.xml") + relate("commentsExtended", "/word/ex.xml") + relate("image", "media/kept.png") +
			relate("diagramData", "data.xml") + relate("diagramDrawing", "art.xml") + relate("oleObject", "deleted.bin") + relate("hyperlink", "https://example.com/Secret") + "</Rel"},
		contentTypes:        {"</Types", `<Override PartName="/word/people.xml"/></Types`},
		"word/settings.xml": {"<w:defaultTabStop", `<w:attachedTemplate/><w:trackRevisions/><w:defaultTabStop`},
		"word/footer.xml":   {"</w:p>", `<w:del` + by + `><w:r><w:delText>Secret</w:delText></w:r></w:del></w:p>`},
		"word/document.xml": {markedRun, `<w:r><w:drawing r:embed="image" r:dm="diagramData"/></w:r><w:del` + by + `><w:r><w:object r:id="oleObject"/></w:r></w:del>` +
			`<w:moveFromRangeStart` + by + `/><w:moveFrom` + by + `><w:r><w:t>Secret</w:t></w:r></w:moveFrom><w:moveFromRangeEnd/>` +
			`<w:moveTo` + by + `><w:r><w:rPr><w:i/><w:rPrChange` + by + `><w:rPr/></w:rPrChange></w:rPr><w:t>Moved.</w:t></w:r></w:moveTo>`},
	}
	clean, _ := mustClean(edited(must(Render(sample())),
		func(name, xml string) string { return strings.Replace(xml, changes[name][0], changes[name][1], 1) },
		part{"docProps/core.xml", []byte(secret)}, part{"docProps/t.jpeg", []byte(secret)},
		part{"word/people.xml", []byte(secret)}, part{"word/ex.xml", []byte(secret)}, part{"word/deleted.bin", []byte(secret)},
		part{"word/_rels/settings.xml.rels", list(relate("attachedTemplate", "file:///C:/Users/Secret/firm.dotx"))},
		part{"word/_rels/comments.xml.rels", list(relate("image", "media/note.png") + relate("image", "media/kept.png"))},
		part{"word/media/note.png", []byte(secret)}, part{"word/media/kept.png", []byte("picture")},
		part{"word/data.xml", []byte(`<a><b relId="diagramDrawing"/></a>`)}, part{"word/art.xml", []byte("<a/>")},
	))
	checkClean(t, clean, "Secret", "attachedTemplate")
	moved := partOf(clean, "word/document.xml").FindElement("//p/r/rPr/i")
	if a := must(wordml.Open(clean)); moved == nil || textOf(moved.Parent().Parent()) != "Moved." || !a.Has("word/media/kept.png") || !a.Has("word/art.xml") {
		t.Error("the attorney's own work is lost")
	}
	if again, _ := mustClean(clean); !bytes.Equal(again, clean) {
		t.Error("cleaning again changes the file")
	}
}

// withNewFirstClaim returns the sample with a claim typed in, and its fields not updated.
func withNewFirstClaim() []byte {
	return replaced(must(Render(sample())), `What is claimed is:</w:t></w:r></w:p>`,
		`${0}<w:p><w:pPr><w:pStyle w:val="Claim"/></w:pPr><w:r><w:t>A kit.</w:t></w:r></w:p>`)
}

func TestCleanRefreshesClaimReferences(t *testing.T) {
	clean, _ := mustClean(replaced(withNewFirstClaim(), `>2</w:t>`, `>1</w:t>`))
	for _, want := range []string{
		"Claim|3.|The method of claim 2, wherein",
		"Claim|4.|The method of claim 1, further", // as it was typed
	} {
		if !slices.ContainsFunc(lines(clean), func(line string) bool { return strings.HasPrefix(line, want) }) {
			t.Errorf("no paragraph starts %q", want)
		}
	}
}
