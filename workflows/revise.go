package workflows

import (
	"go.temporal.io/sdk/workflow"

	"logictree/activities"
	"logictree/internal/job"
	"logictree/internal/tree"
)

// Revise works further sources into a finished draft. It redoes only the nodes,
// passages and claims that they touch.
func Revise(ctx workflow.Context, in DraftInput) (job.Outcome, error) {
	d, err := newDrafting(ctx, in)
	if err != nil {
		return job.Outcome{}, err
	}
	if _, err := d.index(ctx); err != nil {
		return job.Outcome{}, err
	}
	refined, err := d.touch(ctx)
	if err != nil {
		return job.Outcome{}, err
	}
	planned, err := run(ctx, "Find the passages to write again", do.Replan, activities.TreeInput{Ref: d.ref, Nodes: refined})
	if err != nil {
		return job.Outcome{}, err
	}
	return d.write(ctx, WriteInput{Passages: planned.Passages})
}

// touch refines the nodes whose open terms the new sources specify.
func (d *drafting) touch(ctx workflow.Context) ([]tree.Node, error) {
	d.Stage = Growing
	touched, err := run(ctx, "Find the nodes to refine again", do.Touch, d.ref)
	if err != nil {
		return nil, err
	}
	nodes := make([]tree.Node, len(touched.Refinements))
	err = each(ctx, len(nodes), func(ctx workflow.Context, i int) error {
		in := touched.Refinements[i]
		refined, err := run(ctx, about("Refine", in.Node), do.Refine, in)
		nodes[i] = refined.Node
		d.Usage.Add(refined.Usage)
		return err
	})
	return nodes, err
}
