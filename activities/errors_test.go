package activities

import (
	"context"
	"errors"
	"fmt"
	"syscall"
	"testing"
	"time"

	"go.temporal.io/sdk/temporal"

	"logictree/internal/ask"
	"logictree/internal/job"
	"logictree/internal/llm"
	"logictree/internal/store"
)

func TestClassify(t *testing.T) {
	for name, c := range map[string]struct {
		err     error
		attempt int32
		kind    string
		// delay is 0 where there is no retry.
		delay time.Duration
	}{
		"an outage":       {&llm.Error{Class: llm.Transient}, 1, Waiting, time.Second},
		"a long outage":   {errors.New("no route"), 100_000, Waiting, longestWait},
		"Retry-After":     {&llm.Error{Class: llm.Transient, RetryAfter: time.Hour}, 1, Waiting, time.Hour},
		"a bad key":       {&llm.Error{Class: llm.Held}, 9, Held, heldWait},
		"a full disk":     {syscall.ENOSPC, 1, Held, heldWait},
		"a refusal":       {&llm.Error{Class: llm.Refused}, 1, Failed, 0},
		"no good answer":  {&ask.Error{}, 1, Failed, 0},
		"an erased draft": {store.ErrNotFound, 1, Failed, 0},
		"a bad file":      {&job.Unreadable{}, 1, Unreadable, 0},
	} {
		got, ok := errors.AsType[*temporal.ApplicationError](classify(fmt.Errorf("wrapped: %w", c.err), c.attempt))
		if !ok || got.Type() != c.kind || got.NonRetryable() != (c.delay == 0) || c.delay != 0 && got.NextRetryDelay() != c.delay {
			t.Errorf("%s: got %v", name, got)
		}
	}
	if classify(nil, 1) != nil || !errors.Is(classify(context.Canceled, 1), context.Canceled) {
		t.Error("success or a cancellation became a fault")
	}
}
