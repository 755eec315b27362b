package job

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"logictree/internal/draft"
	"logictree/internal/reading"
)

func TestTheIDFollowsWhatDecidesTheText(t *testing.T) {
	type order struct {
		Job
		text, prompts string
	}
	id := func(change func(*order)) string {
		o := order{text: "A sensor."}
		change(&o)
		path := filepath.Join(t.TempDir(), o.Paper+"paper.md")
		if err := os.WriteFile(path, []byte(o.text), 0o600); err != nil {
			t.Fatal(err)
		}
		document, err := reading.Load(path)
		if err == nil {
			err = o.Identify([]reading.Document{document}, o.prompts)
		}
		if err != nil {
			t.Fatal(err)
		}
		return o.ID
	}
	plain := id(func(*order) {})
	seen := map[string]string{plain: "nothing"}
	for name, change := range map[string]func(*order){
		"source":    func(o *order) { o.text = "A probe." },
		"prompts":   func(o *order) { o.prompts = "2" },
		"model":     func(o *order) { o.Settings.Model = "m" },
		"embedding": func(o *order) { o.Settings.EmbeddingModel = "m" },
		"method":    func(o *order) { o.Settings.Method = draft.Published },
		"ablation":  func(o *order) { o.Settings.Ablate = draft.Ablations[:1] },
		"length":    func(o *order) { o.Settings.Length = 2 },
		"nodes":     func(o *order) { o.Settings.MaxNodes = 2 },
		"depth":     func(o *order) { o.Settings.MaxDepth = 2 },
		"seed":      func(o *order) { o.Settings.Seed = 2 },
		"template":  func(o *order) { o.Form.Style = "Be brief." },
		"previous":  func(o *order) { o.Previous = plain },
	} {
		got := id(change)
		if other, twice := seen[got]; twice {
			t.Errorf("a change of %s and of %s give one id", name, other)
		}
		seen[got] = name
	}
	if id(func(o *order) {
		o.Paper, o.Files, o.Target.Out, o.Batch, o.Created = "other", []string{"other"}, "out", "batch-1", time.Now()
	}) != plain {
		t.Error("names, places or times change the id")
	}
}

func TestABatchListsEachDraftOnce(t *testing.T) {
	b := NewBatch("out", []Member{{ID: "b"}, {Reason: "empty"}, {ID: "a"}, {ID: "b"}})
	if len(b.Drafts) != 2 || b.Drafts[0] != "b" || b.ID != NewBatch("other", []Member{{ID: "b"}, {ID: "a"}}).ID || b.ID == NewBatch("out", nil).ID {
		t.Errorf("got %+v", b)
	}
}
