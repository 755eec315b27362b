package workflows

import (
	"fmt"
	"slices"

	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"

	"logictree/activities"
)

const (
	// stretch is the number of drafts after which a batch continues as new, with
	// a history of about 4,000 events.
	stretch = 400
	// batchPriority is below Temporal's default of 3, so that a single draft
	// goes ahead of a batch.
	batchPriority = 4
)

// BatchQuery is the query that Batch answers, with a BatchProgress.
const BatchQuery = "batch"

// BatchInput orders a batch. Its list of drafts is in the store.
type BatchInput struct {
	ID string `json:"id"`
	// Window is the most drafts in hand at once.
	Window int `json:"window"`
	// From is where in the list this run starts.
	From int `json:"from,omitempty"`
}

// BatchProgress says which drafts have ended: those before From in the list, and
// those in Ended.
type BatchProgress struct {
	From    int      `json:"from"`
	Running []string `json:"running"`
	Ended   []string `json:"ended"`
}

// Batch makes each draft of a list that is not finished, a window of them at a
// time. A draft that fails stops no other; its own history says why it did.
func Batch(ctx workflow.Context, in BatchInput) error {
	b := &batch{BatchProgress: BatchProgress{From: in.From}, in: in}
	err := workflow.SetQueryHandler(ctx, BatchQuery, func() (BatchProgress, error) { return b.BatchProgress, nil })
	if err != nil {
		return err
	}
	next, err := run(ctx, fmt.Sprintf("List the drafts from number %d", in.From+1), do.Next, activities.NextInput{Batch: in.ID, From: in.From, Count: stretch})
	if err != nil {
		return err
	}
	for _, order := range next.Orders {
		if err := workflow.Await(ctx, func() bool { return len(b.Running) < in.Window }); err != nil {
			return err
		}
		b.start(ctx, order)
	}
	if err := workflow.Await(ctx, func() bool { return len(b.Running) == 0 }); err != nil {
		return err
	}
	if in.From += stretch; in.From < next.Total {
		return workflow.NewContinueAsNewError(ctx, Batch, in)
	}
	return nil
}

type batch struct {
	BatchProgress
	in BatchInput
}

func (b *batch) start(ctx workflow.Context, order activities.Order) {
	child := workflow.ExecuteChildWorkflow(workflow.WithChildOptions(ctx, workflow.ChildWorkflowOptions{
		WorkflowID: order.ID, WorkflowTaskTimeout: TaskTimeout, StaticSummary: Summary(order.Paper),
		Priority: temporal.Priority{PriorityKey: batchPriority},
	}), Draft, DraftInput{Order: order, Account: b.in.ID})
	b.Running = append(b.Running, order.ID)
	workflow.Go(ctx, func(ctx workflow.Context) {
		if err := child.Get(ctx, nil); err != nil {
			workflow.GetLogger(ctx).Info("A draft did not finish in this batch", "draft", order.ID)
		}
		b.Running = slices.DeleteFunc(b.Running, func(id string) bool { return id == order.ID })
		b.Ended = append(b.Ended, order.ID)
	})
}
