package engine

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	enumspb "go.temporal.io/api/enums/v1"
	"go.temporal.io/api/serviceerror"
	workflowpb "go.temporal.io/api/workflow/v1"
	"go.temporal.io/api/workflowservice/v1"
)

// eraseTimeout allows for an outside server, which deletes a run only when its
// queues have recorded the close, by default once in 30 s.
const eraseTimeout = 3 * time.Minute

type run = workflowpb.WorkflowExecutionInfo

// Erase terminates and deletes every run of a workflow, and of those whose ids
// start with its id and a slash. They are gone when it returns nil.
func (e *Engine) Erase(ctx context.Context, workflowID string) error {
	if workflowID == "" || strings.ContainsAny(workflowID, `'"\`) {
		return fmt.Errorf("%q is not the id of a run", workflowID)
	}
	ctx, cancel := context.WithTimeoutCause(ctx, eraseTimeout,
		errors.New("the history is still being deleted; run the command again"))
	defer cancel()

	// Temporal deletes, and updates its list, in the background: ask until none is left.
	for pause := 25 * time.Millisecond; ; pause = min(pause*3/2, 2*time.Second) {
		runs, err := e.family(ctx, workflowID)
		if err == nil && len(runs) == 0 {
			return nil
		}
		if err == nil {
			err = e.terminateOrDelete(ctx, runs)
		}
		if err != nil && ctx.Err() == nil {
			return fmt.Errorf("cannot erase the history of %s: %w", workflowID, err)
		}
		if !sleep(ctx, pause) {
			return context.Cause(ctx)
		}
	}
}

// terminateOrDelete deletes nothing while a run is listed as open, as that one
// may yet start another, and its close could put it back on the list.
func (e *Engine) terminateOrDelete(ctx context.Context, runs []*run) error {
	anyOpen := slices.ContainsFunc(runs, open)
	for _, r := range runs {
		var err error
		switch execution := r.GetExecution(); {
		case open(r):
			err = e.Client.TerminateWorkflow(ctx, execution.GetWorkflowId(), execution.GetRunId(), "erased")
		case !anyOpen:
			_, err = e.Client.WorkflowService().DeleteWorkflowExecution(ctx,
				&workflowservice.DeleteWorkflowExecutionRequest{Namespace: e.Namespace, WorkflowExecution: execution})
		}
		if err != nil && !notFound(err) {
			return err
		}
	}
	return nil
}

// family returns the runs of a workflow and of its children, some perhaps twice.
func (e *Engine) family(ctx context.Context, workflowID string) ([]*run, error) {
	// The list lags, so the latest run is also asked for by name.
	var runs []*run
	latest, err := e.Client.DescribeWorkflowExecution(ctx, workflowID, "")
	if err == nil {
		runs = append(runs, latest.GetWorkflowExecutionInfo())
	} else if !notFound(err) {
		return nil, err
	}

	request := &workflowservice.ListWorkflowExecutionsRequest{
		Query: fmt.Sprintf("WorkflowId = '%[1]s' OR WorkflowId STARTS_WITH '%[1]s/'", workflowID),
	}
	for {
		page, err := e.Client.ListWorkflow(ctx, request)
		if err != nil {
			return nil, err
		}
		for _, r := range page.GetExecutions() {
			// Some databases match without regard to case.
			if strings.HasPrefix(r.GetExecution().GetWorkflowId()+"/", workflowID+"/") {
				runs = append(runs, r)
			}
		}
		if request.NextPageToken = page.GetNextPageToken(); len(request.NextPageToken) == 0 {
			return runs, nil
		}
	}
}

func open(r *run) bool { return r.GetStatus() == enumspb.WORKFLOW_EXECUTION_STATUS_RUNNING }

func notFound(err error) bool {
	_, ok := errors.AsType[*serviceerror.NotFound](err)
	return ok
}
