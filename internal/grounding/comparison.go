package grounding

import (
	"slices"

	"logictree/internal/grounding/token"
)

const (
	// window is the distance within which two tokens bear on each other.
	window = 8
	// related is the least affinity that is more than chance.
	related = 0.2
)

// A comparison lays a sentence beside its quotes. Throughout, i indexes the
// sentence's tokens and j the quotes'.
type comparison struct {
	*query
	quotes []*passage
	quoted []token.Token
	// found lists, for each token of the sentence, the quoted tokens that agree.
	found   [][]int
	foreign bool
}

func (q *query) compare(quotes ...*passage) *comparison {
	c := &comparison{query: q, quotes: quotes, quoted: slices.Clip(quotes[0].tokens), found: make([][]int, len(q.tokens)), foreign: quotes[0].foreign}
	for _, p := range quotes[1:] {
		c.quoted = follow(c.quoted, p.tokens, window)
	}
	for i := range q.tokens {
		if x := &q.tokens[i]; x.Content() {
			for j := range c.quoted {
				if agrees(x, &c.quoted[j], c.foreign) {
					c.found[i] = append(c.found[i], j)
				}
			}
		}
	}
	return c
}

// affinity says how far the sentence's token i and the quoted token j stand
// among the same words: about 1 for one shared neighbour, and over 5 in the
// middle of a copied clause.
func (c *comparison) affinity(i, j int) float64 {
	total := 0.0
	for k := range c.tokens {
		here := c.tokens[k].Place - c.tokens[i].Place
		if here == 0 || abs(here) > window {
			continue
		}
		best := 0.0
		for _, l := range c.found[k] {
			score := closeness(here, c.quoted[l].Place-c.quoted[j].Place)
			if (c.tokens[k].Clause == c.tokens[i].Clause) != (c.quoted[l].Clause == c.quoted[j].Clause) {
				score /= 2
			}
			best = max(best, score)
		}
		// A word that the quotes repeat, or that any text has, tells less.
		if !c.tokens[k].Technical() || len(c.found[k]) > 1 {
			best *= 0.6
		}
		total += best
	}
	return total
}

// closeness scores a neighbour by its offsets in the sentence and in the quote.
func closeness(here, there int) float64 {
	score := 1 / float64(max(abs(here), abs(there)))
	switch {
	case there == 0 || abs(there) > window:
		return 0
	case here == there:
		return 1.5 * score
	case here*there < 0:
		return 0.7 * score
	}
	return score
}

// counterpart returns the quoted token that best stands for token i, or -1.
func (c *comparison) counterpart(i int) (int, float64) {
	best, most := -1, 0.0
	for _, j := range c.found[i] {
		if a := c.affinity(i, j); best < 0 || a > most {
			best, most = j, a
		}
	}
	return best, most
}

// belonging is the affinity of token i to its counterpart.
func (c *comparison) belonging(i int) float64 {
	_, affinity := c.counterpart(i)
	return affinity
}

// fit weighs the tokens that the quotes hold, and those in order half again.
func (c *comparison) fit() float64 {
	fit, previous := 0.0, -1
	for i, places := range c.found {
		if len(places) == 0 {
			continue
		}
		fit += c.weights[i]
		if previous >= 0 && c.adjoin(previous, i) {
			fit += c.weights[i] / 2
		}
		previous = i
	}
	return fit
}

// adjoin reports whether two tokens are as far apart in a quote as in the sentence.
func (c *comparison) adjoin(a, b int) bool {
	for _, j := range c.found[a] {
		for _, l := range c.found[b] {
			if c.quoted[l].Place-c.quoted[j].Place == c.tokens[b].Place-c.tokens[a].Place {
				return true
			}
		}
	}
	return false
}

func abs(n int) int { return max(n, -n) }

func hasKey(tokens []token.Token, key string) bool {
	return slices.ContainsFunc(tokens, func(t token.Token) bool { return t.Key == key })
}
