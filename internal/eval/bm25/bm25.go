// Package bm25 ranks texts by the terms that they share with a query.
package bm25

import (
	"cmp"
	"math"
	"slices"

	"logictree/internal/prose"
)

// The parameters of Lucene's variant, as Pap2Pat's library sets them.
const (
	k1 = 1.5
	b  = 0.75
)

// Index holds some texts' terms.
type Index struct {
	// counts gives, for a term, how often each text that has it does.
	counts  map[string]map[int]float64
	lengths []float64
	mean    float64
}

// New indexes texts.
func New(texts []string) Index {
	x := Index{counts: map[string]map[int]float64{}}
	for i, text := range texts {
		terms := prose.Terms(text)
		for _, term := range terms {
			if x.counts[term] == nil {
				x.counts[term] = map[int]float64{}
			}
			x.counts[term][i]++
		}
		x.lengths = append(x.lengths, float64(len(terms)))
		x.mean += float64(len(terms)) / float64(len(texts))
	}
	return x
}

// Rank returns the positions of all the texts, best first, and equals in their order.
func (x Index) Rank(query string) []int {
	scores := make([]float64, len(x.lengths))
	for _, term := range prose.Terms(query) {
		having := float64(len(x.counts[term]))
		rarity := math.Log(1 + (float64(len(scores))-having+0.5)/(having+0.5))
		for i, n := range x.counts[term] {
			scores[i] += rarity * n / (n + k1*(1-b+b*x.lengths[i]/x.mean))
		}
	}
	order := make([]int, len(scores))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(scores[j], scores[i]) })
	return order
}
