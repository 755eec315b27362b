package ask

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"logictree/internal/draft"
	"logictree/internal/llm"
	"logictree/internal/prose"
	"logictree/internal/store"
)

// How many answers are rejected before we give up on a task.
const (
	optionalAttempts = 2
	requiredAttempts = 6
)

// Task is one question, whose answer is an A.
type Task[A any] struct {
	Name         string
	System, User string
	// Tokens is the expected length of the answer.
	Tokens int
	Bounds Bounds
	// Accept tidies an answer, or says in words for the model what is wrong with it.
	Accept func(*A) error
	// Optional is set where the method can go on without an answer. Do then
	// returns the zero A instead of an *Error.
	Optional bool
}

// Error means that the model cannot do a task. No retry of the same call helps.
type Error struct {
	Message string
	// GaveUp is set where the model was asked, and every answer was rejected.
	GaveUp bool
}

func (e *Error) Error() string { return e.Message }

// record is all that was said about one task. Rejections are kept so that a
// resumed run goes on to the next attempt and does not repeat one.
type record struct {
	Accepted string      `json:"accepted,omitempty"`
	Rejected []string    `json:"rejected,omitempty"`
	Usage    draft.Usage `json:"usage"`
}

var (
	errCut  = errors.New("it was cut off at the length limit; be briefer, and repeat nothing")
	errLoop = errors.New("it repeats itself; say each thing once")
)

// Do returns the task's accepted answer, from the store if it is there. Each
// further attempt is told what was wrong with the last.
func Do[A any](ctx context.Context, s *Session, t Task[A]) (A, error) {
	var none A
	name := s.Folder + "/answers/" + digest(t.Name, t.System, t.User, strconv.FormatInt(s.Seed, 10))
	done, err := takeTurn(ctx, name)
	if err != nil {
		return none, err
	}
	defer done()
	r, err := store.Get[record](ctx, s.Store, name)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return none, err
	}
	defer func() { s.Usage.Add(r.Usage) }()
	if r.Accepted != "" {
		answer, err := t.check(llm.Answer{Text: r.Accepted})
		if err == nil {
			return answer, nil
		}
		// A later release may check more strictly than the one that stored it.
		r.Accepted, r.Rejected = "", append(r.Rejected, err.Error())
	}

	// A required task that is run again, by `retry`, gets fresh attempts.
	limit := len(r.Rejected) - len(r.Rejected)%requiredAttempts + requiredAttempts
	if t.Optional {
		limit = optionalAttempts
	}
	for len(r.Rejected) < limit {
		request, err := t.request(s, r.Rejected)
		if err != nil {
			return none, err
		}
		reply, err := s.Model.Chat(ctx, request)
		if err != nil {
			return none, err
		}
		r.Usage.Add(draft.Usage{Calls: 1, InputTokens: reply.InputTokens, OutputTokens: reply.OutputTokens})
		answer, fault := t.check(reply)
		if fault == nil {
			r.Accepted = reply.Text
			return answer, keep(ctx, s.Store, name, r)
		}
		r.Rejected = append(r.Rejected, fault.Error())
		if err := keep(ctx, s.Store, name, r); err != nil {
			return none, err
		}
	}
	if t.Optional {
		return none, nil
	}
	return none, &Error{GaveUp: true, Message: fmt.Sprintf("the model gave no usable answer to %q in %d attempts (the last: %s); retry, or use a larger model",
		t.Name, requiredAttempts, r.Rejected[len(r.Rejected)-1])}
}

func (t Task[A]) request(s *Session, rejected []string) (llm.Request, error) {
	request := llm.Request{Task: t.Name, System: t.System, User: t.User, MaxTokens: 2*t.Tokens + 200}
	// Servers take a seed of 31 bits, and some take 0 for none.
	request.Seed = 1 + int64((uint64(s.Seed)*1000+uint64(len(rejected)))%(1<<31-2))
	cuts := 0
	for _, reason := range rejected {
		switch reason {
		case errCut.Error():
			cuts++
			request.Stuck++
		case errLoop.Error():
			request.Stuck++
		}
	}
	if len(rejected) > 0 {
		request.User += "\n\nYour last answer was rejected: " + rejected[len(rejected)-1] + "."
		request.MaxTokens += min(cuts, 2) * request.MaxTokens / 2
	}
	// A token is at least a byte, so most prompts need no counting.
	if len(request.System)+len(request.User)+request.MaxTokens > s.Room() {
		tokens := prose.Tokens(request.System) + prose.Tokens(request.User)
		request.MaxTokens = min(request.MaxTokens, s.Room()-tokens)
		if request.MaxTokens < t.Tokens/2 {
			return request, &Error{Message: fmt.Sprintf("a context of %d tokens is too small for %q, whose prompt has %d; use a model with more, or set --context",
				s.Model.Context(), t.Name, tokens)}
		}
	}
	var err error
	// A model that keeps running on is held to fewer items.
	request.Schema, err = guide[A](t.Bounds, max(0, cuts-1))
	return request, err
}

func (t Task[A]) check(reply llm.Answer) (A, error) {
	var none A
	if reply.Cut {
		return none, errCut
	}
	answer, err := decode[A](reply.Text)
	if err != nil {
		return none, err
	}
	if loops(reply.Text, t.User) {
		return none, errLoop
	}
	if err := t.Accept(&answer); err != nil {
		return none, err
	}
	return answer, nil
}

// Spent returns what has been paid so far for the answers kept in a folder.
func Spent(ctx context.Context, s *store.Store, folder string) (draft.Usage, error) {
	var total draft.Usage
	names, err := s.List(ctx, folder+"/answers")
	for _, name := range names {
		r, err := store.Get[record](ctx, s, folder+"/answers/"+name)
		if err != nil {
			return total, err
		}
		total.Add(r.Usage)
	}
	return total, err
}
