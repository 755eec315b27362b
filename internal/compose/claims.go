package compose

import (
	"cmp"
	"slices"

	"logictree/internal/claims"
	"logictree/internal/draft"
	"logictree/internal/passage"
	"logictree/internal/tree"
)

func (c *composer) claim() {
	var fallbacks []claims.Fallback
	t := tree.Tree{Nodes: c.Plan.Nodes}
	for _, p := range c.of(passage.Fallbacks) {
		for _, written := range c.Texts[p.ID].Paragraphs {
			for _, limitation := range limitations(written)[:min(1, len(written.Lines))] {
				fallback := claims.Fallback{Limitation: limitation}
				if written.Node != "" && t.Node(written.Node).Depth > 2 {
					fallback.Within = t.Node(written.Node).Parent
				}
				if limitation.Status != draft.Boilerplate {
					fallbacks = append(fallbacks, fallback)
				}
			}
		}
	}
	// Where there is no room for all, those without support give way.
	slices.SortStableFunc(fallbacks, func(a, b claims.Fallback) int { return cmp.Compare(a.Limitation.Status, b.Limitation.Status) })

	var proposals []claims.Proposal
	for _, written := range c.only(passage.Claims).Paragraphs {
		proposal := claims.Proposal{Category: written.Category, Limitations: limitations(written), Fallbacks: fallbacks}
		if c.named(written.Subject) {
			proposal.Subject = c.soften(written.Subject)
		}
		proposals = append(proposals, proposal)
	}
	// The flowchart's steps are a method, whether or not the model thought to claim one.
	process := func(p claims.Proposal) bool { return p.Category != draft.System && p.Category != draft.Composition }
	if len(proposals) > 0 && len(c.steps) > 1 && !slices.ContainsFunc(proposals, process) {
		method := claims.Proposal{Category: draft.Method, Fallbacks: fallbacks}
		for _, step := range c.steps {
			method.Limitations = append(method.Limitations, draft.Limitation{Sentence: step})
		}
		proposals = append(proposals, method)
	}
	c.d.Claims = claims.Build(proposals, claims.Limits{Independent: c.Form.Claims.Independent, Total: c.Form.Claims.Total})
}

func limitations(p passage.Paragraph) []draft.Limitation {
	found := make([]draft.Limitation, len(p.Lines))
	for i, line := range p.Lines {
		found[i] = draft.Limitation{Sentence: line.Sentence, Node: p.Node}
	}
	return found
}
