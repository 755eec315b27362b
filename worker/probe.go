package worker

import (
	"cmp"
	"context"

	"logictree/internal/config"
	"logictree/internal/llm"
)

// ProbeChat makes one short call to the model at c.BaseURL, since nothing less
// finds a spent quota. It returns the model's context.
func ProbeChat(ctx context.Context, c *config.Config, model string) (tokens int, err error) {
	client := llm.New(llm.Options{Chat: llm.Server{BaseURL: c.BaseURL, APIKey: c.APIKey, Model: model}, Context: c.Context})
	if err := client.Probe(ctx); err != nil {
		return 0, err
	}
	_, err = client.Chat(ctx, llm.Request{System: "Answer in one word.", User: "Say yes.", MaxTokens: 16})
	return client.Context(), err
}

// ProbeEmbedding embeds one word, and returns the vector. That is nil where the
// model is the private Ollama's, which might have to download it.
func ProbeEmbedding(ctx context.Context, c *config.Config) ([]float32, error) {
	server := llm.Server{BaseURL: embeddingURL(c), APIKey: c.EmbeddingAPIKey, Model: c.EmbeddingModel}
	switch server.BaseURL {
	case "":
		return nil, nil
	case c.BaseURL:
		server.APIKey = cmp.Or(server.APIKey, c.APIKey)
	}
	vectors, err := llm.New(llm.Options{Embedding: server}).Embed(ctx, []string{"valve"})
	if err != nil {
		return nil, err
	}
	return vectors[0], nil
}
