package llm

import (
	"context"
	"sync"
	"time"
)

const (
	holdProbeEvery = 20 * time.Second
	// A longer pause is returned as an error, so that the user can be told of it.
	longestQuietPause = 30 * time.Second
)

// gate stops every caller of an endpoint once one of them has met a rate limit
// or a fault that needs an operator.
type gate struct {
	mu      sync.Mutex
	fault   *Error // why it is shut
	until   time.Time
	backoff time.Duration
}

// enter returns nil when a call may go to the server.
func (g *gate) enter(ctx context.Context) error {
	for {
		wait, err := g.admit()
		if err != nil || wait <= 0 {
			return err
		}
		if err := sleep(ctx, wait); err != nil {
			return err
		}
	}
}

func (g *gate) admit() (time.Duration, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.fault == nil {
		return 0, nil
	}
	wait, held := time.Until(g.until), g.fault.Class == Held
	if held && wait <= 0 {
		g.until = time.Now().Add(holdProbeEvery) // this caller is the probe
		return 0, nil
	}
	if held || wait > longestQuietPause {
		return 0, &Error{Class: g.fault.Class, Message: g.fault.Message, RetryAfter: wait}
	}
	return wait, nil
}

// leave takes note of how a call ended, and completes its error's RetryAfter.
func (g *gate) leave(err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	now, fault := time.Now(), asError(err)
	held := g.fault != nil && g.fault.Class == Held
	switch {
	case err == nil || fault != nil && fault.Class == Refused:
		// A call that was already on its way does not end a pause.
		if held || !now.Before(g.until) {
			g.fault, g.until, g.backoff = nil, time.Time{}, 0
		}
	case fault == nil:
	case fault.Class == Held:
		fault.RetryAfter = holdProbeEvery
		g.fault, g.until = fault, now.Add(holdProbeEvery)
	case fault.cause == rateLimited || fault.RetryAfter > 0:
		// Calls that were refused together count as one refusal.
		if g.backoff == 0 || !now.Before(g.until) {
			g.backoff = min(max(2*g.backoff, time.Second), time.Minute)
		}
		if fault.RetryAfter == 0 {
			fault.RetryAfter = g.backoff
		}
		if until := now.Add(fault.RetryAfter); held || until.After(g.until) {
			g.fault, g.until = fault, until
		}
	}
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(d):
		return nil
	}
}
