package activities

import (
	"context"

	"logictree/internal/draft"
)

// GlossaryResult holds the draft's names for things.
type GlossaryResult struct {
	Terms []draft.Term `json:"terms"`
	Usage draft.Usage  `json:"usage"`
}

// Glossary gives each thing that recurs one name.
func (a *Activities) Glossary(ctx context.Context, in TreeInput) (GlossaryResult, error) {
	w, err := a.open(ctx, in.Ref, indexed)
	if err != nil {
		return GlossaryResult{}, err
	}
	terms, err := w.Glossary(ctx, in.Nodes)
	return GlossaryResult{Terms: terms, Usage: w.Usage}, err
}
