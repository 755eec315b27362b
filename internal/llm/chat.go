package llm

import (
	"context"
	"encoding/json"
	"net/http"

	"go.uber.org/zap"

	"logictree/internal/prose"
)

// The room for reasoning starts at firstRoom and grows fourfold to mostRoom.
const (
	firstRoom = 2048
	mostRoom  = 32768
)

// Request is one question to the model.
type Request struct {
	// Task names the schema.
	Task         string
	System, User string
	// Schema is asked for, but not every server enforces it.
	Schema json.RawMessage
	// MaxTokens bounds the answer, without the model's reasoning.
	MaxTokens int
	Seed      int64
	// Stuck counts the earlier tries on which the model ran on or looped.
	Stuck int
}

// Answer is the model's reply, without its reasoning or a code fence.
type Answer struct {
	Text string
	// Cut reports that the answer hit the limit.
	Cut bool
	// InputTokens and OutputTokens count all that was paid for, and are set
	// beside an error too.
	InputTokens, OutputTokens int
}

// call is a Request on its way. It may take several exchanges with the server.
type call struct {
	*Client
	Request
	promptTokens int // by our tokenizer
	answer       Answer
}

// Chat asks the model. It fails with an *Error or with the context's error.
func (c *Client) Chat(ctx context.Context, r Request) (Answer, error) {
	if err := c.slots.Acquire(ctx, 1); err != nil {
		return Answer{}, err
	}
	defer c.slots.Release(1)

	k := &call{Client: c, Request: r, promptTokens: prose.Tokens(r.System) + prose.Tokens(r.User)}
	got, err := k.askWithRoom(ctx)
	if err == nil {
		k.answer.Text, k.answer.Cut = got.text(len(r.Schema) > 0), got.cut()
	}
	return k.answer, err
}

// askWithRoom asks again with a higher limit while reasoning uses the limit up.
func (k *call) askWithRoom(ctx context.Context) (completion, error) {
	k.mu.Lock()
	room, window := k.room, k.context
	k.mu.Unlock()
	for mostAllowed := mostRoom; ; {
		limit := k.limit(room, window)
		got, err := k.ask(ctx, k.Request, limit)
		if fault := asError(err); fault != nil && fault.cause == tooLong && limit > k.MaxTokens {
			// The room did not fit. Try what the usual context holds, and then none.
			if window == 0 {
				window = assumedContext
			} else {
				room, mostAllowed = 0, 0
			}
			continue
		}
		if err == nil {
			err = k.checkReadWhole(ctx, got.Usage.PromptTokens)
		}
		room = min(max(4*room, firstRoom), mostAllowed)
		if err != nil || !got.starved(k.MaxTokens) || k.limit(room, window) <= limit {
			return got, err
		}
		k.log.Info("giving the model more room to reason", zap.Int("tokens", room))
		k.mu.Lock()
		k.room = max(k.room, room)
		k.mu.Unlock()
	}
}

// limit is the answer's limit plus as much of room as the context, if known, holds.
func (k *call) limit(room, window int) int {
	if k.MaxTokens == 0 {
		return 0
	}
	if window > 0 {
		// The model's own tokenizer may count more than ours.
		room = min(room, window-k.promptTokens*5/4-k.MaxTokens)
	}
	return k.MaxTokens + max(room, 0)
}

// ask drops the parameters that the server refuses. It remembers a change only
// once it has worked, so a complaint that was misread costs later calls nothing.
func (k *call) ask(ctx context.Context, r Request, limit int) (completion, error) {
	k.mu.Lock()
	known := k.dialect
	k.mu.Unlock()
	for d := known; ; {
		got, err := k.exchange(ctx, d, r, limit)
		if err == nil && d != known {
			k.log.Info("adapted to the model server", zap.Int("format", int(d.format)),
				zap.Bool("max_completion_tokens", d.completionTokens), zap.Bool("no_sampling", d.noSampling), zap.Bool("no_seed", d.noSeed))
			k.mu.Lock()
			k.dialect = d
			k.mu.Unlock()
		}
		fault := asError(err)
		if fault == nil || fault.cause != unexplained || d.without(fault.complaint) == d {
			return got, err
		}
		d = d.without(fault.complaint)
	}
}

// exchange sends one request, when the gate and the rate limits allow it.
func (k *call) exchange(ctx context.Context, d dialect, r Request, limit int) (completion, error) {
	e := k.chat
	if err := e.gate.enter(ctx); err != nil {
		return completion{}, err
	}
	if err := k.pace.wait(ctx, k.promptTokens+limit); err != nil {
		return completion{}, err
	}
	k.inFlight.Add(1)
	got, err := do[completion](ctx, e, http.MethodPost, "chat/completions", d.params(e.Model, r, limit), r.System, r.User)
	k.inFlight.Add(-1)
	if err == nil {
		in, out := got.paid(k.promptTokens)
		k.answer.InputTokens += in
		k.answer.OutputTokens += out
		err = got.check(e)
	}
	e.gate.leave(err)
	return got, err
}
