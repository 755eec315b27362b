package folder

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"logictree/internal/private"
)

type files = map[string]string

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func put(t *testing.T, dir string, content files) {
	for name, text := range content {
		check(t, private.WriteFile(filepath.Join(dir, name), []byte(text)))
	}
}

// want compares all that is under dir, but for our hidden records.
func want(t *testing.T, dir string, content files) {
	t.Helper()
	got := files{}
	check(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		got[name] = string(data)
		return err
	}))
	if diff := cmp.Diff(content, got); diff != "" {
		t.Error(diff)
	}
}

func deliver(t *testing.T, out, paper, id string, content files, earlier ...string) Receipt {
	t.Helper()
	target, err := TargetFor(out, paper)
	check(t, err)
	d := Delivery{ID: id, Earlier: earlier, Files: map[string][]byte{}}
	for name, text := range content {
		d.Files[name] = []byte(text)
	}
	receipt, err := target.Write(d)
	check(t, err)
	return receipt
}

func TestEachPaperGetsAFolderOfItsOwn(t *testing.T) {
	out := t.TempDir()
	put(t, out, files{"paper/notes.txt": "mine"})
	for range 2 {
		deliver(t, out, "a/paper.pdf", "1", files{"draft.md": "a"})
		deliver(t, out, "b/paper.pdf", "2", files{"draft.md": "b"})
		deliver(t, out, "...pdf", "3", files{"draft.md": "c"})
	}
	want(t, out, files{"paper/notes.txt": "mine", "paper-2/draft.md": "a", "paper-3/draft.md": "b", "draft/draft.md": "c"})
}

func TestAnEditedFileIsNeverOverwritten(t *testing.T) {
	out := t.TempDir()
	dir := deliver(t, out, "p.pdf", "1", files{"a.md": "a1", "b.md": "b1"}).Dir
	put(t, dir, files{"a.md": "edited"})
	deliver(t, out, "p.pdf", "1", files{"a.md": "a1", "b.md": "b1"})
	want(t, dir, files{"a.md": "edited", "b.md": "b1"})

	for range 2 {
		if r := deliver(t, out, "p.pdf", "2", files{"a.md": "a2", "b.md": "b2"}, "1"); r.Beside["a.md"] != "a-2.md" {
			t.Errorf("got %+v", r)
		}
		want(t, dir, files{"a.md": "edited", "a-2.md": "a2", "b.md": "b2", "earlier/1/b.md": "b1"})
	}

	put(t, dir, files{"a-2.md": "edited too"})
	deliver(t, out, "p.pdf", "3", files{"a.md": "a3", "b.md": "b3"}, "1", "2")
	latest := files{"a.md": "edited", "a-2.md": "edited too", "a-3.md": "a3", "b.md": "b3", "earlier/1/b.md": "b1", "earlier/2/b.md": "b2"}
	want(t, dir, latest)

	if r := deliver(t, out, "p.pdf", "1", files{"a.md": "a1", "b.md": "b1"}); !r.Superseded {
		t.Errorf("got %+v", r)
	}
	want(t, dir, latest)
}

func TestAFolderIsWholeWithAllItsFiles(t *testing.T) {
	out := t.TempDir()
	dir := deliver(t, out, "p.pdf", "1", files{"a.md": "a", "b.md": "b"}).Dir
	whole := func(id string) bool { m, _ := Read(dir); return m.Whole(dir, id) }
	if !whole("1") || whole("2") {
		t.Error("it is not whole for its own draft alone")
	}
	check(t, os.Remove(filepath.Join(dir, "b.md")))
	if whole("1") {
		t.Error("it is whole without a file")
	}
	deliver(t, out, "p.pdf", "1", files{"a.md": "a", "b.md": "b"})
	want(t, dir, files{"a.md": "a", "b.md": "b"})
}

func TestKeep(t *testing.T) {
	dir := t.TempDir()
	keep := func(text string) { _, err := Keep(dir, "s.csv", []byte(text)); check(t, err) }
	keep("1")
	keep("2")
	want(t, dir, files{"s.csv": "2"})
	put(t, dir, files{"s.csv": "edited"})
	keep("3")
	keep("4")
	want(t, dir, files{"s.csv": "edited", "s-2.csv": "4"})
	put(t, dir, files{"s-2.csv": "edited too"})
	keep("4")
	want(t, dir, files{"s.csv": "edited", "s-2.csv": "edited too", "s-3.csv": "4"})
}

func TestAKeptFileGoesWithItsDraft(t *testing.T) {
	out := t.TempDir()
	dir := deliver(t, out, "p.pdf", "1", files{"a.md": "a1"}).Dir
	_, err := Keep(dir, "filing.md", []byte("f1"))
	check(t, err)
	deliver(t, out, "p.pdf", "1", files{"a.md": "a1"})
	want(t, dir, files{"a.md": "a1", "filing.md": "f1"})
	deliver(t, out, "p.pdf", "2", files{"a.md": "a2"}, "1")
	want(t, dir, files{"a.md": "a2", "earlier/1/a.md": "a1", "earlier/1/filing.md": "f1"})
}

func TestADraftFindsItsOwnFile(t *testing.T) {
	out := t.TempDir()
	for _, c := range []struct{ id, text, own string }{{"1", "x", "t.md"}, {"2", "x", "t.md"}, {"3", "y", "t-2.md"}, {"4", "y", "t-2.md"}} {
		dir := deliver(t, out, "p.pdf", c.id, files{"t.md": c.text}).Dir
		m, _ := Read(dir)
		if own, _ := m.Own("t.md", c.id); own != c.own {
			t.Errorf("draft %s has %q, want %s", c.id, own, c.own)
		}
		put(t, dir, files{c.own: "edited"})
	}
}

func TestARevisedDraftKeepsItsFolderWhenThePaperMoves(t *testing.T) {
	out := t.TempDir()
	deliver(t, out, "old/p.pdf", "2", files{"a.md": "a2"}, "1")
	deliver(t, out, "new/p.pdf", "1", files{"a.md": "a1"})
	want(t, out, files{"p/a.md": "a2"})
}

func TestPapers(t *testing.T) {
	t.Chdir(t.TempDir())
	put(t, "in", files{
		"a.pdf": "", "a.with/1.xyz": "", "a.with/.DS_Store": "", "sub/b.pdf": "", "sub/b.pdf.with/2.pdf": "",
		"c.png": "", ".d.pdf": "", "~$e.pdf": "", ".git/f.pdf": "", "__MACOSX/g.pdf": "",
		"old.DOC": "", "typo.with/3.pdf": "",
	})
	check(t, os.Symlink("sub", "in/link"))
	deliver(t, "in/drafts", "a.pdf", "1", files{"drawings.pdf": ""})
	got, missed, err := Papers([]string{"in", "./in/a.pdf", "in/a.with/"}, func(name string) bool { return filepath.Ext(name) == ".pdf" })
	check(t, err)
	if diff := cmp.Diff([][]string{{"in/a.pdf", "in/a.with/1.xyz"}, {"in/sub/b.pdf", "in/sub/b.pdf.with/2.pdf"}}, got); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff([]string{"in/link", "in/old.DOC", "in/typo.with"}, missed); diff != "" {
		t.Error(diff)
	}
	if got, _, err := Papers([]string{"in/drafts/a"}, func(string) bool { return true }); err == nil {
		t.Errorf("a draft's own folder holds the papers %v", got)
	}
}
