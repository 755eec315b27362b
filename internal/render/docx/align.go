package docx

import (
	"slices"

	"logictree/internal/prose"
	"logictree/internal/render/flow"
)

// change is what became of a block or a word, named by the element that tracks it.
type change string

const (
	kept     change = ""
	inserted change = "ins"
	deleted  change = "del"
)

// pair is one thing before and after. It is nil on a side that lacks it.
type pair[T any] struct{ before, after *T }

func (p pair[T]) change() change {
	switch {
	case p.before == nil:
		return inserted
	case p.after == nil:
		return deleted
	}
	return kept
}

// latest returns the thing as it is, or as it last was.
func (p pair[T]) latest() *T {
	if p.after != nil {
		return p.after
	}
	return p.before
}

// maxComparisons bounds the time and memory of an alignment. Past it, the
// stretch that differs is shown as replaced whole.
const maxComparisons = 4 << 20

// align pairs two lists in order, with the greatest total likeness. Likeness
// runs from 0, for things that must not pair, to 1, for equal ones. Between two
// pairs, deletions come before insertions.
func align[T any](before, after []T, likeness func(a, b *T) float32) []pair[T] {
	var head, tail []pair[T]
	for len(before) > 0 && len(after) > 0 && likeness(&before[0], &after[0]) == 1 {
		head = append(head, pair[T]{&before[0], &after[0]})
		before, after = before[1:], after[1:]
	}
	n, m := len(before), len(after)
	for ; n > 0 && m > 0 && likeness(&before[n-1], &after[m-1]) == 1; n, m = n-1, m-1 {
		tail = append(tail, pair[T]{&before[n-1], &after[m-1]})
	}
	slices.Reverse(tail)

	// best[i][j] is the greatest total for before[i:n] and after[j:m].
	var best [][]float32
	if n*m <= maxComparisons {
		best = make([][]float32, n+1)
		for i := n; i >= 0; i-- {
			best[i] = make([]float32, m+1)
			for j := m - 1; i < n && j >= 0; j-- {
				best[i][j] = max(best[i+1][j], best[i][j+1], best[i+1][j+1]+likeness(&before[i], &after[j]))
			}
		}
	}
	for i, j := 0, 0; i < n || j < m; {
		switch {
		case i < n && (j == m || best == nil || best[i][j] == best[i+1][j]):
			head = append(head, pair[T]{before: &before[i]})
			i++
		case i == n || best[i][j] == best[i][j+1]:
			head = append(head, pair[T]{after: &after[j]})
			j++
		default:
			head = append(head, pair[T]{&before[i], &after[j]})
			i, j = i+1, j+1
		}
	}
	return append(head, tail...)
}

// passage is a block with what it is compared by.
type passage struct {
	flow.Block
	text string
	// words numbers its different words, in rising order.
	words []int
}

// alignBlocks pairs each block with its earlier version: one of its kind that
// shares half of its words. A table pairs only with an equal one.
func alignBlocks(before, after []flow.Block) []pair[passage] {
	numbers := map[string]int{}
	words := func(p *passage) []int {
		if p.words == nil {
			p.words = []int{}
			for _, word := range prose.Words(p.text) {
				if numbers[word] == 0 {
					numbers[word] = len(numbers) + 1
				}
				p.words = append(p.words, numbers[word])
			}
			slices.Sort(p.words)
			p.words = slices.Compact(p.words)
		}
		return p.words
	}
	return align(passages(before), passages(after), func(a, b *passage) float32 {
		switch {
		case a.Kind != b.Kind || !slices.EqualFunc(a.Rows, b.Rows, slices.Equal):
			return 0
		case a.text == b.text:
			return 1
		}
		if share := overlap(words(a), words(b)); share >= 0.5 {
			return min(share, 0.99)
		}
		return 0
	})
}

func passages(blocks []flow.Block) []passage {
	all := make([]passage, len(blocks))
	for i, b := range blocks {
		all[i] = passage{Block: b, text: b.Text()}
	}
	return all
}

// overlap is the share of two sorted sets that is common to both.
func overlap(a, b []int) float32 {
	common := 0
	for i, j := 0, 0; i < len(a) && j < len(b); {
		switch {
		case a[i] < b[j]:
			i++
		case a[i] > b[j]:
			j++
		default:
			common, i, j = common+1, i+1, j+1
		}
	}
	return float32(2*common) / float32(max(len(a)+len(b), 1))
}
