package worker

import (
	"context"

	"logictree/activities"
	"logictree/internal/config"
	"logictree/internal/index"
)

// Index is the vector index, in the process or in Milvus.
type Index interface {
	activities.Index
	Erase(ctx context.Context, draft string) error
	Close() error
}

// OpenIndex returns the configured index for an embedding model.
func OpenIndex(ctx context.Context, c *config.Config, embeddingModel string) (Index, error) {
	if c.Milvus == "" {
		return index.NewMemory(), nil
	}
	return index.OpenMilvus(ctx, c.Milvus, c.MilvusToken, embeddingModel)
}
