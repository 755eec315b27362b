package workflows

import (
	"go.temporal.io/sdk/workflow"

	"logictree/internal/draft"
	"logictree/internal/tree"
)

// Stage is where a draft stands.
type Stage string

// The stages, in order.
const (
	Reading    Stage = "reading"
	Chunking   Stage = "chunking"
	Growing    Stage = "growing the tree"
	Reviewing  Stage = "waiting for the tree's review"
	Writing    Stage = "writing"
	Assembling Stage = "assembling"
)

// Progress is a workflow's state, as it answers ProgressQuery.
type Progress struct {
	Stage Stage `json:"stage"`
	// Child is the id of the workflow that has the stage's details.
	Child string `json:"child,omitempty"`
	// Tree holds the nodes, the queue and the budget.
	Tree *tree.Tree `json:"tree,omitempty"`
	// Written counts the Passages that are finished.
	Written  int         `json:"written,omitempty"`
	Passages int         `json:"passages,omitempty"`
	Usage    draft.Usage `json:"usage"`
}

func (p *Progress) serve(ctx workflow.Context) error {
	return workflow.SetQueryHandler(ctx, ProgressQuery, func() (Progress, error) { return *p, nil })
}
