package starter

import (
	"cmp"
	"context"
	"errors"
	"os"

	"go.temporal.io/api/enums/v1"
	"go.temporal.io/sdk/client"

	"logictree/activities"
	"logictree/internal/job"
	"logictree/internal/ollama"
	"logictree/worker"
	"logictree/workflows"
)

// models returns the configured models' names, once the user has agreed to
// where this process would send a paper.
func (s *session) models(ctx context.Context) (activities.Models, error) {
	if err := s.consent(); err != nil {
		return activities.Models{}, err
	}
	return worker.Models(ctx, s.config)
}

func (s *session) consent() error {
	if s.config.Cluster() {
		return nil // its workers send the paper, where their own settings say
	}
	return badInput(s.config.Consent(confirm))
}

// assign gives a job the configured models, and notes where they are.
func (s *session) assign(j *job.Job, models activities.Models) {
	j.Settings.Model, j.Settings.EmbeddingModel = models.Chat, models.Embedding
	j.BaseURL, j.EmbeddingBaseURL = s.config.BaseURL, s.config.EmbeddingBaseURL
}

// adopt makes the models those of a draft that was ordered earlier. They are
// where they were then, unless this command was given an address.
func (s *session) adopt(j job.Job) (activities.Models, error) {
	c := s.given
	if c.BaseURL == "" {
		c.BaseURL, c.EmbeddingBaseURL = j.BaseURL, cmp.Or(c.EmbeddingBaseURL, j.EmbeddingBaseURL)
	}
	switch j.Settings.EmbeddingModel {
	case c.EmbeddingModel:
	case ollama.DefaultEmbeddingModel:
		c.EmbeddingModel = ""
	default:
		c.EmbeddingModel = j.Settings.EmbeddingModel
	}
	s.config = &c
	return activities.Models{Chat: j.Settings.Model, Embedding: j.Settings.EmbeddingModel}, s.consent()
}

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
		if running.GetExecutionConfig().GetTaskQueue().GetName() == options.TaskQueue {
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
