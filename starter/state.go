package starter

import (
	"context"
	"errors"
	"fmt"
	"time"

	"go.temporal.io/api/enums/v1"
	"go.temporal.io/sdk/temporal"

	"logictree/activities"
	"logictree/internal/draft"
	"logictree/internal/engine/codec"
	"logictree/internal/job"
	"logictree/internal/store"
	"logictree/workflows"
)

// condition is a draft's state in a word.
type condition string

const (
	queued    condition = "queued"
	running   condition = "running"
	waiting   condition = "waiting" // out an outage
	paused    condition = "paused"  // no worker serves it
	held      condition = "held"    // for an operator
	inReview  condition = "review"
	done      condition = "done"
	failed    condition = "failed"
	cancelled condition = "cancelled"
)

func (c condition) ended() bool { return c == done || c == failed || c == cancelled || c == queued }

// state is what `status` says of a draft.
type state struct {
	ID      string          `json:"id"`
	Paper   string          `json:"paper"`
	Version int             `json:"version"`
	State   condition       `json:"state"`
	Stage   workflows.Stage `json:"stage,omitempty"`
	Reason  string          `json:"reason,omitempty"`
	Model   string          `json:"model"`
	Batch   string          `json:"batch,omitempty"`

	Title   string       `json:"title,omitempty"`
	Tally   *draft.Tally `json:"tally,omitempty"`
	Usage   draft.Usage  `json:"usage,omitzero"`
	Seconds float64      `json:"seconds,omitempty"`

	// unreadable is set where the draft failed for a fault of its files.
	unreadable bool
	// since is when the fault that Reason gives was last met.
	since time.Time
}

// inspectAll returns the jobs' states. Unlike inspect, it says so if a draft waits
// its turn in a batch that is not moving.
func (s *session) inspectAll(ctx context.Context, jobs []job.Job) ([]state, error) {
	states, err := parallel(ctx, jobs, s.inspect)
	if err != nil {
		return nil, err
	}
	batches := map[string]state{}
	for i, st := range states {
		if st.State != queued || st.Batch == "" {
			continue
		}
		batch, known := batches[st.Batch]
		if !known {
			if batch, err = s.inspectBatch(ctx, st.Batch); err != nil {
				return nil, err
			}
			batches[st.Batch] = batch
		}
		states[i].State, states[i].Reason = batch.State, batch.Reason
	}
	return states, nil
}

// inspectBatch returns the state of the drafts that a batch has yet to start.
func (s *session) inspectBatch(ctx context.Context, id string) (state, error) {
	st := state{State: queued}
	run, err := s.running(ctx, id)
	if run == nil {
		st.Reason = fmt.Sprintf("its batch is not running; `logictree retry %s` starts it", id)
		return st, err
	}
	err = s.checkServed(ctx, &st, run)
	return st, err
}

// inspect returns a draft's state. It needs no worker, and for a finished draft
// no Temporal.
func (s *session) inspect(ctx context.Context, j job.Job) (state, error) {
	st := state{ID: j.ID, Paper: j.Paper, Version: len(j.Earlier) + 1, Model: j.Settings.Model, Batch: j.Batch}
	outcome, err := s.shelf(j.ID).Outcome().Get(ctx)
	if !errors.Is(err, store.ErrNotFound) {
		st.State, st.Title, st.Tally, st.Usage, st.Seconds = done, outcome.Title, &outcome.Tally, outcome.Usage, outcome.Seconds
		return st, err
	}
	run, err := s.describe(ctx, j.ID)
	switch status := run.GetWorkflowExecutionInfo().GetStatus(); {
	case err != nil:
	case status == enums.WORKFLOW_EXECUTION_STATUS_RUNNING:
		err = s.diagnose(ctx, &st, j, run)
	case j.Cancelled, status == enums.WORKFLOW_EXECUTION_STATUS_TERMINATED, status == enums.WORKFLOW_EXECUTION_STATUS_CANCELED:
		st.State = cancelled
	case run == nil && j.Batch == "":
		st.State, st.Reason = queued, fmt.Sprintf("it was never started; `logictree retry %s` starts it", j.ID)
	case run == nil:
		st.State = queued
	case status == enums.WORKFLOW_EXECUTION_STATUS_COMPLETED:
		// It finished between our two looks, unless its outcome is gone.
		if finished, err := s.shelf(j.ID).Outcome().Exists(ctx); finished || err != nil {
			return s.inspect(ctx, j)
		}
		st.State = queued
	default:
		cause := s.engine.Client.GetWorkflow(ctx, j.ID, run.GetWorkflowExecutionInfo().GetExecution().GetRunId()).Get(ctx, nil)
		st.State, st.Reason = failed, fmt.Sprint(cause)
		if fault, ok := errors.AsType[*temporal.ApplicationError](cause); ok {
			st.Reason, st.unreadable = fault.Message(), fault.Type() == activities.Unreadable
		}
	}
	return st, err
}

// diagnose says what a running draft is doing, or why it is not moving.
func (s *session) diagnose(ctx context.Context, st *state, j job.Job, run *description) error {
	st.State, st.Stage = running, workflows.Chunking
	pending := run.GetPendingActivities()
	for _, child := range run.GetPendingChildren() {
		st.Stage = workflows.Writing
		if child.GetWorkflowTypeName() == "Tree" {
			st.Stage = workflows.Growing
		}
		described, err := s.describe(ctx, child.GetWorkflowId())
		if err != nil {
			return err
		}
		pending = append(pending, described.GetPendingActivities()...)
	}
	if j.Settings.ReviewTree && j.Previous == "" && idle(run) {
		st.State, st.Stage, st.Reason = inReview, workflows.Reviewing, fmt.Sprintf("it waits for its tree; `logictree approve %s` sends its tree.md back, or writes that first", j.ID)
		return nil
	}
	for _, activity := range pending {
		if activity.GetActivityType().GetName() == "Assemble" {
			st.Stage = workflows.Assembling
		}
		if activity.GetLastFailure() == nil || activity.GetState() == enums.PENDING_ACTIVITY_STATE_STARTED && activity.GetAttempt() < 4 {
			continue
		}
		fault, ok := errors.AsType[*temporal.ApplicationError](codec.FailureConverter(s.key).FailureToError(activity.GetLastFailure()))
		at := activity.GetLastAttemptCompleteTime().AsTime()
		switch {
		case ok && fault.Type() == activities.Held && (st.State != held || at.After(st.since)):
			st.State, st.Reason, st.since = held, fault.Message(), at
		case ok && fault.Type() == activities.Waiting && st.State != held:
			st.State, st.Reason = waiting, fault.Message()
		}
	}
	return s.checkServed(ctx, st, run)
}

// checkServed marks a draft as paused if no worker serves the run that has it.
func (s *session) checkServed(ctx context.Context, st *state, run *description) error {
	queue := queueOf(run)
	served, err := s.served(ctx, queue)
	switch {
	case served || st.State == held:
	case s.config.Cluster():
		st.State, st.Reason = paused, "no worker serves the queue "+queue+"; start `logictree worker` with the same model"
	case st.State == waiting:
		st.State, st.Reason = paused, "no worker serves it, and `logictree retry` goes on; when last tried, "+st.Reason
	default:
		st.State, st.Reason = paused, "no worker serves it; `logictree retry` goes on"
	}
	return err
}
