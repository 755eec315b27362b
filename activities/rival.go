package activities

import (
	"context"
	"strconv"

	"logictree/internal/ask"
	"logictree/internal/draft"
	"logictree/internal/job"
	"logictree/internal/passage"
	"logictree/internal/rival"
	"logictree/internal/store"
	"logictree/internal/tree"
)

// DivideResult names a rival's parts, in reading order.
type DivideResult struct {
	Passages []string    `json:"passages"`
	Usage    draft.Usage `json:"usage"`
}

// Divide cuts a rival's draft into parts. Each is stored as a passage too, so
// that Judge serves for it.
func (a *Activities) Divide(ctx context.Context, ref Ref) (DivideResult, error) {
	w, err := a.open(ctx, ref, indexed)
	if err != nil {
		return DivideResult{}, err
	}
	parts, err := w.rival().Divide(ctx)
	if err != nil {
		return DivideResult{}, err
	}
	result := DivideResult{Usage: w.Usage}
	// The judge takes its subject from the root.
	plan := &passage.Plan{Nodes: []tree.Node{{ID: tree.RootID, Title: w.Corpus.Sources[0].Title}}}
	for i := range parts {
		result.Passages = append(result.Passages, partID(i))
		plan.Passages = append(plan.Passages, passage.Passage{ID: partID(i), Kind: passage.Detail})
	}
	if err := store.Put(ctx, a.store, w.parts(), parts); err != nil {
		return DivideResult{}, err
	}
	return result, w.shelf.Plan().Put(ctx, plan)
}

// PartInput names one of a rival's parts by its position.
type PartInput struct {
	Ref
	Part int `json:"part"`
	// InTurn is set where the parts before it are written, for its writer to see.
	InTurn bool `json:"in_turn,omitempty"`
}

// WritePart writes one of a rival's parts, and checks each sentence in code.
func (a *Activities) WritePart(ctx context.Context, in PartInput) (PassageResult, error) {
	w, err := a.open(ctx, in.Ref, planned)
	if err != nil {
		return PassageResult{}, err
	}
	parts, err := store.Get[[]rival.Part](ctx, a.store, w.parts())
	if err != nil {
		return PassageResult{}, err
	}
	var written []passage.Paragraph
	if in.InTurn {
		if written, err = w.paragraphs(ctx, w.plan.Passages[:in.Part], nil); err != nil {
			return PassageResult{}, err
		}
	}
	paragraphs, err := w.rival().Write(ctx, parts, in.Part, written)
	if err != nil {
		return PassageResult{}, err
	}
	return w.save(ctx, PassageInput{Ref: in.Ref, Passage: partID(in.Part)}, rival.Check(w.Source, parts[in.Part], paragraphs))
}

// JoinParts puts a rival's parts together, and stores the finished draft.
func (a *Activities) JoinParts(ctx context.Context, in AssembleInput) (job.Outcome, error) {
	w, err := a.open(ctx, in.Ref, planned)
	if err != nil {
		return job.Outcome{}, err
	}
	defer a.desks.Remove(in.Ref)
	paragraphs, err := w.paragraphs(ctx, w.plan.Passages, in.Rounds)
	if err != nil {
		return job.Outcome{}, err
	}
	d := w.rival().Draft(paragraphs)
	if len(d.Sections) == 0 {
		return job.Outcome{}, &ask.Error{Message: "the model wrote no usable sentence; use a larger model"}
	}
	return w.finish(ctx, d, in.Seconds)
}

func (w *work) rival() rival.Writer {
	return rival.Writer{Session: w.Session, Corpus: w.Corpus, Form: w.Form, Settings: w.job.Settings, Outline: w.job.Outline}
}

// parts returns the name in the store of a rival's parts.
func (w *work) parts() string { return w.shelf.Folder() + "/parts" }

func partID(i int) string { return "p" + strconv.Itoa(i+1) }

// paragraphs returns those of some passages, each after its round or the first.
func (w *work) paragraphs(ctx context.Context, passages []passage.Passage, rounds map[string]int) ([]passage.Paragraph, error) {
	var all []passage.Paragraph
	for _, p := range passages {
		text, err := w.shelf.Text(p.ID, max(1, rounds[p.ID])).Get(ctx)
		if err != nil {
			return nil, err
		}
		all = append(all, text.Paragraphs...)
	}
	return all, nil
}
