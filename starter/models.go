package starter

import (
	"cmp"
	"context"
	"fmt"

	"logictree/activities"
	"logictree/internal/job"
	"logictree/internal/ollama"
	"logictree/worker"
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
	j.Settings.Model, j.Settings.EmbeddingModel, j.Route = models.Chat, models.Embedding, s.route()
}

func (s *session) route() job.Route {
	c := s.config
	r := job.Route{BaseURL: c.BaseURL, EmbeddingNamed: c.EmbeddingModel != "", Context: c.Context, Queue: c.Queue}
	if c.EmbeddingBaseURL != c.BaseURL {
		r.EmbeddingBaseURL = c.EmbeddingBaseURL
	}
	return r
}

// adopt makes the models those of a draft that was ordered earlier. They are
// reached as they were then, but for what this command was given.
func (s *session) adopt(j job.Job) (activities.Models, error) {
	models, c := activities.Models{Chat: j.Settings.Model, Embedding: j.Settings.EmbeddingModel}, s.given
	if s.flags.Changed("model") && c.Model != models.Chat || s.flags.Changed("embedding-model") && c.EmbeddingModel != models.Embedding {
		return models, badInput(fmt.Errorf("draft %s keeps its models, %s and %s; for others, run `logictree draft` on its paper", j.ID, models.Chat, models.Embedding))
	}
	c.BaseURL, c.EmbeddingBaseURL = cmp.Or(c.BaseURL, j.BaseURL), cmp.Or(c.EmbeddingBaseURL, j.EmbeddingBaseURL)
	c.Context, c.Queue = cmp.Or(c.Context, j.Context), cmp.Or(c.Queue, j.Queue)
	if j.EmbeddingNamed || models.Embedding != ollama.DefaultEmbeddingModel {
		c.EmbeddingModel = models.Embedding
	} else if c.EmbeddingModel != models.Embedding {
		c.EmbeddingModel = ""
	}
	s.config = &c
	return models, s.consent()
}

// reroute records the adopted route in a stored job, so that no later command
// goes back to an address that its owner has left. With revive set, the job is
// no longer cancelled.
func (s *session) reroute(ctx context.Context, j *job.Job, revive bool) error {
	route, cancelled := s.route(), j.Cancelled && !revive
	if j.Route == route && j.Cancelled == cancelled {
		return nil
	}
	j.Route, j.Cancelled = route, cancelled
	return s.amend(ctx, j.ID, func(stored *job.Job) { stored.Route, stored.Cancelled = route, cancelled })
}
