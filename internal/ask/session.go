// Package ask gets answers from a model that are checked before they are
// accepted, and paid for once.
package ask

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"time"

	"logictree/internal/draft"
	"logictree/internal/llm"
	"logictree/internal/store"
	"logictree/internal/vector"
)

// Model is a model server, with or without a cap on spending.
type Model interface {
	Chat(context.Context, llm.Request) (llm.Answer, error)
	Embed(ctx context.Context, texts []string) ([][]float32, error)
	Context() int
}

// Session is one activity's dealings with the model.
type Session struct {
	Model Model
	Store *store.Store
	// Folder is where in the store the draft's answers are kept.
	Folder string
	Seed   int64
	// Usage is what the session's answers cost, whenever they were paid for.
	Usage draft.Usage
}

// Room returns how many tokens a prompt and its answer may take, leaving a
// margin for a model whose tokenizer counts more than ours.
func (s *Session) Room() int { return Room(s.Model.Context()) }

// Room is Session.Room for a context of that many tokens.
func Room(context int) int { return context * 4 / 5 }

// Embed returns the texts' vectors.
func (s *Session) Embed(ctx context.Context, texts []string) ([][]float32, error) {
	if len(texts) == 0 {
		return nil, nil
	}
	name := s.Folder + "/vectors/" + digest(texts...)
	packed, err := store.Get[[]vector.Packed](ctx, s.Store, name)
	if !errors.Is(err, store.ErrNotFound) {
		return vector.Unpack(packed), err
	}
	vectors, err := s.Model.Embed(ctx, texts)
	if err != nil {
		return nil, err
	}
	return vectors, keep(ctx, s.Store, name, vector.Pack(vectors))
}

// keep stores what was paid for. It waits out a full disk or an outage of the
// store, since a retry would pay again, and a cancellation does not stop it
// from trying once.
func keep[T any](ctx context.Context, s *store.Store, name string, value T) error {
	for {
		attempt, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Minute)
		err := store.Put(attempt, s, name, value)
		cancel()
		if err == nil {
			return nil
		}
		select {
		case <-ctx.Done():
			return err
		case <-time.After(time.Second):
		}
	}
}

func digest(parts ...string) string {
	h := sha256.New()
	for _, part := range parts {
		fmt.Fprintf(h, "%d:%s", len(part), part)
	}
	return hex.EncodeToString(h.Sum(nil)[:16])
}
