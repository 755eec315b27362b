package activities

import (
	"context"
	"slices"

	"logictree/internal/draft"
	"logictree/internal/passage"
	"logictree/internal/tree"
)

// PlanInput is all that the passages are planned from.
type PlanInput struct {
	Ref
	Nodes []tree.Node `json:"nodes"`
	// Dropped are the nodes that the attorney took out. Their chunks stay out too.
	Dropped  []tree.Node    `json:"dropped,omitempty"`
	Clusters []tree.Cluster `json:"clusters"`
	Glossary []draft.Term   `json:"glossary"`
}

// PlanResult lists the passages to write.
type PlanResult struct {
	Passages []Entry `json:"passages"`
}

// Entry is what a workflow needs to know of a passage.
type Entry struct {
	ID   string       `json:"id"`
	Kind passage.Kind `json:"kind"`
	// Title says what it is about, for the Temporal UI.
	Title string `json:"title"`
}

// Plan divides the draft into passages.
func (a *Activities) Plan(ctx context.Context, in PlanInput) (PlanResult, error) {
	w, err := a.open(ctx, in.Ref, indexed)
	if err != nil {
		return PlanResult{}, err
	}
	planner := passage.Planner{
		Corpus: w.Corpus, Form: w.Form, Settings: w.job.Settings, Limits: passage.LimitsFor(w.Window()),
		Nodes: in.Nodes, Clusters: tree.Partition(in.Nodes, in.Clusters),
	}
	if w.Full && !w.job.Settings.Ablated(draft.NoRetrieval) {
		all := slices.Concat(in.Nodes, in.Dropped)
		vectors, err := w.embedNodes(ctx, all)
		if err != nil {
			return PlanResult{}, err
		}
		planner.Owners = passage.Assign(w.Corpus, all, vectors)
	}
	plan := &passage.Plan{Nodes: in.Nodes, Glossary: in.Glossary, Passages: planner.Passages()}
	return PlanResult{Passages: entries(plan, plan.Passages)}, w.shelf.Plan().Put(ctx, plan)
}

func entries(plan *passage.Plan, passages []passage.Passage) []Entry {
	found := make([]Entry, len(passages))
	for i, p := range passages {
		found[i] = Entry{ID: p.ID, Kind: p.Kind, Title: p.Heading}
		if p.Heading == "" && len(p.Nodes) > 0 {
			found[i].Title = plan.NodesOf(p)[0].Title
		}
	}
	return found
}
