// Package budget caps the tokens that a run may spend, across all its workers.
package budget

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"sync"

	"logictree/internal/llm"
	"logictree/internal/prose"
	"logictree/internal/store"
)

var errNear error = &llm.Error{Class: llm.Transient, Message: "near the cap on tokens; waiting to see what the calls in flight cost"}

func folder(run string) string { return "budgets/" + run }

// Set caps a run at that many tokens, read and written, counting from when it
// was first capped. With 0 it lifts the cap.
func Set(ctx context.Context, s *store.Store, run string, tokens int) error {
	if tokens == 0 {
		return s.Erase(ctx, folder(run)+"/cap")
	}
	return store.Put(ctx, s, folder(run)+"/cap", tokens)
}

// Erase forgets a run's cap and spending.
func Erase(ctx context.Context, s *store.Store, run string) error { return s.Erase(ctx, folder(run)) }

// Ledger is one worker's account of what capped runs have spent. Each worker
// writes only its own, so none needs a lock on the store.
type Ledger struct {
	store  *store.Store
	worker string

	mu sync.Mutex
	// spent includes the most that this worker's calls in flight can cost.
	spent    map[string]int
	inFlight map[string]int
}

// NewLedger returns an empty ledger.
func NewLedger(s *store.Store) *Ledger {
	return &Ledger{store: s, worker: rand.Text(), spent: map[string]int{}, inFlight: map[string]int{}}
}

// Model is a client that keeps to one run's cap.
type Model struct {
	*llm.Client
	Ledger *Ledger
	Run    string
}

// Chat asks the model, unless the answer could take the run past its cap.
func (m Model) Chat(ctx context.Context, r llm.Request) (llm.Answer, error) {
	limit, err := store.Get[int](ctx, m.Ledger.store, folder(m.Run)+"/cap")
	if errors.Is(err, store.ErrNotFound) {
		return m.Client.Chat(ctx, r)
	}
	if err != nil {
		return llm.Answer{}, err
	}
	most := (prose.Tokens(r.System)+prose.Tokens(r.User))*5/4 + r.MaxTokens
	if err := m.Ledger.reserve(ctx, m.Run, most, limit); err != nil {
		return llm.Answer{}, err
	}
	answer, err := m.Client.Chat(ctx, r)
	m.Ledger.settle(context.WithoutCancel(ctx), m.Run, answer.InputTokens+answer.OutputTokens-most)
	return answer, err
}

func (l *Ledger) reserve(ctx context.Context, run string, tokens, limit int) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	total, err := l.total(ctx, run)
	if err == nil && total+tokens <= limit {
		// Another worker may be after the same tokens, so we look again once our claim can be seen.
		if err = l.write(ctx, run, l.spent[run]+tokens); err == nil {
			total, err = l.total(ctx, run)
		}
		if err == nil && total+tokens <= limit {
			l.spent[run] += tokens
			l.inFlight[run]++
			return nil
		}
		return cmp.Or(l.write(context.WithoutCancel(ctx), run, l.spent[run]), err, errNear)
	}
	switch {
	case err != nil:
		return err
	case l.inFlight[run] > 0:
		return errNear
	default:
		return &llm.Error{Class: llm.Held, Message: fmt.Sprintf("the run has spent %d tokens, and the next call could pass its cap of %d; raise --max-tokens", total, limit)}
	}
}

// total returns what all workers have spent or reserved.
func (l *Ledger) total(ctx context.Context, run string) (int, error) {
	workers, err := l.store.List(ctx, folder(run)+"/spent")
	total := l.spent[run]
	for _, worker := range workers {
		if err == nil && worker != l.worker {
			var spent int
			spent, err = store.Get[int](ctx, l.store, folder(run)+"/spent/"+worker)
			total += spent
		}
	}
	return total, err
}

func (l *Ledger) settle(ctx context.Context, run string, correction int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.spent[run] += correction
	l.inFlight[run]--
	// If this fails the larger reservation stands, and the answer is not lost.
	_ = l.write(ctx, run, l.spent[run])
}

func (l *Ledger) write(ctx context.Context, run string, spent int) error {
	return store.Put(ctx, l.store, folder(run)+"/spent/"+l.worker, spent)
}
