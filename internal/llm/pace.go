package llm

import (
	"context"
	"time"

	"golang.org/x/sync/semaphore"
)

// pace keeps every span of a minute within the limits on requests and tokens.
// A token bucket would allow up to twice the limit in its first minute.
type pace struct {
	requests, tokens allowance
}

func newPace(requests, tokens int) *pace {
	return &pace{newAllowance(requests), newAllowance(tokens)}
}

// wait blocks until a request of that many tokens may be sent.
func (p *pace) wait(ctx context.Context, tokens int) error {
	returnRequest, err := p.requests.take(ctx, 1)
	if err != nil {
		return err
	}
	returnTokens, err := p.tokens.take(ctx, tokens)
	if err != nil {
		returnRequest(0)
		return err
	}
	returnRequest(time.Minute)
	returnTokens(time.Minute)
	return nil
}

type allowance struct {
	limit int
	left  *semaphore.Weighted
}

func newAllowance(limit int) allowance {
	return allowance{limit, semaphore.NewWeighted(int64(limit))}
}

// take borrows n, or the whole allowance if n is more.
func (a allowance) take(ctx context.Context, n int) (giveBack func(after time.Duration), err error) {
	if a.limit <= 0 {
		return func(time.Duration) {}, nil
	}
	share := int64(min(n, a.limit))
	return func(after time.Duration) {
		time.AfterFunc(after, func() { a.left.Release(share) })
	}, a.left.Acquire(ctx, share)
}
