package workflows

import (
	"cmp"
	"fmt"

	"go.temporal.io/sdk/workflow"

	"logictree/activities"
	"logictree/internal/job"
	"logictree/internal/rival"
	"logictree/internal/tree"
)

// DraftInput orders one draft, or one revision. Its sources are in the store.
type DraftInput struct {
	activities.Order
	// Account is the batch whose cap on tokens applies, if there is one.
	Account string `json:"account,omitempty"`
}

// Draft turns a paper into a draft.
func Draft(ctx workflow.Context, in DraftInput) (job.Outcome, error) {
	d, err := newDrafting(ctx, in)
	if err != nil {
		return job.Outcome{}, err
	}
	length, err := d.index(ctx)
	if err != nil {
		return job.Outcome{}, err
	}
	if rival.Is(in.Settings.Method) {
		return d.rival(ctx)
	}
	if err := d.grow(ctx, length); err != nil {
		return job.Outcome{}, err
	}
	var dropped []tree.Node
	if in.Settings.ReviewTree {
		if dropped, err = d.review(ctx); err != nil {
			return job.Outcome{}, err
		}
	}
	return d.write(ctx, WriteInput{Nodes: d.Tree.Nodes, Dropped: dropped})
}

type drafting struct {
	Progress
	in  DraftInput
	ref activities.Ref
}

func newDrafting(ctx workflow.Context, in DraftInput) (*drafting, error) {
	run := workflow.GetInfo(ctx).FirstRunID
	d := &drafting{in: in, ref: activities.Ref{Draft: in.ID, Account: cmp.Or(in.Account, in.ID), Run: run[max(0, len(run)-8):]}}
	return d, d.serve(ctx)
}

// index reads, chunks and indexes the sources, and returns the draft's length.
func (d *drafting) index(ctx workflow.Context) (int, error) {
	d.Stage = Reading
	if _, err := run(ctx, "Read "+d.in.Paper, do.Read, d.ref); err != nil {
		return 0, err
	}
	d.Stage = Chunking
	chunked, err := run(ctx, "Chunk and embed", do.Chunk, d.ref)
	if err != nil {
		return 0, err
	}
	classified := make([]activities.ClassifyResult, len(chunked.Unsure))
	err = each(ctx, len(classified), func(ctx workflow.Context, i int) (err error) {
		chunks := chunked.Unsure[i]
		classified[i], err = run(ctx, fmt.Sprintf("Classify %s to %s", chunks[0], chunks[len(chunks)-1]),
			do.Classify, activities.ClassifyInput{Ref: d.ref, Chunks: chunks})
		d.Usage.Add(classified[i].Usage)
		return err
	})
	if err != nil {
		return 0, err
	}
	in := activities.IndexInput{Ref: d.ref}
	for _, result := range classified {
		in.Kinds = append(in.Kinds, result.Kinds...)
	}
	indexed, err := run(ctx, "Index", do.Index, in)
	return indexed.Length, err
}

func (d *drafting) grow(ctx workflow.Context, length int) error {
	settings := d.in.Settings
	in := TreeInput{Ref: d.ref, Settings: settings, Budget: tree.Budget{Nodes: settings.MaxNodes, Depth: settings.MaxDepth}.For(length)}
	var grown TreeResult
	if err := workflow.ExecuteChildWorkflow(d.child(ctx, Growing, "tree"), Tree, in).Get(ctx, &grown); err != nil {
		return err
	}
	d.Child, d.Tree = "", grown.Tree
	d.Usage.Add(grown.Usage)
	return nil
}

// write has the passages written, and assembles the draft.
func (d *drafting) write(ctx workflow.Context, in WriteInput) (job.Outcome, error) {
	in.Ref, in.Settings = d.ref, d.in.Settings
	var written WriteResult
	if err := workflow.ExecuteChildWorkflow(d.child(ctx, Writing, "write"), Write, in).Get(ctx, &written); err != nil {
		return job.Outcome{}, err
	}
	d.Stage, d.Child = Assembling, ""
	d.Usage.Add(written.Usage)
	return run(ctx, "Assemble the draft", do.Assemble, activities.AssembleInput{Ref: d.ref, Rounds: written.Rounds, Seconds: seconds(ctx)})
}

// child enters a stage that a child workflow does. Its id names this run, so
// that it cannot collide with the child of a run that is still being stopped.
func (d *drafting) child(ctx workflow.Context, stage Stage, name string) workflow.Context {
	d.Stage, d.Child = stage, d.in.ID+"/"+name+"/"+d.ref.Run
	return workflow.WithChildOptions(ctx, workflow.ChildWorkflowOptions{
		WorkflowID: d.Child, WorkflowTaskTimeout: TaskTimeout, StaticSummary: Summary(d.in.Paper + ": " + string(stage)),
	})
}
