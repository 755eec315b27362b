package prompt

import (
	"context"
	"slices"

	"logictree/internal/ask"
	"logictree/internal/chunk"
	"logictree/internal/corpus"
)

// Kinds is the answer to "classify".
type Kinds struct {
	Kinds []Kind `json:"kinds"`
}

// Kind says whose work one source describes.
type Kind struct {
	Source string     `json:"source"`
	Kind   chunk.Kind `json:"kind"`
}

// Classify returns the model's choice of kind for each chunk, where that is one
// that the chunk's place and wording allow.
func (w Writer) Classify(ctx context.Context, chunks []chunk.Chunk) ([]Kind, error) {
	answer, err := do(ctx, w, brief{Sources: sources(chunks)}, ask.Task[Kinds]{
		Name: "classify", Tokens: 16 * len(chunks), Optional: true,
		Bounds: ask.Bounds{
			"kinds":  {Min: len(chunks), Max: len(chunks)},
			"source": {OneOf: corpus.IDs(chunks)},
			"kind":   {OneOf: []string{string(chunk.Own), string(chunk.Proposed), string(chunk.Cited), string(chunk.Other)}},
		},
		Accept: func(a *Kinds) error {
			a.Kinds = slices.DeleteFunc(a.Kinds, func(k Kind) bool {
				return !slices.ContainsFunc(chunks, func(c chunk.Chunk) bool { return c.ID == k.Source && slices.Contains(c.Kinds(), k.Kind) })
			})
			return nil
		},
	})
	return answer.Kinds, err
}
