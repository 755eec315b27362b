package passage

import (
	"slices"
	"strings"

	"logictree/internal/chunk"
	"logictree/internal/form"
	"logictree/internal/grounding/quantity"
	"logictree/internal/tree"
	"logictree/internal/voice"
)

// The sizes, in tokens, of the parts beyond the description.
const (
	abstractTokens = 230
	drawingTokens  = 200
	// ClaimTokens is the size of one independent claim.
	ClaimTokens = 200
	// FallbackTokens is the size of one fallback position.
	FallbackTokens = 45

	fallbacksPerPassage = 5
	// A description earns an independent claim for each lengthPerClaim tokens.
	lengthPerClaim = 750
)

// application returns the passages that make a description a whole application.
// The core elements give the Abstract, the independent claims and the drawings;
// deeper nodes give the fallback positions.
func (p Planner) application(length int) []Passage {
	core := ids(slices.Concat(p.Nodes[:1], tree.Children(p.Nodes, tree.RootID)))
	from := func(kind Kind, nodes []string, tokens int) Passage {
		room := min(max(length/3, 2*tokens), p.Limits.Read-nodeTokens*len(nodes))
		q := Passage{Kind: kind, Nodes: nodes, Context: p.evidence(nodes, room, nil), Tokens: min(tokens, p.Limits.Write)}
		if kind == Claims || kind == Fallbacks {
			q.Context = append(q.Context, p.particulars(nodes, room, q.Context)...)
		}
		return q
	}
	var passages []Passage
	if p.Form.Layout.AbstractHeading != "" || p.Form.Has(form.Field) {
		passages = append(passages, from(Abstract, core, abstractTokens))
	}
	if p.Form.Has(form.Drawings) {
		passages = append(passages, from(Drawings, core, drawingTokens))
	}
	if p.Form.Claims.Total == 0 {
		return passages
	}
	independent := min(p.Form.Claims.Independent, max(1, length/lengthPerClaim))
	passages = append(passages, from(Claims, core, independent*ClaimTokens))
	for nodes := range slices.Chunk(p.fallbacks(p.Form.Claims.Total-1), fallbacksPerPassage) {
		passages = append(passages, from(Fallbacks, nodes, len(nodes)*FallbackTokens))
	}
	return passages
}

// particulars returns more chunks for a claim to draw on: those that the nodes and
// their details set out, the fullest of values first. A node's best evidence says
// how it works, and seldom what it is made of or how large it is.
func (p Planner) particulars(nodes []string, tokens int, taken []string) []string {
	chunks := p.Corpus.Where(func(ch chunk.Chunk) bool {
		owned := slices.ContainsFunc(nodes, func(id string) bool { return strings.HasPrefix(p.Owners[ch.ID]+".", id+".") })
		return owned && ch.Exhibit == "" && !slices.Contains(taken, ch.ID) && !ch.Results()
	})
	values := map[string]int{}
	for _, ch := range chunks {
		values[ch.ID] = len(quantity.Find(quantity.Normal(voice.Blank(ch.Text)), false))
	}
	slices.SortStableFunc(chunks, func(a, b chunk.Chunk) int { return values[b.ID] - values[a.ID] })
	return fitting(chunks, tokens)
}

// fallbacks returns at most n nodes to make dependent claims of: two thirds from
// depth 2, and then details of those, so that a claim can fall back twice.
func (p Planner) fallbacks(n int) []string {
	var second, third []string
	for _, node := range tree.Spread(p.Nodes) {
		switch {
		case node.Depth == 2:
			second = append(second, node.ID)
		case node.Depth == 3 && slices.Contains(second[:min(len(second), n*2/3)], node.Parent):
			third = append(third, node.ID)
		}
	}
	chosen := slices.Insert(second, min(len(second), n*2/3), third...)
	if len(chosen) < fallbacksPerPassage {
		// A shallow tree has its details in the core elements' own evidence.
		chosen = append(chosen, ids(tree.Children(p.Nodes, tree.RootID))...)
	}
	return chosen[:min(n, len(chosen))]
}
