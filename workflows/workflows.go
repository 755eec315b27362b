// Package workflows orchestrates the method: chunk, root, search, expand,
// refine, cluster, write. All of it is deterministic; whatever reads, asks or
// stores is an activity.
package workflows

import (
	"context"
	"time"

	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/workflow"

	"logictree/activities"
)

// TaskTimeout is how long a workflow task lost with its worker holds up a run.
const TaskTimeout = 4 * time.Second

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
		Summary: summary,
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
	left := n
	for i := range n {
		workflow.Go(ctx, func(ctx workflow.Context) {
			if err := f(ctx, i); err != nil && failure == nil {
				failure = err
			}
			left--
		})
	}
	if err := workflow.Await(ctx, func() bool { return left == 0 || failure != nil }); err != nil {
		return err
	}
	return failure
}
