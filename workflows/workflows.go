// Package workflows orchestrates the method: chunk, root, search, expand,
// refine, cluster, write. All of it is deterministic; whatever reads, asks or
// stores is an activity.
package workflows

import (
	"cmp"
	"context"
	"strings"
	"time"

	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"

	"logictree/activities"
)

// TaskTimeout is how long a workflow task lost with its worker holds up a run.
const TaskTimeout = 4 * time.Second

const (
	// maxPending is well under Temporal's limit on a workflow's pending activities.
	maxPending = 400
	// maxSummary leaves room for encryption in Temporal's limit of 400 bytes.
	maxSummary = 160
)

// Summary returns text cut to the length that Temporal allows a summary.
func Summary(text string) string { return strings.ToValidUTF8(text[:min(len(text), maxSummary)], "") }

// ProgressQuery is the query that Draft, Revise, Tree and Write answer, with a
// Progress.
const ProgressQuery = "progress"

// Register makes the workflows known to a worker or a replayer.
func Register(r interface{ RegisterWorkflow(w any) }) {
	r.RegisterWorkflow(Batch)
	r.RegisterWorkflow(Draft)
	r.RegisterWorkflow(Revise)
	r.RegisterWorkflow(Tree)
	r.RegisterWorkflow(Write)
}

// do only names the activities; a workflow never calls it.
var do *activities.Activities

// start schedules an activity, with a summary for the Temporal UI. The signature
// makes the compiler check the input's and the result's types.
func start[In, Out any](ctx workflow.Context, summary string, activity func(context.Context, In) (Out, error), in In) future[Out] {
	ctx = workflow.WithActivityOptions(ctx, workflow.ActivityOptions{
		Summary: Summary(summary),
		// A call may wait long for its turn, and take long on a small machine.
		// It is the heartbeat that finds a dead worker.
		StartToCloseTimeout: 6 * time.Hour,
		HeartbeatTimeout:    6 * activities.Heartbeat,
		// An activity's error says whether and when to try again. This interval is
		// for one that was lost with its worker.
		RetryPolicy: &temporal.RetryPolicy{InitialInterval: time.Second, BackoffCoefficient: 1, NonRetryableErrorTypes: []string{"PanicError"}},
	})
	return future[Out]{workflow.ExecuteActivity(ctx, activity, in)}
}

// run executes an activity and waits for its result.
func run[In, Out any](ctx workflow.Context, summary string, activity func(context.Context, In) (Out, error), in In) (Out, error) {
	return start(ctx, summary, activity, in).get(ctx)
}

type future[T any] struct{ workflow.Future }

func (f future[T]) get(ctx workflow.Context) (T, error) {
	var result T
	err := f.Get(ctx, &result)
	return result, err
}

// each calls f for 0 to n-1, side by side, and returns the first error at once.
func each(ctx workflow.Context, n int, f func(ctx workflow.Context, i int) error) error {
	var failure error
	started, ended := 0, 0
	for i := range n {
		if err := workflow.Await(ctx, func() bool { return started-ended < maxPending || failure != nil }); err != nil || failure != nil {
			return cmp.Or(failure, err)
		}
		started++
		workflow.Go(ctx, func(ctx workflow.Context) {
			if err := f(ctx, i); err != nil && failure == nil {
				failure = err
			}
			ended++
		})
	}
	if err := workflow.Await(ctx, func() bool { return ended == n || failure != nil }); err != nil {
		return err
	}
	return failure
}
