package starter

import (
	"context"
	"errors"
	"slices"
	"time"

	"go.temporal.io/api/enums/v1"
	"go.temporal.io/api/serviceerror"
	"go.temporal.io/api/taskqueue/v1"
	"go.temporal.io/api/workflowservice/v1"
	"go.temporal.io/sdk/client"

	"logictree/activities"
	"logictree/worker"
	"logictree/workflows"
)

// What the commands ask of Temporal, whichever the workflow.

// launch is a workflow to start.
type launch[In any] struct {
	id, summary string
	workflow    any // a function of package workflows
	input       In
}

// start starts a workflow unless it is running already, and reports which. One
// that waits on another queue, as after a change of address, starts again on
// this one, from its stored answers.
func start[In any](ctx context.Context, s *session, models activities.Models, l launch[In]) (resumed bool, err error) {
	options := client.StartWorkflowOptions{
		ID: l.id, TaskQueue: worker.Queue(s.config, models), StaticSummary: workflows.Summary(l.summary), WorkflowTaskTimeout: workflows.TaskTimeout,
		WorkflowIDConflictPolicy: enums.WORKFLOW_ID_CONFLICT_POLICY_USE_EXISTING,
	}
	running, err := s.running(ctx, l.id)
	if err != nil {
		return false, err
	}
	if running != nil {
		if queueOf(running) == options.TaskQueue {
			return true, nil
		}
		options.WorkflowIDConflictPolicy = enums.WORKFLOW_ID_CONFLICT_POLICY_TERMINATE_EXISTING
		// Its children go first, or the new run would find them still running.
		for _, child := range running.GetPendingChildren() {
			if err := s.terminate(ctx, child.GetWorkflowId(), "moved to another queue"); err != nil {
				return false, err
			}
		}
	}
	_, err = s.engine.Client.ExecuteWorkflow(ctx, options, l.workflow, l.input)
	return false, err
}

// await returns a channel that is closed when a workflow ends, so that we need
// not wait for the next glance.
func (s *session) await(ctx context.Context, id string) <-chan struct{} {
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		_ = s.engine.Client.GetWorkflow(ctx, id, "").Get(ctx, nil) // inspect says how it ended
	}()
	return ended
}

func query[T any](ctx context.Context, s *session, id, name string) (T, error) {
	var result T
	// A query waits for a worker, and there may be none.
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	value, err := s.engine.Client.QueryWorkflow(ctx, id, "", name)
	if err == nil {
		err = value.Get(&result)
	}
	return result, err
}

type description = workflowservice.DescribeWorkflowExecutionResponse

func queueOf(run *description) string { return run.GetExecutionConfig().GetTaskQueue().GetName() }

// idle reports whether a run has nothing to do until somebody sends it something.
func idle(run *description) bool {
	return len(run.GetPendingActivities())+len(run.GetPendingChildren()) == 0 && run.GetPendingWorkflowTask() == nil
}

// describe returns a workflow's latest run, or nil if it has none.
func (s *session) describe(ctx context.Context, id string) (*description, error) {
	e, err := s.temporal(ctx)
	if err != nil {
		return nil, err
	}
	run, err := e.Client.DescribeWorkflowExecution(ctx, id, "")
	return run, unlessNotFound(err)
}

// running returns a workflow's run, or nil if it is not running.
func (s *session) running(ctx context.Context, id string) (*description, error) {
	run, err := s.describe(ctx, id)
	if run.GetWorkflowExecutionInfo().GetStatus() != enums.WORKFLOW_EXECUTION_STATUS_RUNNING {
		return nil, err
	}
	return run, nil
}

// terminate ends a workflow if it is running. Unlike a cancellation, that needs
// no worker.
func (s *session) terminate(ctx context.Context, id, reason string) error {
	e, err := s.temporal(ctx)
	if err != nil {
		return err
	}
	return unlessNotFound(e.Client.TerminateWorkflow(ctx, id, "", reason))
}

func unlessNotFound(err error) error {
	if _, missing := errors.AsType[*serviceerror.NotFound](err); missing {
		return nil
	}
	return err
}

// served reports whether a worker takes work from a queue.
func (s *session) served(ctx context.Context, queue string) (bool, error) {
	if !s.config.Cluster() {
		return worker.Held(s.config.Home, queue, worker.Working), nil
	}
	described, err := s.engine.Client.DescribeTaskQueue(ctx, queue, enums.TASK_QUEUE_TYPE_WORKFLOW)
	// A poll lasts a minute at most, and the server lists a poller for five.
	return slices.ContainsFunc(described.GetPollers(), func(p *taskqueue.PollerInfo) bool {
		return time.Since(p.GetLastAccessTime().AsTime()) < 90*time.Second
	}), err
}
