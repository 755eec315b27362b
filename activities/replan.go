package activities

import (
	"context"
	"slices"

	"logictree/internal/passage"
	"logictree/internal/tree"
)

// Replan works a revision's sources and its refined nodes into the plan of the
// version before. It carries over every passage that they do not touch, and
// lists the rest.
func (a *Activities) Replan(ctx context.Context, in TreeInput) (PlanResult, error) {
	w, r, err := a.revision(ctx, in.Ref)
	if err != nil {
		return PlanResult{}, err
	}
	for _, refined := range in.Nodes {
		(&tree.Tree{Nodes: r.Plan.Nodes}).Node(refined.ID).Text = refined.Text
	}
	touched := r.Plan.Touch(w.Corpus, r.Texts, r.additions, passage.LimitsFor(w.Window()))
	var redone []passage.Passage
	for _, p := range r.Plan.Passages {
		if slices.Contains(touched, p.ID) {
			redone = append(redone, p)
			continue
		}
		text := r.Texts[p.ID]
		text.Settled = true
		if err := w.shelf.Text(p.ID, 1).Put(ctx, text); err != nil {
			return PlanResult{}, err
		}
	}
	return PlanResult{Passages: entries(r.Plan, redone)}, w.shelf.Plan().Put(ctx, r.Plan)
}
