package workflows_test

import (
	"slices"
	"strings"
	"testing"

	"logictree/activities"
	"logictree/internal/chunk"
	"logictree/internal/corpus"
	"logictree/internal/draft"
	"logictree/internal/modelsim"
	"logictree/internal/simtest"
	"logictree/internal/tree"
	"logictree/internal/vector"
)

// parts says, for each part of the method, whether it shows in a run.
var parts = map[draft.Ablation]func(*rig, *draft.Draft) bool{
	draft.NoTree: func(_ *rig, d *draft.Draft) bool {
		return slices.ContainsFunc(d.Tree, func(n tree.Node) bool { return n.Depth > 1 })
	},
	draft.NoRetrieval: func(r *rig, d *draft.Draft) bool {
		return len(r.ran("Search")) > 0 || slices.ContainsFunc(d.Tree, func(n tree.Node) bool { return !slices.Equal(n.Evidence, d.Tree[0].Evidence) })
	},
	draft.NoChunking: func(r *rig, d *draft.Draft) bool {
		p, err := r.shelf(d.Run.ID).Paper(0).Get(r.Context())
		r.check(err)
		return !slices.EqualFunc(d.Chunks, chunk.Fixed(chunk.Split(p, 0)), func(a, b chunk.Chunk) bool { return a.Text == b.Text })
	},
	draft.NoRefinement:         func(r *rig, _ *draft.Draft) bool { return len(r.ran("Refine")) > 0 },
	draft.NoEvidenceRefinement: func(r *rig, _ *draft.Draft) bool { return r.model.Stats().Tasks["refine"] > 0 },
	draft.NoKnowledgeRefinement: func(r *rig, d *draft.Draft) bool {
		return r.model.Stats().Tasks["explain"] > 0 || d.Tally().Knowledge > 0
	},
	draft.NoReranking: reranked,
	draft.NoBreadth:   func(r *rig, _ *draft.Draft) bool { return len(r.ran("Cluster")) > 0 },
}

// reranked reports whether some node's evidence is not simply the nearest first.
func reranked(r *rig, d *draft.Draft) bool {
	for _, search := range r.ran("Search") {
		for i, node := range search.in.(activities.SearchInput).Wave {
			last := 2.0
			for _, id := range search.out.(activities.SearchResult).Evidence[i] {
				nearness := vector.Cosine(modelsim.Embed(node.Query()), modelsim.Embed(d.Chunks[corpus.Position(id)].Text))
				if nearness > last+1e-3 {
					return true
				}
				last = nearness
			}
		}
	}
	return false
}

// takes lists the parts that cannot run without another.
var takes = map[draft.Ablation][]draft.Ablation{
	draft.NoRefinement: {draft.NoEvidenceRefinement, draft.NoKnowledgeRefinement},
	draft.NoRetrieval:  {draft.NoEvidenceRefinement, draft.NoReranking},
}

func TestAnAblationRemovesItsPartAndNoOther(t *testing.T) {
	for _, method := range []draft.Pipeline{draft.Full, draft.Published} {
		for _, ablation := range append([]draft.Ablation{"none"}, draft.Ablations...) {
			t.Run(string(method)+"/"+string(ablation), func(t *testing.T) {
				t.Parallel()
				r, settings := newRig(t), defaults()
				settings.Method, settings.Ablate = method, []draft.Ablation{ablation}
				r.model.Set(simtest.Habit{Edit: simtest.LeaveOpen})
				d := r.draft(example, settings)
				wantRules(t, d)
				for _, part := range draft.Ablations {
					want := part != ablation && !slices.Contains(takes[ablation], part)
					if got := parts[part](r, d); got != want {
						t.Errorf("%s is at work: %t, want %t", part, got, want)
					}
				}
			})
		}
	}
}

