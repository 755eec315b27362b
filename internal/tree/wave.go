package tree

import "slices"

// Step is the work decided for one node of a wave.
type Step struct {
	Node Node
	// Allowance is the most children that it may get; with 0 it is not split.
	Allowance int
}

// Wave returns the queued nodes, which are all of one depth.
func (t *Tree) Wave() []Node {
	wave := make([]Node, len(t.Queue))
	for i, id := range t.Queue {
		wave[i] = *t.Node(id)
	}
	return wave
}

// Dispatch empties the queue. It gives each node the evidence found for it,
// skips those that other branches cover, and shares what is left of the budget
// among the rest. All of that is decided in queue order before any model is
// asked, so the tree does not depend on timing. With no evidence, as when
// retrieval is ablated, nodes keep what they inherited.
func (t *Tree) Dispatch(evidence [][]string) []Step {
	var kept []Node
	for i, id := range t.Queue {
		node := t.Node(id)
		if i < len(evidence) && len(evidence[i]) > 0 {
			node.Evidence = evidence[i]
			node.Skipped = t.covered(*node)
		}
		if node.Skipped {
			node.Vague = nil
			continue
		}
		kept = append(kept, *node)
	}
	t.Queue = nil
	allowances := allot(kept, t.Budget.Nodes-len(t.Nodes))
	steps := make([]Step, len(kept))
	for i, node := range kept {
		steps[i].Node = node
		if node.Depth < t.Budget.Depth {
			steps[i].Allowance = allowances[node.ID]
		}
	}
	return steps
}

// covered reports whether nodes searched earlier, other than the node's
// ancestors and siblings, hold all of its evidence.
func (t *Tree) covered(node Node) bool {
	ancestors := map[string]bool{}
	for id := node.Parent; id != ""; id = t.Node(id).Parent {
		ancestors[id] = true
	}
	held := map[string]bool{}
	for _, other := range t.Nodes {
		if other.ID == node.ID {
			break
		}
		if other.Skipped || ancestors[other.ID] || other.Parent == node.Parent {
			continue
		}
		for _, id := range other.Evidence {
			held[id] = true
		}
	}
	return !slices.ContainsFunc(node.Evidence, func(id string) bool { return !held[id] })
}

// allot deals out left nodes. The first deal is of two, since one child splits
// nothing.
func allot(nodes []Node, left int) map[string]int {
	allowances := map[string]int{}
	for allowance := 2; allowance <= maxChildren; allowance++ {
		for _, n := range Spread(nodes) {
			if more := allowance - allowances[n.ID]; more <= left {
				allowances[n.ID], left = allowance, left-more
			}
		}
	}
	return allowances
}
