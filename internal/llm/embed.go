package llm

import (
	"cmp"
	"context"
	"math"
	"net/http"
	"slices"
	"strings"
	"unicode"

	"github.com/openai/openai-go/v3"

	"logictree/internal/prose"
)

const (
	embedBatch = 32
	// Small models read 512 of their own tokens, and a server may drop the rest
	// in silence, so a longer text is split before it is sent.
	embedTokens = 384
	// No model finds a text of this many bytes too long.
	shortText = 64
)

// Embed returns a unit vector for each text. A long text gets the mean of its parts'.
func (c *Client) Embed(ctx context.Context, texts []string) ([][]float32, error) {
	var pieces []string
	ends := make([]int, len(texts))
	for i, text := range texts {
		// Servers refuse an empty input.
		pieces = append(pieces, split(cmp.Or(strings.TrimSpace(text), "."))...)
		ends[i] = len(pieces)
	}
	var parts [][]float32
	for batch := range slices.Chunk(pieces, embedBatch) {
		got, err := c.embedding.embedSplitting(ctx, batch)
		if err != nil {
			return nil, err
		}
		parts = append(parts, got...)
	}
	vectors, start := make([][]float32, len(texts)), 0
	for i, end := range ends {
		vectors[i], start = withLength(sum(parts[start:end]), 1), end
	}
	return vectors, nil
}

func split(text string) []string {
	if len(text) <= embedTokens || prose.Tokens(text) <= embedTokens {
		return []string{text}
	}
	left, right := halve(text)
	return append(split(left), split(right)...)
}

// halve cuts at a space near the middle or, without one, between characters.
func halve(text string) (left, right string) {
	runes := []rune(text)
	middle := len(runes) / 2
	middle += max(slices.IndexFunc(runes[middle:middle+middle/2], unicode.IsSpace), 0)
	return string(runes[:middle]), string(runes[middle:])
}

// embedSplitting halves a batch that is too much for the server, and then a text.
func (e *endpoint) embedSplitting(ctx context.Context, texts []string) ([][]float32, error) {
	vectors, err := e.embed(ctx, texts)
	// A bare 500 may be an outage or a long input. Splitting changes a vector, so
	// the input takes the blame only if it keeps failing while a short one works.
	for tries := 0; bareFailure(err) && tries < 5; tries++ {
		if _, err := e.embed(ctx, []string{"test"}); err != nil {
			return nil, err
		}
		vectors, err = e.embed(ctx, texts)
	}
	if fault := asError(err); fault == nil || fault.Class != Refused && !bareFailure(err) {
		return vectors, err
	}

	single := len(texts) == 1
	if single {
		if len(texts[0]) <= shortText {
			return nil, err
		}
		left, right := halve(texts[0])
		texts = []string{left, right}
	}
	vectors = nil
	for half := range slices.Chunk(texts, (len(texts)+1)/2) {
		got, err := e.embedSplitting(ctx, half)
		if err != nil {
			return nil, err
		}
		vectors = append(vectors, got...)
	}
	if single {
		return [][]float32{sum(vectors)}, nil
	}
	return vectors, nil
}

func bareFailure(err error) bool {
	fault := asError(err)
	return fault != nil && fault.cause == unexplained && fault.complaint.status == http.StatusInternalServerError
}

type embedding struct {
	Index  int       `json:"index"`
	Vector []float32 `json:"embedding"`
}

// embed returns vectors as long as their texts, so that a sum is a weighted mean.
func (e *endpoint) embed(ctx context.Context, texts []string) ([][]float32, error) {
	if err := e.gate.enter(ctx); err != nil {
		return nil, err
	}
	params := openai.EmbeddingNewParams{
		Model:          e.Model,
		Input:          openai.EmbeddingNewParamsInputUnion{OfArrayOfStrings: texts},
		EncodingFormat: openai.EmbeddingNewParamsEncodingFormatFloat,
	}
	reply, err := do[struct{ Data []embedding }](ctx, e, http.MethodPost, "embeddings", params, texts...)
	e.gate.leave(err)
	if err != nil {
		return nil, err
	}
	if len(reply.Data) != len(texts) {
		return nil, e.garbled()
	}
	slices.SortStableFunc(reply.Data, func(a, b embedding) int { return a.Index - b.Index })
	vectors := make([][]float32, len(texts))
	for i, item := range reply.Data {
		if len(item.Vector) == 0 || len(item.Vector) != len(reply.Data[0].Vector) {
			return nil, e.garbled()
		}
		vectors[i] = withLength(item.Vector, len(texts[i]))
	}
	return vectors, nil
}

func sum(vectors [][]float32) []float32 {
	total := make([]float32, len(vectors[0]))
	for _, vector := range vectors {
		for i := range min(len(total), len(vector)) {
			total[i] += vector[i]
		}
	}
	return total
}

// withLength scales vector in place.
func withLength(vector []float32, length int) []float32 {
	var squares float64
	for _, x := range vector {
		squares += float64(x) * float64(x)
	}
	if squares > 0 {
		scale := float64(length) / math.Sqrt(squares)
		for i, x := range vector {
			vector[i] = float32(float64(x) * scale)
		}
	}
	return vector
}
