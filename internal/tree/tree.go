package tree

import (
	"slices"
	"strconv"
)

// The published bounds on any tree.
const (
	MaxNodes = 64
	MaxDepth = 3
)

const (
	tokensPerNode = 250 // of the draft's length
	minNodes      = 6
	maxElements   = 7
	maxChildren   = 4
)

// Budget bounds a tree. Nodes counts the root.
type Budget struct {
	Nodes int `json:"nodes"`
	Depth int `json:"depth"`
}

// For narrows b to the content budget of a draft of length tokens.
func (b Budget) For(length int) Budget {
	b.Nodes = min(b.Nodes, max(minNodes, length/tokensPerNode))
	return b
}

// Elements returns how many core elements the root may have. It leaves most of
// the budget to the depths below.
func (b Budget) Elements() int {
	return min(b.Nodes-1, maxElements, 2+b.Nodes/5)
}

// Unit is a semantic unit of an expansion: a node yet to be attached.
type Unit struct {
	Title string   `json:"title"`
	Text  string   `json:"text"`
	Vague []string `json:"vague"`
}

// Tree is a logic tree as it grows.
type Tree struct {
	// Nodes are in breadth-first order, the root first.
	Nodes []Node `json:"nodes"`
	// Queue holds the ids of the nodes that wait to be searched, first in first out.
	Queue  []string `json:"queue"`
	Budget Budget   `json:"budget"`
}

// New returns a tree of one node.
func New(root Unit, evidence []string, budget Budget) *Tree {
	return &Tree{Budget: budget, Nodes: []Node{{ID: RootID, Title: root.Title, Text: root.Text, Evidence: evidence}}}
}

// Node returns the node with that id, which must be in the tree.
func (t *Tree) Node(id string) *Node {
	return &t.Nodes[slices.IndexFunc(t.Nodes, func(n Node) bool { return n.ID == id })]
}

// Attach makes units the children of parent, as far as the budget allows. They
// carry its evidence and join the back of the queue.
func (t *Tree) Attach(parent string, units []Unit) {
	p := *t.Node(parent)
	prefix := parent + "."
	if parent == RootID {
		prefix = ""
	}
	for i, unit := range units {
		if len(t.Nodes) >= t.Budget.Nodes || p.Depth >= t.Budget.Depth {
			return
		}
		id := prefix + strconv.Itoa(i+1)
		t.Nodes = append(t.Nodes, Node{
			ID: id, Parent: parent, Depth: p.Depth + 1,
			Title: unit.Title, Text: unit.Text, Vague: unit.Vague, Evidence: p.Evidence,
		})
		t.Queue = append(t.Queue, id)
	}
}
