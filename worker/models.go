package worker

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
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
	listed, err := llm.Models(ctx, chatServer(c, ""))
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
		parts = append(parts, strings.TrimRight(c.BaseURL, "/"), strings.TrimRight(embeddingServer(c, "").BaseURL, "/"))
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

func chatServer(c *config.Config, model string) llm.Server {
	return llm.Server{BaseURL: c.BaseURL, APIKey: c.APIKey, Model: model}
}

// embeddingServer has no address where the private Ollama embeds.
func embeddingServer(c *config.Config, model string) llm.Server {
	server := llm.Server{APIKey: c.EmbeddingAPIKey, Model: model}
	if c.EmbeddingModel != "" {
		server.BaseURL = cmp.Or(c.EmbeddingBaseURL, c.BaseURL)
	}
	// The chat server's key goes to no other server.
	if server.BaseURL == c.BaseURL {
		server.APIKey = cmp.Or(c.EmbeddingAPIKey, c.APIKey)
	}
	return server
}

// startOllama says in its error which model needs Ollama, and how to do without.
func startOllama(ctx context.Context, c *config.Config, o ollama.Options) (*ollama.Server, error) {
	server, err := ollama.Start(ctx, o)
	switch missing := errors.Is(err, ollama.ErrMissing); {
	case err == nil || ctx.Err() != nil:
	case missing && c.BaseURL == "":
		err = fmt.Errorf("%w, or name a model server with --base-url", err)
	case missing:
		err = fmt.Errorf("embeddings are made here, and %w, or name one of the server's embedding models with --embedding-model", err)
	case c.BaseURL != "":
		err = fmt.Errorf("embeddings are made here unless --embedding-model names one of the server's models, and %w", err)
	}
	return server, err
}

// Connect returns a client of the models, having checked that they can be
// reached. It starts the private Ollama for those with no address; stop ends it.
func Connect(ctx context.Context, c *config.Config, models activities.Models, progress io.Writer, log *zap.Logger) (client *llm.Client, stop func(), err error) {
	options := llm.Options{
		Chat: chatServer(c, models.Chat), Embedding: embeddingServer(c, models.Embedding),
		Context: c.Context, Parallel: Parallel(c),
		RequestsPerMinute: c.RequestsPerMinute, TokensPerMinute: c.TokensPerMinute, Log: log,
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
		server, err := startOllama(ctx, c, local)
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
