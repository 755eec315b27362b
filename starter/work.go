package starter

import (
	"context"
	"errors"
	"fmt"
	"os"

	"go.temporal.io/api/workflowservice/v1"

	"logictree/activities"
	"logictree/worker"
)

func (s *session) workerOptions(models activities.Models) worker.Options {
	return worker.Options{Config: s.config, Models: models, Temporal: s.engine.Client, Store: s.store, Progress: os.Stderr, Log: s.log}
}

// work sees to it that the models' queue is served, by this process unless there
// is a cluster. The context that it returns ends, with the cause, if it cannot be.
// own is the id of the run that the command is for, if any.
func (s *session) work(ctx context.Context, models activities.Models, own string) (context.Context, error) {
	e, err := s.temporal(ctx)
	if err != nil || s.config.Cluster() {
		return ctx, err
	}
	s.rest(ctx)
	s.announcePaused(ctx, worker.Queue(s.config, models), own)
	ctx, fail := context.WithCancelCause(ctx)
	ctx, _ = e.WatchDisk(ctx) // it ends with the command
	s.shift, err = worker.Join(ctx, s.workerOptions(models), fail)
	return ctx, err
}

// announcePaused names the other runs that a new worker will take up, since they
// spend tokens, and Ctrl-C may have been meant to end them.
func (s *session) announcePaused(ctx context.Context, queue, own string) {
	if worker.Held(s.config.Home, queue, worker.Working) {
		return
	}
	query := fmt.Sprintf("ExecutionStatus = 'Running' AND TaskQueue = '%s' AND ParentWorkflowId IS NULL", queue)
	listed, _ := s.engine.Client.ListWorkflow(ctx, &workflowservice.ListWorkflowExecutionsRequest{Query: query}) // the work does not depend on it
	for _, info := range listed.GetExecutions() {
		id := info.GetExecution().GetWorkflowId()
		if run, _ := s.running(ctx, id); id != own && run != nil && !idle(run) {
			s.screen.Say("%s was paused, and goes on too; `logictree cancel %[1]s` stops it.", id)
		}
	}
}

// rest stops serving a queue.
func (s *session) rest(ctx context.Context) {
	if s.shift != nil {
		s.shift.Leave(ctx)
		s.shift = nil
	}
}

// detach makes sure that something will go on working when this command ends.
func (s *session) detach(ctx context.Context, models activities.Models) error {
	if !s.config.Cluster() && !worker.Held(s.config.Home, worker.Queue(s.config, models), worker.Serving) {
		return badInput(errors.New("--detach needs `logictree serve` to be running with the same model and address, or a server at TEMPORAL_ADDRESS"))
	}
	_, err := s.temporal(ctx)
	return err
}
