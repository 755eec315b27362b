package workflows_test

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"testing"
	"time"

	"go.temporal.io/sdk/converter"
	"go.temporal.io/sdk/workflow"

	"logictree/internal/job"
	"logictree/workflows"
)

// runBatch runs a batch to its end, and returns how many runs that took. child,
// unless it is nil, stands in for Draft.
func (r *rig) runBatch(ids []string, window int, child func(workflow.Context, workflows.DraftInput) (job.Outcome, error)) int {
	in := workflows.BatchInput{ID: "batch-1", Window: window}
	r.check(job.BatchIn(r.store, in.ID).Put(r.Context(), job.Batch{ID: in.ID, Drafts: ids}))
	for runs := 1; ; runs++ {
		env := r.environment()
		if child != nil {
			env.RegisterWorkflowWithOptions(child, workflow.RegisterOptions{Name: "Draft", DisableAlreadyRegisteredCheck: true})
		}
		env.ExecuteWorkflow(workflows.Batch, in)
		next, continues := errors.AsType[*workflow.ContinueAsNewError](env.GetWorkflowError())
		if !continues {
			r.check(env.GetWorkflowError())
			return runs
		}
		r.check(converter.GetDefaultDataConverter().FromPayloads(next.Input, &in))
	}
}

func TestALongBatchContinuesAsNew(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	var ids, want, started []string
	for i := range 810 {
		id := fmt.Sprintf("%04d", i)
		ids = append(ids, id)
		// Most were forgotten, which keeps the test quick. Those kept lie on both
		// sides of each run's end.
		if (i+10)%400 >= 20 {
			continue
		}
		r.check(r.shelf(id).Job().Put(r.Context(), job.Job{ID: id, Cancelled: i == 3}))
		if i == 5 {
			r.check(r.shelf(id).Outcome().Put(r.Context(), job.Outcome{}))
		} else if i != 3 {
			want = append(want, id)
		}
	}
	const window = 4
	running, most := 0, 0
	runs := r.runBatch(ids, window, func(ctx workflow.Context, in workflows.DraftInput) (job.Outcome, error) {
		started, running = append(started, in.ID), running+1
		most = max(most, running)
		defer func() { running-- }()
		if in.Account != "batch-1" {
			t.Errorf("%s spends on the account %q", in.ID, in.Account)
		}
		n, _ := strconv.Atoi(in.ID)
		if err := workflow.Sleep(ctx, time.Duration(1+n%5)*time.Minute); err != nil || n%7 == 0 {
			return job.Outcome{}, errors.New("a bad paper")
		}
		return job.Outcome{}, nil
	})
	if slices.Sort(started); runs != 3 || most != window || !slices.Equal(started, want) {
		t.Errorf("%d runs, with at most %d in hand, started\n%v, want\n%v", runs, most, started, want)
	}
}

func TestABadPaperStopsNoOther(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	bad, good := r.order(r.file("short.md", "It measures turbidity."), defaults()), r.order(example, defaults())
	r.runBatch([]string{bad.ID, good.ID}, 1, nil)
	for id, want := range map[string]bool{bad.ID: false, good.ID: true} {
		if finished, err := r.shelf(id).Outcome().Exists(t.Context()); finished != want || err != nil {
			t.Errorf("%s is finished: %t, %v", id, finished, err)
		}
	}
}
