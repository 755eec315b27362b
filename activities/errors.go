package activities

import (
	"context"
	"errors"
	"time"

	"go.temporal.io/sdk/temporal"

	"logictree/internal/ask"
	"logictree/internal/job"
	"logictree/internal/llm"
	"logictree/internal/store"
)

// The types of an activity's failure.
const (
	// Waiting is an outage. It is retried, ever less often, for as long as it lasts.
	Waiting = "Waiting"
	// Held needs an operator. It is retried too, so that work goes on by itself
	// once cured; the model's client sees to it that this costs nothing.
	Held = "Held"
	// Unreadable and Failed end the draft.
	Unreadable = "Unreadable"
	Failed     = "Failed"
)

const (
	longestWait = 20 * time.Second
	heldWait    = 4 * time.Second
)

// classify sorts errors into those worth retrying and the rest.
func classify(err error, attempt int32) error {
	if err == nil || errors.Is(err, context.Canceled) {
		return err
	}
	fault, fromModel := errors.AsType[*llm.Error](err)
	kind, delay := Waiting, min(time.Second<<min(attempt-1, 5), longestWait)
	switch {
	case is[*job.Unreadable](err):
		kind = Unreadable
	case errors.Is(err, store.ErrNotFound):
		return temporal.NewNonRetryableApplicationError("the store no longer holds this draft's files; draft the paper again", Failed, nil)
	case is[*ask.Error](err), fromModel && fault.Class == llm.Refused:
		kind = Failed
	case store.Full(err), fromModel && fault.Class == llm.Held:
		kind, delay = Held, heldWait
	case fromModel && fault.RetryAfter > 0:
		delay = fault.RetryAfter
	}
	return temporal.NewApplicationErrorWithOptions(err.Error(), kind, temporal.ApplicationErrorOptions{
		NonRetryable: kind == Unreadable || kind == Failed, NextRetryDelay: delay,
	})
}

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}
