package workflows

import (
	"context"
	"slices"
	"strings"

	"go.temporal.io/sdk/workflow"

	"logictree/activities"
	"logictree/internal/draft"
	"logictree/internal/passage"
	"logictree/internal/tree"
)

// WriteInput is a finished tree or, in a revision, the passages to write again.
type WriteInput struct {
	activities.Ref
	Settings draft.Settings     `json:"settings"`
	Nodes    []tree.Node        `json:"nodes,omitempty"`
	Dropped  []tree.Node        `json:"dropped,omitempty"`
	Passages []activities.Entry `json:"passages,omitempty"`
}

// WriteResult says which round of each passage is its last.
type WriteResult struct {
	Rounds map[string]int `json:"rounds"`
	Usage  draft.Usage    `json:"usage"`
}

// Write clusters the tree, plans its passages, and writes and verifies them
// side by side.
func Write(ctx workflow.Context, in WriteInput) (WriteResult, error) {
	w := &writing{Progress: Progress{Stage: Writing}, in: in, rounds: map[string]int{}}
	if err := w.serve(ctx); err != nil {
		return WriteResult{}, err
	}
	passages := in.Passages
	if len(in.Nodes) > 0 {
		var err error
		if passages, err = w.plan(ctx); err != nil {
			return WriteResult{}, err
		}
	}
	w.Passages = len(passages)
	w.claimsPending = slices.ContainsFunc(passages, func(p activities.Entry) bool { return p.Kind == passage.Claims })
	// The claims go first: their chain of calls is the longest.
	slices.SortStableFunc(passages, func(a, b activities.Entry) int { return urgency(b) - urgency(a) })
	err := each(ctx, len(passages), func(ctx workflow.Context, i int) error { return w.passage(ctx, passages[i]) })
	return WriteResult{Rounds: w.rounds, Usage: w.Usage}, err
}

type writing struct {
	Progress
	in     WriteInput
	rounds map[string]int
	// claimsPending holds the fallback positions until there is a claim to narrow.
	claimsPending bool
}

func urgency(p activities.Entry) int {
	if p.Kind == passage.Claims {
		return 1
	}
	return 0
}

func (w *writing) plan(ctx workflow.Context) ([]activities.Entry, error) {
	grown := activities.TreeInput{Ref: w.in.Ref, Nodes: w.in.Nodes}
	var clustered activities.ClusterResult
	var named activities.GlossaryResult
	err := each(ctx, 2, func(ctx workflow.Context, i int) (err error) {
		switch {
		case i == 0 && !w.in.Settings.Ablated(draft.NoBreadth):
			clustered, err = run(ctx, "Cluster the tree", do.Cluster, grown)
		case i == 1 && w.in.Settings.Method == draft.Full:
			named, err = run(ctx, "Make the glossary", do.Glossary, grown)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	w.Usage.Add(clustered.Usage)
	w.Usage.Add(named.Usage)
	planned, err := run(ctx, "Plan the passages", do.Plan, activities.PlanInput{
		Ref: w.in.Ref, Nodes: w.in.Nodes, Dropped: w.in.Dropped, Clusters: clustered.Clusters, Glossary: named.Terms,
	})
	return planned.Passages, err
}

// passage writes one passage and verifies it. Under the full method what fails
// is rewritten, once.
func (w *writing) passage(ctx workflow.Context, p activities.Entry) error {
	if err := workflow.Await(ctx, func() bool { return p.Kind != passage.Fallbacks || !w.claimsPending }); err != nil {
		return err
	}
	var state activities.PassageResult
	var err error
	round := func(needed bool, verb string, activity func(context.Context, activities.PassageInput) (activities.PassageResult, error)) {
		if needed && err == nil {
			summary := strings.TrimSuffix(verb+" "+string(p.Kind)+" "+p.ID+": "+p.Title, ": ")
			state, err = run(ctx, summary, activity, activities.PassageInput{Ref: w.in.Ref, Passage: p.ID, Round: state.Round})
			w.Usage.Add(state.Usage)
		}
	}
	round(true, "Write", do.Write)
	if p.Kind == passage.Claims && err == nil {
		w.claimsPending = false
	}
	round(state.Doubtful > 0, "Judge", do.Judge)
	round(state.Faulty+state.Missed > 0 && w.in.Settings.Method == draft.Full, "Rewrite", do.Rewrite)
	round(state.Doubtful > 0, "Judge", do.Judge)
	w.rounds[p.ID] = state.Round
	w.Written++
	return err
}
