package grounding

import (
	"cmp"
	"slices"

	"logictree/internal/grounding/token"
)

const (
	// shortlist is how many passages are looked at closely.
	shortlist = 8
	// mostQuotes bounds how many passages one sentence may merge.
	mostQuotes = 4
)

// A query is a sentence in search of its quotes.
type query struct {
	source *Source
	text   string
	tokens []token.Token
	scope  Scope
	// weights holds each token's weight, and overlap each passage's sum of them.
	weights, overlap []float64
}

func (s *Source) newQuery(text string, tokens []token.Token, scope Scope) *query {
	q := &query{s, text, tokens, scope, make([]float64, len(tokens)), make([]float64, len(s.passages))}
	seen := map[string]bool{}
	for i := range tokens {
		t := &tokens[i]
		if q.weights[i] = s.weight(t); !seen[t.Key] {
			seen[t.Key] = true
			for _, p := range s.holders(t) {
				q.overlap[p] += q.weights[i]
			}
		}
	}
	return q
}

func (q *query) hinted(p *passage) bool { return slices.Contains(q.scope.Hints, p.chunk.ID) }

// together reports whether one clause may draw on two passages. A claim gathers
// its parts from all the chunks that it was written from.
func (q *query) together(a, b *passage) bool {
	return a.chunk == b.chunk || q.scope.Claim && q.hinted(a) && q.hinted(b)
}

type candidate struct {
	*passage
	fit float64
}

// likeliest returns the admitted passages that share the most with the sentence.
func (q *query) likeliest(passages []*passage, admit func(*passage) bool) []*passage {
	var best []*passage
	for _, p := range passages {
		overlap, at := q.overlap[p.order], len(best)
		for at > 0 && q.overlap[best[at-1].order] < overlap {
			at--
		}
		if overlap > 0 && at < shortlist && admit(p) {
			best = slices.Insert(best, at, p)[:min(shortlist, len(best)+1)]
		}
	}
	return best
}

// rank returns the likeliest passages, the best fit first.
func (q *query) rank(admit func(*passage) bool) []candidate {
	var ranked []candidate
	for _, p := range q.likeliest(q.source.passages, admit) {
		ranked = append(ranked, candidate{p, q.compare(p).fit()})
	}
	// As a uint, the -1 of a chunk that is no hint comes last.
	hint := func(c candidate) uint { return uint(slices.Index(q.scope.Hints, c.chunk.ID)) }
	slices.SortStableFunc(ranked, func(a, b candidate) int { return cmp.Or(cmp.Compare(b.fit, a.fit), cmp.Compare(hint(a), hint(b))) })
	return ranked
}

// cover adds to the first quote the passages that hold what it lacks.
func (q *query) cover(first *passage, admit func(*passage) bool) []*passage {
	quotes := []*passage{first}
	var missing []int
	for i := range q.tokens {
		if q.tokens[i].Content() {
			missing = append(missing, i)
		}
	}
	for len(quotes) < mostQuotes {
		last := quotes[len(quotes)-1]
		missing = slices.DeleteFunc(missing, func(i int) bool { return last.holds(&q.tokens[i]) })
		var next *passage
		most := 0.0
		for _, p := range q.further(quotes, missing, admit) {
			if gain := q.gain(p, quotes, missing); gain > most {
				next, most = p, gain
			}
		}
		if next == nil {
			break
		}
		quotes = append(quotes, next)
	}
	return quotes
}

// further returns the quotes' neighbours, and the likeliest holders of each
// missing token.
func (q *query) further(quotes []*passage, missing []int, admit func(*passage) bool) []*passage {
	var found []*passage
	all := q.source.passages
	for _, quote := range quotes {
		for _, p := range all[max(0, quote.order-2):min(len(all), quote.order+3)] {
			if admit(p) {
				found = append(found, p)
			}
		}
	}
	for _, i := range missing {
		if t := &q.tokens[i]; t.Technical() {
			var holders []*passage
			for _, p := range q.source.holders(t) {
				holders = append(holders, all[p])
			}
			found = append(found, q.likeliest(holders, admit)...)
		}
	}
	slices.SortFunc(found, func(a, b *passage) int { return a.order - b.order })
	return slices.Compact(found)
}

// topic reports whether all that is missing is one term that the source keeps
// speaking of, which its sentences often leave unsaid.
func (q *query) topic(missing []int) bool {
	terms := slices.DeleteFunc(slices.Clone(missing), func(i int) bool { return !q.tokens[i].Technical() || q.tokens[i].Has(token.Ordinary) })
	if len(terms) != 1 {
		return false
	}
	t := &q.tokens[terms[0]]
	return t.Kind == token.Term && q.source.theme(t)
}

// gain weighs what a passage would add to the quotes. One from another chunk
// must share more than a word with the sentence, or any sentence could be
// pieced together from a long paper.
func (q *query) gain(p *passage, quotes []*passage, missing []int) float64 {
	gain, technical, general := 0.0, 0, 0
	for _, i := range missing {
		if t := &q.tokens[i]; p.holds(t) && t.Technical() {
			gain, technical = gain+q.weights[i], technical+1
		} else if p.holds(t) {
			gain, general = gain+q.weights[i]/2, general+1
		}
	}
	if technical == 0 && general < 2 {
		return 0
	}
	c := q.compare(p)
	gain += c.fit() / 4
	switch {
	case slices.ContainsFunc(quotes, func(quote *passage) bool { return q.together(quote, p) }):
		return 1.5 * gain
	case technical > 0 && slices.ContainsFunc(missing, func(i int) bool { return q.tokens[i].Technical() && c.belonging(i) >= related }):
		return gain
	case technical == 1 && c.topic(missing):
		return gain / 2
	}
	return 0
}
