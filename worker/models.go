package worker

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"strings"

	"go.uber.org/zap"

	"logictree/activities"
	"logictree/internal/config"
	"logictree/internal/llm"
	"logictree/internal/ollama"
)

// serverParallel is the default number of calls in flight on an outside server.
const serverParallel = 32

// Models returns the names of the configured models. A server's model needs no
// name if it lists just one.
func Models(ctx context.Context, c *config.Config) (activities.Models, error) {
	models := activities.Models{Chat: c.Model, Embedding: cmp.Or(c.EmbeddingModel, ollama.DefaultEmbeddingModel)}
	if c.Model != "" || c.BaseURL == "" {
		models.Chat = cmp.Or(c.Model, ollama.DefaultModel)
		return models, nil
	}
	listed, err := llm.Models(ctx, llm.Server{BaseURL: c.BaseURL, APIKey: c.APIKey})
	if err != nil {
		return models, err
	}
	if len(listed) != 1 {
		return models, fmt.Errorf("name the model with --model or LOGICTREE_MODEL; the server lists %d: %.200s", len(listed), strings.Join(listed, ", "))
	}
	models.Chat = listed[0]
	return models, nil
}

// Queue returns the task queue, so that work goes only to its own model. Within
// a home it follows the addresses too; a cluster's workers may each have their own.
func Queue(c *config.Config, models activities.Models) string {
	if c.Cluster() && c.Queue != "" {
		return c.Queue
	}
	parts := []string{models.Chat, models.Embedding}
	if !c.Cluster() {
		// The private Ollama's port changes, and its address here is empty.
		parts = append(parts, strings.TrimRight(c.BaseURL, "/"), strings.TrimRight(embeddingURL(c), "/"))
	}
	sum := sha256.Sum256([]byte(strings.Join(parts, "\n")))
	return fmt.Sprintf("logictree-%x", sum[:6])
}

// Parallel returns the number of model calls in flight.
func Parallel(c *config.Config) int {
	if c.BaseURL == "" && !c.Cluster() {
		return cmp.Or(c.Parallel, ollama.DefaultParallel)
	}
	return cmp.Or(c.Parallel, serverParallel)
}

func embeddingURL(c *config.Config) string {
	if c.EmbeddingModel == "" {
		return ""
	}
	return cmp.Or(c.EmbeddingBaseURL, c.BaseURL)
}

// Connect returns a client of the models, having checked that they can be
// reached. It starts the private Ollama for those with no address; stop ends it.
func Connect(ctx context.Context, c *config.Config, models activities.Models, progress io.Writer, log *zap.Logger) (client *llm.Client, stop func(), err error) {
	options := llm.Options{
		Chat:      llm.Server{BaseURL: c.BaseURL, APIKey: c.APIKey, Model: models.Chat},
		Embedding: llm.Server{BaseURL: embeddingURL(c), APIKey: c.EmbeddingAPIKey, Model: models.Embedding},
		Context:   c.Context, Parallel: Parallel(c),
		RequestsPerMinute: c.RequestsPerMinute, TokensPerMinute: c.TokensPerMinute, Log: log,
	}
	// The chat server's key goes to no other server.
	if options.Embedding.BaseURL == c.BaseURL {
		options.Embedding.APIKey = cmp.Or(c.EmbeddingAPIKey, c.APIKey)
	}
	local := ollama.Options{Context: c.Context, Threads: c.Threads, Progress: progress, Log: log}
	var private []*llm.Server
	for _, server := range []*llm.Server{&options.Chat, &options.Embedding} {
		if server.BaseURL == "" {
			private, local.Models = append(private, server), append(local.Models, server.Model)
		}
	}
	stop = func() {}
	if len(private) > 0 {
		if c.BaseURL == "" {
			options.Parallel = cmp.Or(c.Parallel, ollama.DefaultParallel)
			local.Parallel = options.Parallel
		}
		server, err := ollama.Start(ctx, local)
		if err != nil && c.BaseURL != "" && ctx.Err() == nil {
			err = fmt.Errorf("embedding runs on this machine unless --embedding-model names one of the server's models, and %w", err)
		}
		if err != nil {
			return nil, nil, err
		}
		if c.BaseURL == "" {
			options.Context = server.Context()
		}
		for _, s := range private {
			*s = llm.Server{BaseURL: server.BaseURL(), Model: server.Name(s.Model)}
		}
		stop = server.Stop
	}
	client = llm.New(options)
	if err := client.Probe(ctx); err != nil {
		stop()
		return nil, nil, err
	}
	return client, stop, nil
}
