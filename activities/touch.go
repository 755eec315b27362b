package activities

import (
	"context"
	"slices"

	"logictree/internal/job"
	"logictree/internal/passage"
	"logictree/internal/tree"
)

// TouchResult is the work that a revision's sources call for.
type TouchResult struct {
	// Refinements are of the nodes whose open terms are now specified.
	Refinements []RefineInput `json:"refinements"`
}

// Touch finds the nodes that a revision's sources bear on.
func (a *Activities) Touch(ctx context.Context, ref Ref) (TouchResult, error) {
	_, r, err := a.revision(ctx, ref)
	if err != nil {
		return TouchResult{}, err
	}
	var result TouchResult
	for _, add := range r.additions {
		if add.Question.Subject == "" || add.Question.Claim > 0 || !add.Chunk.Technical() || slices.ContainsFunc(result.Refinements, func(in RefineInput) bool { return in.Node.ID == add.Node }) {
			continue
		}
		node := *(&tree.Tree{Nodes: r.Plan.Nodes}).Node(add.Node)
		node.Vague = []string{add.Question.Subject}
		result.Refinements = append(result.Refinements, RefineInput{Ref: ref, Subject: r.Plan.Nodes[0].Title, Node: node, With: []string{add.Chunk.ID}})
	}
	return result, nil
}

// revision is the version before, and what the new sources add to it.
type revision struct {
	job.Settled
	additions []passage.Addition
}

func (a *Activities) revision(ctx context.Context, ref Ref) (*work, revision, error) {
	var r revision
	w, err := a.open(ctx, ref, indexed)
	if err != nil {
		return nil, r, err
	}
	if r.Settled, err = w.previous().Settled().Get(ctx); err != nil {
		return nil, r, err
	}
	vectors, err := w.embedNodes(ctx, r.Plan.Nodes)
	if err != nil {
		return nil, r, err
	}
	owners := passage.Assign(w.Corpus, r.Plan.Nodes, vectors)
	for _, ch := range w.Corpus.Chunks {
		if ch.Source < len(w.Corpus.Sources)-len(w.job.Files) {
			continue
		}
		add := passage.Addition{Chunk: ch, Node: owners[ch.ID], Question: r.Plan.Answered(ch)}
		if add.Question.Node != "" {
			add.Node = add.Question.Node
		}
		r.additions = append(r.additions, add)
	}
	return w, r, nil
}
