package budget

import (
	"errors"
	"sync"
	"sync/atomic"
	"testing"

	"logictree/internal/llm"
	"logictree/internal/simtest"
	"logictree/internal/store/storetest"
)

func TestWorkersShareARunsCap(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	ctx, s, server := t.Context(), storetest.New(t), simtest.Start(t.Cleanup)
	client := llm.New(llm.Options{Chat: llm.Server{BaseURL: server.URL, Model: simtest.Name}, Parallel: 4})
	request := llm.Request{User: "The housing is closed at one end by a sapphire window.", MaxTokens: 200}

	// spend has a new worker call, side by side, until it is held.
	spend := func() int {
		model := Model{Client: client, Ledger: NewLedger(s), Run: "run"}
		var callers sync.WaitGroup
		for range 4 {
			callers.Go(func() {
				for range 10_000 {
					_, err := model.Chat(ctx, request)
					if fault, ok := errors.AsType[*llm.Error](err); ok && fault.Class == llm.Held {
						return
					}
				}
				t.Error("the run was never held")
			})
		}
		callers.Wait()
		return server.Stats().InputTokens + server.Stats().OutputTokens
	}
	for _, limit := range []int{1000, 1000, 2000} {
		check(Set(ctx, s, "run", limit))
		if spent := spend(); spent > limit || spent < limit-250 {
			t.Errorf("spent %d under a cap of %d", spent, limit)
		}
	}
	_, err := Model{Client: client, Ledger: NewLedger(s), Run: "another"}.Chat(ctx, request)
	check(err)
	check(Set(ctx, s, "run", 0))
	_, err = Model{Client: client, Ledger: NewLedger(s), Run: "run"}.Chat(ctx, request)
	check(err)
}

func TestWorkersDoNotEachTakeTheLastTokens(t *testing.T) {
	s := storetest.New(t)
	var granted atomic.Int64
	var workers sync.WaitGroup
	for range 8 {
		workers.Go(func() {
			if NewLedger(s).reserve(t.Context(), "run", 600, 1000) == nil {
				granted.Add(1)
			}
		})
	}
	workers.Wait()
	if granted.Load() > 1 {
		t.Errorf("%d workers each got 600 of 1,000 tokens", granted.Load())
	}
}
