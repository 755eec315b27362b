package activities

import (
	"context"
	"errors"

	"logictree/internal/draft"
	"logictree/internal/job"
	"logictree/internal/store"
)

// NextInput is a stretch of a batch.
type NextInput struct {
	Batch string `json:"batch"`
	From  int    `json:"from"`
	Count int    `json:"count"`
}

// NextResult holds the stretch's unfinished drafts.
type NextResult struct {
	Orders []Order `json:"orders"`
	// Total is the size of the whole batch.
	Total int `json:"total"`
}

// Order is what a workflow needs to know of a job.
type Order struct {
	ID string `json:"id"`
	// Paper is the paper's file name, for the Temporal UI.
	Paper    string         `json:"paper"`
	Settings draft.Settings `json:"settings"`
}

// OrderFor returns the order for a job.
func OrderFor(j job.Job) Order { return Order{ID: j.ID, Paper: j.Paper, Settings: j.Settings} }

// Next returns the drafts of a stretch of a batch that are still to be made.
func (a *Activities) Next(ctx context.Context, in NextInput) (NextResult, error) {
	batch, err := job.BatchIn(a.store, in.Batch).Get(ctx)
	if err != nil {
		return NextResult{}, err
	}
	ids := batch.Drafts
	result := NextResult{Total: len(ids)}
	for _, id := range ids[min(in.From, len(ids)):min(in.From+in.Count, len(ids))] {
		shelf := job.Shelf{Store: a.store, ID: id}
		finished, err := shelf.Outcome().Exists(ctx)
		if err != nil {
			return NextResult{}, err
		}
		j, err := shelf.Job().Get(ctx)
		if finished || j.Cancelled || errors.Is(err, store.ErrNotFound) { // or forgotten since
			continue
		}
		if err != nil {
			return NextResult{}, err
		}
		result.Orders = append(result.Orders, OrderFor(j))
	}
	return result, nil
}
