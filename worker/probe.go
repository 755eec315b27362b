package worker

import (
	"context"

	"logictree/internal/config"
	"logictree/internal/llm"
	"logictree/internal/ollama"
)

// ProbeChat makes one short call to the model at c.BaseURL, since nothing less
// finds a spent quota. It returns the model's context.
func ProbeChat(ctx context.Context, c *config.Config, model string) (tokens int, err error) {
	client := llm.New(llm.Options{Chat: chatServer(c, model), Context: c.Context})
	if err := client.Probe(ctx); err != nil {
		return 0, err
	}
	_, err = client.Chat(ctx, llm.Request{System: "Answer in one word.", User: "Say yes.", MaxTokens: 16})
	return client.Context(), err
}

// ProbeEmbedding embeds one word, and returns the vector. That is nil where the
// model is the private Ollama's, which might have to download it.
func ProbeEmbedding(ctx context.Context, c *config.Config) ([]float32, error) {
	server := embeddingServer(c, c.EmbeddingModel)
	if server.BaseURL == "" {
		return nil, nil
	}
	vectors, err := llm.New(llm.Options{Embedding: server}).Embed(ctx, []string{"valve"})
	if err != nil {
		return nil, err
	}
	return vectors[0], nil
}

// ProbeOllama starts the private Ollama with no model, and stops it.
func ProbeOllama(ctx context.Context, c *config.Config) error {
	server, err := startOllama(ctx, c, ollama.Options{})
	if err == nil {
		server.Stop()
	}
	return err
}
