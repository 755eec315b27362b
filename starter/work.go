package starter

import (
	"context"
	"errors"
	"os"

	"logictree/activities"
	"logictree/worker"
)

func (s *session) workerOptions(models activities.Models) worker.Options {
	return worker.Options{Config: s.config, Models: models, Temporal: s.engine.Client, Store: s.store, Progress: os.Stderr, Log: s.log}
}

// work sees to it that the models' queue is served, by this process unless there
// is a cluster. The context that it returns ends, with the cause, if it cannot be.
func (s *session) work(ctx context.Context, models activities.Models) (context.Context, error) {
	e, err := s.temporal(ctx)
	if err != nil || s.config.Cluster() {
		return ctx, err
	}
	s.rest(ctx)
	ctx, fail := context.WithCancelCause(ctx)
	ctx, _ = e.WatchDisk(ctx) // it ends with the command
	s.shift, err = worker.Join(ctx, s.workerOptions(models), fail)
	return ctx, err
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
