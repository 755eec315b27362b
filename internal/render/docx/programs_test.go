package docx

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"logictree/internal/draft"
	"logictree/internal/prose"
	"logictree/internal/testenv"
	"logictree/internal/wordml"
)

// libreOffice opens a file and saves it in a format.
func libreOffice(t *testing.T, docx []byte, format string) []byte {
	t.Helper()
	dir := t.TempDir()
	in := filepath.Join(dir, "draft.docx")
	if err := os.WriteFile(in, docx, 0o600); err != nil {
		t.Fatal(err)
	}
	out, err := exec.Command(testenv.Program(t, "soffice"), "-env:UserInstallation=file://"+filepath.Join(dir, "profile"),
		"--headless", "--convert-to", format, "--outdir", filepath.Join(dir, "out"), in).CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return must(os.ReadFile(filepath.Join(dir, "out", "draft."+format)))
}

// secondVersion drops a marked sentence and a paragraph, and adds a first claim.
func secondVersion() *draft.Draft {
	d := sample()
	drift := &d.Sections[6].Paragraphs[0]
	drift.Sentences = slices.Delete(drift.Sentences, 1, 2)
	d.Sections[3].Paragraphs = d.Sections[3].Paragraphs[1:]
	d.Claims = slices.Insert(d.Claims, 0, draft.Claim{Text: "A kit."})
	for i := range d.Claims {
		d.Claims[i].Number = i + 1
		d.Claims[i].Text = strings.NewReplacer("claim 1", "claim 2", "claim 2", "claim 3").Replace(d.Claims[i].Text)
	}
	return d
}

func TestLibreOfficeRenumbers(t *testing.T) {
	command := exec.Command(testenv.Program(t, "pdftotext"), "-layout", "-", "-")
	command.Stdin = bytes.NewReader(libreOffice(t, withNewFirstClaim(), "pdf"))
	text := prose.Line(string(must(command.Output())))
	for _, want := range []string{"[0012] The embodiments", "1. A kit.", "4. The method of claim 3, further"} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in\n%s", want, text)
		}
	}
}

func TestCleanAfterLibreOffice(t *testing.T) {
	clean, marked := mustClean(libreOffice(t, must(Redline(sample(), secondVersion())), "docx"))
	checkClean(t, clean, "120 Hz", "block diagram", "LibreOffice")
	if marked != 3 {
		t.Errorf("%d marked sentences, want 3", marked)
	}
	want := must(wordml.Paragraphs(must(Render(secondVersion()))))
	if diff := cmp.Diff(want, must(wordml.Paragraphs(clean)), cmp.Transformer("fold", strings.ToLower)); diff != "" {
		t.Error(diff)
	}
}

func TestPandocAcceptsAndRejects(t *testing.T) {
	words := func(docx []byte, changes string) []string {
		command := exec.Command(testenv.Program(t, "pandoc"), "--from=docx", "--to=plain", "--track-changes="+changes)
		command.Stdin = bytes.NewReader(docx)
		// Pandoc keeps the number of a list item that is gone.
		return slices.DeleteFunc(strings.Fields(string(must(command.Output()))), func(word string) bool {
			return strings.Trim(word, "()0123456789") == "."
		})
	}
	redline := must(Redline(sample(), secondVersion()))
	for changes, d := range map[string]*draft.Draft{"accept": secondVersion(), "reject": sample()} {
		if diff := cmp.Diff(words(must(Render(d)), changes), words(redline, changes)); diff != "" {
			t.Errorf("%s: %s", changes, diff)
		}
	}
}
