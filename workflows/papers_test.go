package workflows_test

import (
	"flag"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"logictree/internal/draft"
	"logictree/internal/proofread"
	"logictree/internal/render"
	"logictree/internal/testenv"
	"logictree/internal/tree"
)

var allPapers = flag.Bool("all-papers", false, "draft every published paper, and not only every tenth")

func TestTheExample(t *testing.T) { wantSound(t, newRig(t).draft(example, defaults())) }

func TestPublishedPapers(t *testing.T) {
	for i, path := range testenv.Data(t, "pap2pat/*/paper.json") {
		if i%10 != 0 && !*allPapers {
			continue
		}
		t.Run(filepath.Base(filepath.Dir(path)), func(t *testing.T) {
			t.Parallel()
			r := newRig(t)
			d, err := r.try(r.order(path, defaults()))
			if err != nil && strings.Contains(err.Error(), "too little text") {
				t.Skip(err)
			}
			r.check(err)
			tally := d.Tally()
			t.Logf("%d nodes, %d calls, %d of %d technical chunks cited, %d sentences supported, %d unverified",
				len(d.Tree), d.Usage.Calls, tally.Used, tally.Technical, tally.Supported, tally.Unverified)
			wantSound(t, d)
		})
	}
}

// wantSound holds a draft at the default settings to all that we promise of one.
func wantSound(t *testing.T, d *draft.Draft) {
	t.Helper()
	wantRules(t, d)
	if tally := d.Tally(); 100*tally.Used < 95*tally.Technical {
		t.Errorf("only %d of %d technical chunks are cited", tally.Used, tally.Technical)
	}
	said, detailed := map[string]bool{}, false
	for _, section := range d.Sections {
		// The Examples are a part of the Detailed Description.
		if detailed = detailed || section.Title == "DETAILED DESCRIPTION"; !detailed {
			continue
		}
		for _, p := range section.Paragraphs {
			for _, s := range p.Sentences {
				if said[s.Text] {
					t.Errorf("said twice: %s", s.Text)
				}
				said[s.Text] = true
			}
		}
	}
	if len(said) == 0 || len(d.Claims) == 0 {
		t.Errorf("%d sentences of detail, and %d claims", len(said), len(d.Claims))
	}
	files, err := render.Files(d, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"draft.json", "draft.md", render.Word} {
		application, err := proofread.Read(name, files[name])
		if err != nil {
			t.Fatal(err)
		}
		for _, f := range proofread.Check(application) {
			if f.Severity == draft.Error {
				t.Errorf("check %s: the first error is %+v", name, f)
				break
			}
		}
	}
}

// wantRules holds any draft to the tree's rules, and its quotes to the source.
func wantRules(t *testing.T, d *draft.Draft) {
	t.Helper()
	chunks := map[string]string{}
	for _, c := range d.Chunks {
		chunks[c.ID] = c.Text
	}
	if len(d.Tree) < 2 || len(d.Tree) > d.Settings.MaxNodes {
		t.Errorf("the tree has %d nodes", len(d.Tree))
	}
	for i, n := range d.Tree {
		earlier := d.Tree[:i]
		parent := slices.IndexFunc(earlier, func(p tree.Node) bool { return p.ID == n.Parent })
		for fault, found := range map[string]bool{
			"is not a root":             i == 0 && (n.Parent != "" || n.Depth != 0),
			"is not under its parent":   i > 0 && (parent < 0 || earlier[parent].Depth != n.Depth-1),
			"is under a skipped node":   parent >= 0 && earlier[parent].Skipped,
			"is not breadth first":      i > 0 && earlier[i-1].Depth > n.Depth,
			"is too deep":               n.Depth > d.Settings.MaxDepth,
			"has another's id":          slices.ContainsFunc(earlier, func(p tree.Node) bool { return p.ID == n.ID }),
			"lacks a title or a text":   n.Title == "" || n.Text == "",
			"was not refined":           len(n.Vague) > 0,
			"has no evidence, or false": len(n.Evidence) == 0 || slices.ContainsFunc(n.Evidence, func(id string) bool { return chunks[id] == "" }),
		} {
			if found {
				t.Errorf("node %s %s", n.ID, fault)
			}
		}
	}
	for s := range d.Sentences() {
		if s.Status == draft.Supported && len(s.Support) == 0 {
			t.Errorf("supported by nothing: %s", s.Text)
		}
		for _, support := range s.Support {
			if support.Quote == "" || !strings.Contains(chunks[support.Chunk], support.Quote) {
				t.Errorf("%s does not say %q", support.Chunk, support.Quote)
			}
		}
	}
}
