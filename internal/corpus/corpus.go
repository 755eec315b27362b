// Package corpus holds one draft's evidence: its sources, their chunks and the
// chunks' vectors.
package corpus

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"logictree/internal/chunk"
	"logictree/internal/draft"
	"logictree/internal/prose"
	"logictree/internal/vector"
)

// The rule for length, in tokens.
const (
	minLength = 4000
	maxLength = 24000
	expansion = 3
)

// The least and the most text, in tokens, that is drafted from. The least is
// more than an abstract; the most is about 900 pages, and keeps a
// workflow's history well within Temporal's limit.
const (
	minSource = 400
	maxSource = 500_000
)

// ErrTooMuch means that the sources are over the limit.
var ErrTooMuch = errors.New("too much text for one draft")

// Corpus is the evidence of one draft.
type Corpus struct {
	Sources []draft.Source
	Chunks  []chunk.Chunk
	// Vectors[i] embeds Chunks[i].
	Vectors []vector.Packed
	Figures []Figure
	// English is set where most of the text is in the language of the draft.
	English bool
}

// Figure is a picture of one of the sources.
type Figure struct {
	Source int
	Label  string
	// Taken is false where the picture could not be cut out.
	Taken bool
}

// Enough returns an error unless the pieces are enough to draft from, and not
// too many.
func Enough(pieces []chunk.Chunk) error {
	all, body := 0, 0
	for _, piece := range pieces {
		all += piece.Tokens
		if piece.Section != chunk.AbstractSection {
			body += piece.Tokens
		}
	}
	switch {
	case all < minSource || body == 0:
		return fmt.Errorf("too little text to draft from: %s, with %d outside the abstract; give the whole paper, of %d tokens or more", prose.Count(all, "token"), body, minSource)
	case all > maxSource:
		return fmt.Errorf("%w: %d tokens, and the limit is %d; give the parts that describe the invention", ErrTooMuch, all, maxSource)
	}
	return nil
}

// Add appends chunks with their vectors, and numbers them.
func (c *Corpus) Add(chunks []chunk.Chunk, vectors [][]float32) {
	for i, ch := range chunks {
		ch.ID = "c" + strconv.Itoa(len(c.Chunks)+1)
		c.Chunks, c.Vectors = append(c.Chunks, ch), append(c.Vectors, vectors[i])
	}
	running := c.Where(func(ch chunk.Chunk) bool { return ch.Exhibit == "" })
	all := Tokens(running)
	c.English = 2*Tokens(slices.DeleteFunc(running, func(ch chunk.Chunk) bool { return !prose.English(ch.Text) })) > all
}

// Position returns the index in Chunks of an id that Add gave.
func Position(id string) int {
	n, _ := strconv.Atoi(id[1:])
	return n - 1
}

// Get returns the chunks with those ids, in that order, each once.
func (c *Corpus) Get(ids ...string) []chunk.Chunk {
	var chunks []chunk.Chunk
	for i, id := range ids {
		if !slices.Contains(ids[:i], id) {
			chunks = append(chunks, c.Chunks[Position(id)])
		}
	}
	return chunks
}

// Where returns the chunks that pass a test.
func (c *Corpus) Where(test func(chunk.Chunk) bool) []chunk.Chunk {
	return slices.DeleteFunc(slices.Clone(c.Chunks), func(ch chunk.Chunk) bool { return !test(ch) })
}

// Introduction returns the chunks of the abstract and the introduction or,
// where no section has that name, the first section.
func (c *Corpus) Introduction() []chunk.Chunk {
	opening := chunk.Chunk.Introduction
	if !slices.ContainsFunc(c.Chunks, opening) {
		first := c.Chunks[max(0, slices.IndexFunc(c.Chunks, func(ch chunk.Chunk) bool {
			return ch.Section != chunk.AbstractSection && ch.Kind != chunk.Other
		}))]
		opening = func(ch chunk.Chunk) bool { return ch.Source == first.Source && ch.Section == first.Section }
	}
	return c.Where(func(ch chunk.Chunk) bool {
		return ch.Source == 0 && ch.Section == chunk.AbstractSection || opening(ch)
	})
}

// Length returns the description's length in tokens: the one asked for or,
// where that is 0, one that follows the source.
func (c *Corpus) Length(asked int) int {
	if asked > 0 {
		return asked
	}
	return max(minLength, min(maxLength, expansion*Tokens(c.Chunks)), Tokens(c.Where(chunk.Chunk.Technical)))
}

// Tokens returns the size of chunks.
func Tokens(chunks []chunk.Chunk) int {
	total := 0
	for _, ch := range chunks {
		total += ch.Tokens
	}
	return total
}

// Within returns the first of chunks that together hold at most that many
// tokens, and at least one.
func Within(chunks []chunk.Chunk, tokens int) []chunk.Chunk {
	for i, c := range chunks {
		if tokens -= c.Tokens; tokens < 0 && i > 0 {
			return chunks[:i]
		}
	}
	return chunks
}

// IDs returns the ids of chunks.
func IDs(chunks []chunk.Chunk) []string {
	ids := make([]string, len(chunks))
	for i, ch := range chunks {
		ids[i] = ch.ID
	}
	return ids
}
