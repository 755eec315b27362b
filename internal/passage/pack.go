package passage

import (
	"slices"

	"logictree/internal/chunk"
	"logictree/internal/tree"
)

// The sizes of a passage, in tokens.
const (
	usualTokens   = 600
	leastTokens   = 60
	contextTokens = 500 // of evidence that other passages set out
	nodeTokens    = 70  // that a node's notes take in a prompt
)

// Limits are the most tokens that one passage reads as evidence, and writes.
type Limits struct{ Read, Write int }

// LimitsFor returns the limits under which a passage fits a window of tokens,
// beside the instructions.
func LimitsFor(window int) Limits {
	room := window - 600
	return Limits{Read: min(1800, room/2), Write: min(1500, room/3)}
}

// item is one thing to write about: a node, or a chunk to set out.
type item struct {
	// heading, if set, starts a new passage under it.
	heading string
	node    *tree.Node
	chunk   *chunk.Chunk
	// weight is the item's claim on the length.
	weight int
}

func weigh(items []item) int {
	total := 0
	for _, it := range items {
		total += it.weight
	}
	return total
}

// pack divides items into passages that write scale tokens for each of weight.
func (p Planner) pack(kind Kind, items []item, scale float64) []Passage {
	var passages []Passage
	var written float64
	var read int
	for _, it := range items {
		writes, reads := scale*float64(it.weight), nodeTokens
		if it.chunk != nil {
			reads = it.chunk.Tokens
		}
		usual := float64(min(usualTokens, p.Limits.Write))
		full := written+writes/2 > usual && written > usual/3 && it.weight > 0
		if len(passages) == 0 || it.heading != "" || full || read+reads > p.Limits.Read {
			passages = append(passages, Passage{Kind: kind, Heading: it.heading})
			written, read = 0, 0
		}
		written, read = written+writes, read+reads
		last := &passages[len(passages)-1]
		last.Tokens = max(leastTokens, min(p.Limits.Write, int(written)))
		if it.node != nil && !slices.Contains(last.Nodes, it.node.ID) {
			last.Nodes = append(last.Nodes, it.node.ID)
		}
		if it.chunk != nil {
			last.Chunks = append(last.Chunks, it.chunk.ID)
		}
	}
	return passages
}

// evidence returns the nodes' evidence, each node's best before any second
// best, up to a number of tokens and without the chunks already taken. Tables
// and captions come last: they are for the passage that sets them out.
func (p Planner) evidence(ids []string, tokens int, taken []string) []string {
	t := tree.Tree{Nodes: p.Nodes}
	rank := map[string]int{}
	for _, id := range ids {
		for i, ch := range t.Node(id).Evidence {
			if best, ok := rank[ch]; (!ok || i < best) && !slices.Contains(taken, ch) {
				rank[ch] = i
			}
		}
	}
	chunks := p.Corpus.Where(func(ch chunk.Chunk) bool { _, ok := rank[ch.ID]; return ok })
	for _, ch := range chunks {
		if ch.Experiment && rank[ch.ID] > 0 {
			rank[ch.ID] += 2 // how a thing works matters more here than how it was tested
		}
		if ch.Exhibit != "" {
			rank[ch.ID] += 2 * tree.Kept
		}
	}
	slices.SortStableFunc(chunks, func(a, b chunk.Chunk) int { return rank[a.ID] - rank[b.ID] })
	if len(taken) == 0 && len(chunks) > 0 {
		tokens = max(tokens, chunks[0].Tokens) // a passage has some evidence
	}
	return fitting(chunks, tokens)
}

// fitting returns the ids of the chunks that fit a number of tokens, taken in order.
func fitting(chunks []chunk.Chunk, tokens int) []string {
	var found []string
	for _, ch := range chunks {
		if ch.Tokens <= tokens {
			found, tokens = append(found, ch.ID), tokens-ch.Tokens
		}
	}
	return found
}
