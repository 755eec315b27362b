package chunk

import (
	"math"
	"slices"

	"logictree/internal/vector"
)

// PublishedSimilarity is the published threshold for joining paragraphs.
const PublishedSimilarity = 0.8

// scrap is the size of a piece, such as a list item or "where x is the gap",
// that means too little to be evidence alone.
const scrap = 24

// fixedTokens is the size of a chunk when semantic chunking is ablated.
const fixedTokens = 256

// Rule says when a piece joins the chunk before it.
type Rule struct {
	// Similarity is the least cosine between the two adjacent pieces.
	Similarity float64
	// Scraps join their neighbour whatever the similarity.
	Scraps bool
	// Apart keeps other people's work out of the authors' chunks.
	Apart bool
}

// Merge joins neighbouring pieces into semantic chunks. vectors[i] embeds
// pieces[i]. Chunks never cross a section, and exhibits stay alone.
func Merge(pieces []Chunk, vectors [][]float32, rule Rule) []Chunk {
	var chunks []Chunk
	for i, piece := range pieces {
		if i > 0 && adjacent(pieces[i-1], piece) {
			last := &chunks[len(chunks)-1]
			if rule.joins(*last, piece, vector.Cosine(vectors[i-1], vectors[i])) {
				last.absorb(piece)
				continue
			}
		}
		chunks = append(chunks, piece)
	}
	return chunks
}

// joins reports whether a piece joins the chunk before it, given its cosine with
// that chunk's last piece.
func (r Rule) joins(last, piece Chunk, cosine float64) bool {
	switch {
	case last.Tokens+piece.Tokens >= MaxTokens:
		return false
	case r.Scraps && min(last.Tokens, piece.Tokens) < scrap:
		return true
	default:
		return cosine >= r.Similarity && (!r.Apart || !changesHands(last, piece))
	}
}

// changesHands reports whether a paper turns from other people's work to its own
// between a chunk and the next piece, or back. The way back takes plain evidence,
// since authors go on about their own work without saying "we" again.
func changesHands(a, b Chunk) bool {
	next := b.Kinds()
	if a.Kinds()[0] == Cited {
		return next[0] != Cited
	}
	return slices.Equal(next, []Kind{Cited})
}

// MedianSimilarity returns the median cosine of neighbouring paragraphs: a
// threshold that suits any embedding model.
func MedianSimilarity(pieces []Chunk, vectors [][]float32) float64 {
	var cosines []float64
	for i := 1; i < len(pieces); i++ {
		if adjacent(pieces[i-1], pieces[i]) {
			cosines = append(cosines, vector.Cosine(vectors[i-1], vectors[i]))
		}
	}
	if len(cosines) == 0 {
		return math.Inf(1)
	}
	slices.Sort(cosines)
	return cosines[len(cosines)/2]
}

// Fixed cuts each section's text into chunks of one size, whatever its
// paragraphs and their meaning.
func Fixed(pieces []Chunk) []Chunk {
	var chunks []Chunk
	for i := 0; i < len(pieces); {
		run := pieces[i]
		for i++; i < len(pieces) && adjacent(run, pieces[i]); i++ {
			run.absorb(pieces[i])
		}
		if run.Exhibit != "" {
			chunks = append(chunks, run)
			continue
		}
		chunks = append(chunks, cut(run, fixedTokens)...)
	}
	return chunks
}

func adjacent(a, b Chunk) bool {
	return a.Source == b.Source && a.Section == b.Section && a.Exhibit == "" && b.Exhibit == ""
}

func (c *Chunk) absorb(next Chunk) {
	c.Turns = slices.Clone(c.Turns)
	c.Text += "\n\n"
	if next.Page != c.PageAt(len(c.Text)) {
		c.Turns = append(c.Turns, Turn{Offset: len(c.Text), Page: next.Page})
	}
	for _, turn := range next.Turns {
		c.Turns = append(c.Turns, Turn{Offset: len(c.Text) + turn.Offset, Page: turn.Page})
	}
	c.Text += next.Text
	c.Tokens += next.Tokens + 1
}
