package activities

import (
	"context"
	"errors"
	"slices"

	"logictree/internal/corpus"
	"logictree/internal/draft"
	"logictree/internal/grounding"
	"logictree/internal/index"
	"logictree/internal/prose"
	"logictree/internal/tree"
)

// SearchInput is a wave of nodes.
type SearchInput struct {
	Ref
	Wave []tree.Node `json:"wave"`
}

// SearchResult holds each node's evidence, best first.
type SearchResult struct {
	Evidence [][]string `json:"evidence"`
}

// Search finds the chunks that are near each node and far from its siblings.
func (a *Activities) Search(ctx context.Context, in SearchInput) (SearchResult, error) {
	w, err := a.open(ctx, in.Ref, indexed)
	if err != nil {
		return SearchResult{}, err
	}
	queries, err := w.embedNodes(ctx, in.Wave)
	if err != nil {
		return SearchResult{}, err
	}
	hits, err := a.index.Search(ctx, in.Draft, len(w.Corpus.Chunks), queries, tree.Candidates)
	if errors.Is(err, index.ErrIncomplete) {
		// An index inside a process starts empty after a restart, and on another worker.
		if err := a.put(ctx, in.Draft, w.Corpus); err != nil {
			return SearchResult{}, err
		}
		hits, err = a.index.Search(ctx, in.Draft, len(w.Corpus.Chunks), queries, tree.Candidates)
	}
	if err != nil {
		return SearchResult{}, err
	}
	result := SearchResult{Evidence: make([][]string, len(in.Wave))}
	for i, ids := range hits {
		var candidates []tree.Candidate
		for _, id := range ids {
			if at := corpus.Position(id); !w.Full || w.Corpus.Chunks[at].Technical() {
				candidates = append(candidates, tree.Candidate{ID: id, Vector: w.Corpus.Vectors[at]})
			}
		}
		result.Evidence[i] = tree.Rerank(in.Wave, queries, i, candidates, siblingWeight(w.job.Settings))
		if w.Full {
			pinned := w.Corpus.Get(slices.Concat(w.restsOn(in.Wave[i]), result.Evidence[i])...)
			result.Evidence[i] = corpus.IDs(pinned[:min(len(pinned), tree.Kept)])
		}
	}
	return result, nil
}

// restsOn returns the chunk whose words support a node's own text, if one does.
// A search by meaning can miss it, and the node's fact would then be lost.
func (w *work) restsOn(node tree.Node) []string {
	for _, sentence := range prose.Sentences(node.Text) {
		verdict := w.Source.Check(sentence, grounding.Scope{Hints: node.Evidence})
		if verdict.Outcome != grounding.Failed && len(verdict.Support) > 0 {
			return []string{verdict.Support[0].Chunk}
		}
	}
	return nil
}

// siblingWeight is half the published one under the full method, since the whole
// often drops a node's best evidence.
func siblingWeight(s draft.Settings) float64 {
	switch {
	case s.Ablated(draft.NoReranking):
		return 0
	case s.Method == draft.Full:
		return 0.5
	default:
		return 1
	}
}

func (w *work) embedNodes(ctx context.Context, nodes []tree.Node) ([][]float32, error) {
	queries := make([]string, len(nodes))
	for i, node := range nodes {
		queries[i] = node.Query()
	}
	return w.Embed(ctx, queries)
}
