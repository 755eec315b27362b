package activities

import (
	"context"

	"logictree/internal/job"
	"logictree/internal/reading"
)

// ReadResult counts the sources.
type ReadResult struct {
	Sources int `json:"sources"`
}

// Read parses the draft's sources, unless its starter has done so already.
func (a *Activities) Read(ctx context.Context, ref Ref) (ReadResult, error) {
	w, err := a.open(ctx, ref, ordered)
	if err != nil {
		return ReadResult{}, err
	}
	result := ReadResult{Sources: len(w.job.Files)}
	if done, err := w.shelf.Paper(result.Sources - 1).Exists(ctx); done || err != nil {
		return result, err
	}
	documents := make([]reading.Document, result.Sources)
	for i := range documents {
		if documents[i], err = w.shelf.Source(i).Get(ctx); err != nil {
			return result, err
		}
	}
	return result, w.shelf.Read(ctx, w.job, documents)
}

// previous returns the shelf of the draft that is being revised.
func (w *work) previous() job.Shelf { return job.Shelf{Store: w.shelf.Store, ID: w.job.Previous} }