func TestOnlyTheFullMethodRewritesAndOnlyOnce(t *testing.T) {
	for _, method := range []draft.Pipeline{draft.Full, draft.Published} {
		r, settings := newRig(t), defaults()
		settings.Method = method
		r.model.Set(simtest.Habit{Edit: simtest.Say("The light source is an infrared diode that emits at 940 nm.")})
		d := r.draft(example, settings)

		rewritten := map[string]bool{}
		for _, s := range r.ran("Rewrite") {
			id := s.in.(activities.PassageInput).Passage
			if rewritten[id] {
				t.Errorf("%s: %s was rewritten twice", method, id)
			}
			rewritten[id] = true
		}
		if full := method == draft.Full; len(rewritten) > 0 != full || len(d.Claims) > 0 != full {
			t.Errorf("%s: %d passages were rewritten, and there are %d claims", method, len(rewritten), len(d.Claims))
		}
		if !slices.ContainsFunc(slices.Collect(d.Sentences()), func(s *draft.Sentence) bool {
			return strings.Contains(s.Text, "940 nm") && s.Status == draft.Unverified
		}) {
			t.Errorf("%s: the invented sentence is not there as unverified", method)
		}
	}
}

// runOn has every answer to some tasks cut off, with a sentence of its own in it.
func runOn(tasks ...string) simtest.Habit {
	return simtest.Habit{Edit: func(call simtest.Call, a *simtest.Answer) {
		if slices.Contains(tasks, call.Task) {
			*a = simtest.Answer{Text: `{"paragraphs":[{"source":"c1","sentences":["The sensor runs on and on.",`, Cut: true}
		}
	}}
}

func TestAPassageThatDefeatsTheModelIsCopiedFromTheSource(t *testing.T) {
	for _, task := range []string{"background", "summary", "detail", "example"} {
		r := newRig(t)
		r.model.Set(runOn(task))
		d := r.draft(example, defaults())
		wantSound(t, d)
		if d.Tally().Copied == 0 {
			t.Errorf("%s: nothing was copied", task)
		}
		for s := range d.Sentences() {
			if strings.Contains(s.Text, "on and on") || s.Copied && s.Status != draft.Supported {
				t.Errorf("%s: %+v", task, s)
			}
		}
	}
}

func TestCopyingDoesNotHideAModelThatCannotWrite(t *testing.T) {
	for _, c := range []struct {
		method draft.Pipeline
		tasks  []string
		want   string
	}{
		{draft.Full, []string{"background", "summary", "detail", "example"}, "no usable sentence"},
		{draft.Full, []string{"claims"}, `no usable answer to "claims"`},
		{draft.Published, []string{"background"}, `no usable answer to "background"`},
	} {
		r, settings := newRig(t), defaults()
		settings.Method = c.method
		r.model.Set(runOn(c.tasks...))
		if _, err := r.try(r.order(example, settings)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s without %v: got %v", c.method, c.tasks, err)
		}
	}
}

func TestTheTreeKeepsToTheUsersLimits(t *testing.T) {
	for _, limit := range []tree.Budget{{Nodes: 2, Depth: 3}, {Nodes: 7, Depth: 3}, {Nodes: 64, Depth: 1}, {Nodes: 64, Depth: 2}} {
		settings := defaults()
		settings.MaxNodes, settings.MaxDepth, settings.Length = limit.Nodes, limit.Depth, 16_000
		wantRules(t, newRig(t).draft(example, settings))
	}
}

func TestASecondRunPaysForNothing(t *testing.T) {
	r := newRig(t)
	first := r.draft(example, defaults())
	if calls := len(r.model.Calls()); first.Usage.Calls != calls {
		t.Errorf("the draft counts %d calls, and the model %d", first.Usage.Calls, calls)
	}
	second := r.draft(example, defaults())
	if calls := len(r.model.Calls()); calls != first.Usage.Calls || second.Usage != first.Usage {
		t.Errorf("after %d calls, the usage is %+v and then %+v", calls, first.Usage, second.Usage)
	}
}
