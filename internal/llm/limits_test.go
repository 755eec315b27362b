package llm

import (
	"fmt"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// These tests run on synctest's fake clock.

// arrivals makes n calls, one after another's start, and returns the seconds at
// which they reached a server that takes a second to answer.
func arrivals(t *testing.T, o Options, n int) []int {
	start, seconds := time.Now(), make([]int, n)
	c, _ := serve(o, func(s sent) reply {
		seconds[s.Messages[0].Content[0]-'0'] = int(time.Since(start).Seconds())
		time.Sleep(time.Second)
		return says("{}")
	})
	var calls sync.WaitGroup
	for i := range n {
		calls.Go(func() { mustChat(t, c, Request{User: fmt.Sprint(i), MaxTokens: 99}) })
		synctest.Wait()
	}
	if c.InFlight() == 0 || c.InFlight() > o.Parallel {
		t.Errorf("%d calls are in flight", c.InFlight())
	}
	calls.Wait()
	return seconds
}

func TestLimits(t *testing.T) {
	for _, c := range []struct {
		options Options
		want    []int
	}{
		{Options{Parallel: 1}, []int{0, 1, 2, 3, 4}},
		{Options{Parallel: 2}, []int{0, 0, 1, 1, 2}},
		{Options{Parallel: 9, RequestsPerMinute: 2}, []int{0, 0, 60, 60, 120}},
		{Options{Parallel: 9, TokensPerMinute: 350}, []int{0, 0, 0, 60, 60}},
		{Options{Parallel: 9, TokensPerMinute: 10}, []int{0, 60}},
	} {
		synctest.Test(t, func(t *testing.T) {
			if got := arrivals(t, c.options, len(c.want)); !slices.Equal(got, c.want) {
				t.Errorf("%+v: calls arrived at %v, want %v", c.options, got, c.want)
			}
		})
	}
}

func TestEveryCallerHonoursRetryAfter(t *testing.T) {
	// The fake clock starts at midnight on 1 January 2000.
	for _, header := range []string{"7", "Sat, 01 Jan 2000 00:00:07 GMT"} {
		synctest.Test(t, func(t *testing.T) {
			start := time.Now()
			c, _ := serve(Options{}, func(sent) reply {
				if time.Since(start) < 7*time.Second {
					return reply{status: 429, retryAfter: header}
				}
				return says("{}")
			})
			_, err := c.Chat(t.Context(), question)
			if wait := wantFault(t, err, Transient).RetryAfter; wait != 7*time.Second {
				t.Errorf("RetryAfter is %v", wait)
			}
			mustChat(t, c, question)
		})
	}
}

func TestBackoffDoublesAndALongOneIsReported(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, f := serve(Options{}, always(reply{status: 429}))
		var waits []int
		for range 7 {
			_, err := c.Chat(t.Context(), question)
			waits = append(waits, int(wantFault(t, err, Transient).RetryAfter.Seconds()))
		}
		if !slices.Equal(waits, []int{1, 2, 4, 8, 16, 32, 32}) || len(f.requests()) != 6 {
			t.Errorf("waits of %v after %d requests", waits, len(f.requests()))
		}
	})
}

func TestAHeldFaultStopsCallsUntilItIsCured(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, f := serve(Options{Parallel: 8}, always(fails(429, "insufficient_quota", "")))
		for range 50 {
			_, err := c.Chat(t.Context(), question)
			wantFault(t, err, Held)
			time.Sleep(time.Second)
		}
		if n := len(f.requests()); n != 3 {
			t.Errorf("%d requests in 50 seconds, want 3", n)
		}
		f.answer = always(says("{}"))
		time.Sleep(holdProbeEvery)
		mustChat(t, c, question)
		mustChat(t, c, question)
	})
}
