package bm25

import (
	"slices"
	"testing"
)

func TestRank(t *testing.T) {
	index := New([]string{"a pump and a valve and a hose and a tank", "a pump", "a membrane", "the of"})
	for query, want := range map[string][]int{
		"pumps":         {1, 0, 2, 3}, // the shorter text wins
		"pump membrane": {2, 1, 0, 3}, // the rarer term wins
		"the laser":     {0, 1, 2, 3},
	} {
		if got := index.Rank(query); !slices.Equal(got, want) {
			t.Errorf("Rank(%q) = %v, want %v", query, got, want)
		}
	}
}
