package activities

import (
	"context"
	"slices"

	"logictree/internal/ask"
	"logictree/internal/compose"
	"logictree/internal/draft"
	"logictree/internal/job"
	"logictree/internal/passage"
)

// AssembleInput says which round of each passage is its last.
type AssembleInput struct {
	Ref
	// Rounds is by the passage's id. One that it lacks is a revision's, untouched.
	Rounds  map[string]int `json:"rounds"`
	Seconds float64        `json:"seconds"`
}

// Assemble puts the passages together, and stores the finished draft.
func (a *Activities) Assemble(ctx context.Context, in AssembleInput) (job.Outcome, error) {
	w, err := a.open(ctx, in.Ref, planned)
	if err != nil {
		return job.Outcome{}, err
	}
	defer a.desks.Remove(in.Ref)
	plan, texts := *w.plan, map[string]passage.Text{}
	for _, p := range plan.Passages {
		if texts[p.ID], err = w.shelf.Text(p.ID, max(1, in.Rounds[p.ID])).Get(ctx); err != nil {
			return job.Outcome{}, err
		}
	}
	d := compose.Draft(compose.Parts{Settings: w.job.Settings, Form: w.Form, Corpus: w.Corpus, Source: w.Source, Plan: &plan, Texts: texts})
	detailed := slices.ContainsFunc(plan.Passages, func(p passage.Passage) bool { return p.Kind == passage.Detail && texts[p.ID].Says() })
	written := slices.ContainsFunc(plan.Passages, func(p passage.Passage) bool { return p.Kind.Describes() && texts[p.ID].Written() })
	if !detailed || !written {
		return job.Outcome{}, &ask.Error{Message: "the model wrote no usable sentence of the description; use a larger model"}
	}
	if w.job.Previous != "" {
		before, err := w.previous().Draft().Get(ctx)
		if err != nil {
			return job.Outcome{}, err
		}
		compose.Revise(before, d)
	}
	if err := w.shelf.Settled().Put(ctx, job.Settled{Plan: &plan, Texts: texts}); err != nil {
		return job.Outcome{}, err
	}
	return w.finish(ctx, d, in.Seconds)
}

// finish stores a draft with what it cost. That is counted in the store, where an
// answer that served two activities stands once.
func (w *work) finish(ctx context.Context, d *draft.Draft, seconds float64) (job.Outcome, error) {
	usage, err := ask.Spent(ctx, w.shelf.Store, w.shelf.Folder())
	if err != nil {
		return job.Outcome{}, err
	}
	d.Usage, d.Run = usage, draft.Run{ID: w.shelf.ID, Seconds: seconds}
	return w.shelf.Finish(ctx, d)
}
