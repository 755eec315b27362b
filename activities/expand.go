package activities

import (
	"context"

	"logictree/internal/draft"
	"logictree/internal/tree"
)

// ExpandInput is a node, with this round's evidence.
type ExpandInput struct {
	Ref
	// Subject is the root's title.
	Subject string    `json:"subject"`
	Node    tree.Node `json:"node"`
	// Siblings are the titles of the elements beside it.
	Siblings  []string `json:"siblings"`
	Allowance int      `json:"allowance"`
}

// ExpandResult holds the node's children to be.
type ExpandResult struct {
	Units []tree.Unit `json:"units"`
	Usage draft.Usage `json:"usage"`
}

// Expand writes a node in finer detail, split into semantic units. The root's
// units are the core elements.
func (a *Activities) Expand(ctx context.Context, in ExpandInput) (ExpandResult, error) {
	w, err := a.open(ctx, in.Ref, indexed)
	if err != nil {
		return ExpandResult{}, err
	}
	var units []tree.Unit
	if in.Node.ID == tree.RootID {
		units, err = w.Elements(ctx, in.Node, in.Allowance)
	} else {
		units, err = w.Expand(ctx, in.Subject, in.Node, in.Siblings, in.Allowance)
	}
	return ExpandResult{Units: units, Usage: w.Usage}, err
}
