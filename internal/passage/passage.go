// Package passage plans the units of writing, and checks what is written in
// them against the source.
package passage

import (
	"slices"

	"logictree/internal/draft"
	"logictree/internal/tree"
)

// Kind says which part of the draft a passage belongs to.
type Kind string

// The kinds of passage. Claims and drawings are passages too, so that their
// words pass the same checks as the description's.
const (
	Background Kind = "background"
	Summary    Kind = "summary"
	Detail     Kind = "detail"
	Example    Kind = "example"
	Abstract   Kind = "abstract" // with the Title and the Field
	Claims     Kind = "claims"   // the independent ones
	Fallbacks  Kind = "fallbacks"
	Drawings   Kind = "drawings"
)

// Passage is what one call to the model writes.
type Passage struct {
	ID   string `json:"id"`
	Kind Kind   `json:"kind"`
	// Heading is set on the first passage under it.
	Heading string `json:"heading,omitempty"`
	// Nodes is a run of consecutive nodes of one walk.
	Nodes []string `json:"nodes,omitempty"`
	// Chunks are set out in full by this passage and by no other.
	Chunks []string `json:"chunks,omitempty"`
	// Context is further evidence, best first.
	Context []string `json:"context,omitempty"`
	// Later names those of the chunks that a revision added.
	Later  []string `json:"later,omitempty"`
	Tokens int      `json:"tokens"`
}

// Evidence returns the ids of all the chunks that the writer may see.
func (p Passage) Evidence() []string { return slices.Concat(p.Chunks, p.Context) }

// Plan is all that is settled before the passages are written side by side.
type Plan struct {
	Nodes    []tree.Node  `json:"nodes"`
	Glossary []draft.Term `json:"glossary"`
	Passages []Passage    `json:"passages"`
	// Questions are open, and Closed were answered. Composing a draft sets them,
	// and its revision starts from them.
	Questions []draft.Question `json:"questions,omitempty"`
	Closed    []draft.Question `json:"closed,omitempty"`
	// LastQuestion is the highest number that a question has had.
	LastQuestion int `json:"last_question,omitempty"`
}

// Passage returns the passage with that id, which must be in the plan.
func (p *Plan) Passage(id string) Passage {
	return p.Passages[slices.IndexFunc(p.Passages, func(q Passage) bool { return q.ID == id })]
}

// NodesOf returns a passage's nodes.
func (p *Plan) NodesOf(q Passage) []tree.Node {
	t := tree.Tree{Nodes: p.Nodes}
	nodes := make([]tree.Node, len(q.Nodes))
	for i, id := range q.Nodes {
		nodes[i] = *t.Node(id)
	}
	return nodes
}
