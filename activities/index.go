package activities

import (
	"context"

	"logictree/internal/corpus"
	"logictree/internal/prompt"
	"logictree/internal/vector"
)

// IndexInput holds the kinds that the model chose.
type IndexInput struct {
	Ref
	Kinds []prompt.Kind `json:"kinds"`
}

// IndexResult is the corpus in figures.
type IndexResult struct {
	Chunks int `json:"chunks"`
	// Length is the description's, in tokens.
	Length int `json:"length"`
}

// Index settles the corpus, and puts its vectors into the index.
func (a *Activities) Index(ctx context.Context, in IndexInput) (IndexResult, error) {
	w, err := a.open(ctx, in.Ref, ordered)
	if err != nil {
		return IndexResult{}, err
	}
	c, err := w.shelf.Chunks().Get(ctx)
	if err != nil {
		return IndexResult{}, err
	}
	for _, k := range in.Kinds {
		c.Chunks[corpus.Position(k.Source)].Classify(k.Kind)
	}
	if err := w.shelf.Corpus().Put(ctx, c); err != nil {
		return IndexResult{}, err
	}
	return IndexResult{Chunks: len(c.Chunks), Length: c.Length(w.job.Settings.Length)}, a.put(ctx, in.Draft, c)
}

func (a *Activities) put(ctx context.Context, draft string, c *corpus.Corpus) error {
	return a.index.Put(ctx, draft, corpus.IDs(c.Chunks), vector.Unpack(c.Vectors))
}
