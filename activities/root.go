package activities

import (
	"context"

	"logictree/internal/draft"
	"logictree/internal/tree"
)

// RootResult is the description of the invention, and the chunks that it rests on.
type RootResult struct {
	Root     tree.Unit   `json:"root"`
	Evidence []string    `json:"evidence"`
	Usage    draft.Usage `json:"usage"`
}

// Root describes the invention from the introduction.
func (a *Activities) Root(ctx context.Context, ref Ref) (RootResult, error) {
	w, err := a.open(ctx, ref, indexed)
	if err != nil {
		return RootResult{}, err
	}
	root, evidence, err := w.Root(ctx)
	return RootResult{Root: root, Evidence: evidence, Usage: w.Usage}, err
}
