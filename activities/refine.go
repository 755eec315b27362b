package activities

import (
	"context"
	"slices"

	"logictree/internal/corpus"
	"logictree/internal/draft"
	"logictree/internal/tree"
)

// RefineInput is a node with its under-specified terms.
type RefineInput struct {
	Ref
	Subject string    `json:"subject"`
	Node    tree.Node `json:"node"`
	// With names chunks that are known to specify the terms: a revision's.
	With []string `json:"with,omitempty"`
}

// RefineResult is the node, refined.
type RefineResult struct {
	Node  tree.Node   `json:"node"`
	Usage draft.Usage `json:"usage"`
}

// Refine specifies a node's open terms: from evidence where the source has any,
// and otherwise from the model's own knowledge, which is kept apart.
func (a *Activities) Refine(ctx context.Context, in RefineInput) (RefineResult, error) {
	w, err := a.open(ctx, in.Ref, indexed)
	if err != nil {
		return RefineResult{}, err
	}
	node, settings := in.Node, w.job.Settings
	var supported, unsupported, evidence []string
	for _, term := range node.Vague {
		if found := w.evidenceFor(term, in); len(found) > 0 {
			supported, evidence = append(supported, term), append(evidence, found...)
		} else {
			unsupported = append(unsupported, term)
		}
	}
	if len(supported) > 0 && !settings.Ablated(draft.NoEvidenceRefinement) && !settings.Ablated(draft.NoRetrieval) {
		if node.Text, err = w.Refine(ctx, in.Subject, node, supported, evidence); err != nil {
			return RefineResult{}, err
		}
		node.Evidence = corpus.IDs(w.Corpus.Get(slices.Concat(node.Evidence, evidence)...))
	}
	if len(unsupported) > 0 && !settings.Ablated(draft.NoKnowledgeRefinement) {
		if node.Knowledge, err = w.Explain(ctx, in.Subject, node, unsupported); err != nil {
			return RefineResult{}, err
		}
	}
	node.Vague = nil
	return RefineResult{Node: node, Usage: w.Usage}, nil
}

// evidenceFor returns the chunk that best specifies a term, if the source does.
func (w *work) evidenceFor(term string, in RefineInput) []string {
	if len(in.With) > 0 {
		return in.With
	}
	if !w.Corpus.English {
		// An English term cannot be looked up in the source's words.
		return in.Node.Evidence[:1]
	}
	found := w.Source.Defines(term)
	if i := slices.IndexFunc(in.Node.Evidence, func(id string) bool { return slices.Contains(found, id) }); i >= 0 {
		return in.Node.Evidence[i : i+1]
	}
	return found[:min(1, len(found))]
}
