package e2e

import (
	"archive/zip"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

// contract is the least that draft.json holds. Other programs read it.
const contract = `{"format": 1, "title": "", "abstract": "",
 "chunks": [{"id": "", "text": "", "kind": "own"}],
 "tree": [{"id": "", "parent": "", "depth": 0, "title": "", "text": "", "evidence": ["chunk id"]}],
 "sections": [{"title": "", "level": 1, "paragraphs": [
   {"sentences": [{"text": "", "status": "supported", "support": [{"chunk": "chunk id", "quote": ""}]}]}]}],
 "claims": [{"number": 1, "text": ""}],
 "questions": [{"text": ""}],
 "usage": {"calls": 0, "input_tokens": 0, "output_tokens": 0},
 "run": {"id": "", "seconds": 0}}`

func TestTheFilesOfADraft(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.run("draft", "paper.pdf")
	u.wantShape("draft.json", u.parse([]byte(contract)), u.parse(u.read("drafts/paper/draft.json")))

	d, stats := u.draft("drafts/paper"), u.model.Stats()
	if d.Format != 1 || d.Title == "" || d.Abstract == "" || len(d.Claims) == 0 || d.Tally().Supported == 0 {
		t.Errorf("format %d, title %q, abstract %q, %d claims, %+v", d.Format, d.Title, d.Abstract, len(d.Claims), d.Tally())
	}
	if d.Usage.Calls != stats.Calls || d.Usage.InputTokens != stats.InputTokens || d.Usage.OutputTokens != stats.OutputTokens {
		t.Errorf("the usage is %+v, and the model's own %+v", d.Usage, stats)
	}
	for s := range d.Sentences() {
		for _, support := range s.Support {
			if support.File != "paper.pdf" || support.Page < 1 {
				t.Errorf("%q cites page %d of %q", s.Text, support.Page, support.File)
			}
		}
	}
	for _, dir := range []string{"drafts", "home"} {
		u.check(filepath.Walk(u.path(dir), func(path string, info fs.FileInfo, err error) error {
			if err == nil && info.Mode().Perm()&0o077 != 0 {
				t.Errorf("%s is open to others: %s", path, info.Mode())
			}
			return err
		}))
	}
}

// The stores were recorded from earlier builds, by TestRecord.
func TestEarlierStoresStillOpen(t *testing.T) {
	t.Parallel()
	stores, _ := filepath.Glob("testdata/stores/*.zip") // the pattern is valid
	if len(stores) == 0 {
		t.Fatal("no store is recorded")
	}
	for _, path := range stores {
		t.Run(filepath.Base(path), func(t *testing.T) {
			u := newUser(t)
			u.env = append(u.env, recordedKey)
			archive, err := zip.OpenReader(path)
			u.check(err)
			defer archive.Close()
			u.check(os.CopyFS(u.path("home/store"), archive))
			then, err := os.ReadFile(strings.TrimSuffix(path, ".zip") + ".json")
			u.check(err)
			u.write("then.json", then)

			u.run("check", "then.json")
			u.run("export", "--all", "--clean", "--out", "now")
			u.wantKept("draft.json", u.parse(then), u.parse(u.read("now/paper/draft.json")))
			u.write("note.txt", []byte(note))
			u.run("revise", "now/paper", "--with", "note.txt")
			if !strings.Contains(string(u.read("now/paper/draft.md")), "fluorosilicone") {
				t.Error("the revision lacks the note")
			}
		})
	}
}

// parse reads JSON without our types, which would hide a change in them.
func (u *user) parse(data []byte) (value any) {
	u.check(json.Unmarshal(data, &value))
	return value
}

// wantShape checks that got has the keys of want, with values of the same types.
func (u *user) wantShape(at string, want, got any) {
	if reflect.TypeOf(want) != reflect.TypeOf(got) {
		u.Errorf("%s is %T, want %T", at, got, want)
		return
	}
	switch want := want.(type) {
	case map[string]any:
		for key := range want {
			u.wantShape(at+"."+key, want[key], got.(map[string]any)[key])
		}
	case []any:
		for i, item := range got.([]any) {
			u.wantShape(fmt.Sprintf("%s[%d]", at, i), want[0], item)
		}
	}
}

// wantKept checks that got has all that want has. It may have more keys.
func (u *user) wantKept(at string, want, got any) {
	wantObject, isObject := want.(map[string]any)
	gotObject, _ := got.(map[string]any)
	wantList, _ := want.([]any)
	gotList, _ := got.([]any)
	switch {
	case isObject:
		for key := range wantObject {
			u.wantKept(at+"."+key, wantObject[key], gotObject[key])
		}
	case len(wantList) > 0 && len(wantList) == len(gotList):
		for i := range wantList {
			u.wantKept(fmt.Sprintf("%s[%d]", at, i), wantList[i], gotList[i])
		}
	case !reflect.DeepEqual(want, got):
		u.Errorf("%s is %v, and was %v", at, got, want)
	}
}
