package activities

import (
	"context"

	"logictree/internal/draft"
	"logictree/internal/prompt"
)

// ClassifyInput names the chunks to classify.
type ClassifyInput struct {
	Ref
	Chunks []string `json:"chunks"`
}

// ClassifyResult holds the kinds that the model chose.
type ClassifyResult struct {
	Kinds []prompt.Kind `json:"kinds"`
	Usage draft.Usage   `json:"usage"`
}

// Classify asks whose work some chunks describe.
func (a *Activities) Classify(ctx context.Context, in ClassifyInput) (ClassifyResult, error) {
	w, err := a.open(ctx, in.Ref, ordered)
	if err != nil {
		return ClassifyResult{}, err
	}
	c, err := w.shelf.Chunks().Get(ctx)
	if err != nil {
		return ClassifyResult{}, err
	}
	kinds, err := w.Classify(ctx, c.Get(in.Chunks...))
	return ClassifyResult{Kinds: kinds, Usage: w.Usage}, err
}
