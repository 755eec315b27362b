package tree

import (
	"cmp"
	"slices"

	"logictree/internal/vector"
)

// The published sizes of an evidence search.
const (
	Candidates = 100
	Kept       = 5
)

// Candidate is a chunk that the index returned for a node.
type Candidate struct {
	ID     string
	Vector []float32
}

// Rerank returns the ids of the best candidates for wave[i], where vectors
// embed the wave. A candidate scores its similarity to the node, less weight
// times its greatest similarity to any of the node's siblings.
func Rerank(wave []Node, vectors [][]float32, i int, candidates []Candidate, weight float64) []string {
	score := make(map[string]float64, len(candidates))
	ids := make([]string, len(candidates))
	for k, c := range candidates {
		var rivals []float64
		for j, other := range wave {
			if j != i && other.Parent == wave[i].Parent {
				rivals = append(rivals, vector.Cosine(c.Vector, vectors[j]))
			}
		}
		ids[k], score[c.ID] = c.ID, vector.Cosine(c.Vector, vectors[i])
		if len(rivals) > 0 {
			score[c.ID] -= weight * slices.Max(rivals)
		}
	}
	// Ties fall to the id, since two indexes may return them in different orders.
	slices.SortFunc(ids, func(a, b string) int { return cmp.Or(cmp.Compare(score[b], score[a]), cmp.Compare(a, b)) })
	return ids[:min(Kept, len(ids))]
}

// Query returns the text by which a node is embedded.
func (n Node) Query() string { return n.Title + ". " + n.Text }
