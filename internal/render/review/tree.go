package review

import (
	"slices"

	"logictree/internal/draft"
	"logictree/internal/tree"
)

// node is an element of the logic tree, with the places that it leads to.
type node struct {
	tree.Node
	Index    int
	Children []*node
	// Paragraphs set it out or, if none does, set out the elements under it.
	Paragraphs []int
	// Marked counts the marked sentences in its own paragraphs.
	Marked   int
	Claims   []int
	Passages []int
}

// tree returns the nodes that have no parent: the root, or none.
func (t *tracer) tree() []*node {
	var roots []*node
	byID := map[string]*node{}
	for i, n := range t.draft.Tree {
		shown := &node{Node: n, Index: i}
		for _, id := range n.Evidence {
			if passage, known := t.passages[id]; known {
				shown.Passages = append(shown.Passages, passage)
			}
		}
		if parent := byID[n.Parent]; parent != nil {
			parent.Children = append(parent.Children, shown)
		} else {
			roots = append(roots, shown)
		}
		byID[n.ID] = shown
	}
	for _, s := range t.draft.Sections {
		for _, p := range s.Paragraphs {
			for _, id := range p.Nodes {
				if n := byID[id]; n != nil {
					n.add(p)
				}
			}
		}
	}
	for _, c := range t.draft.Claims {
		for _, l := range c.Limitations {
			if n := byID[l.Node]; n != nil && !slices.Contains(n.Claims, c.Number) {
				n.Claims = append(n.Claims, c.Number)
			}
		}
	}
	for _, root := range roots {
		root.inherit()
	}
	return roots
}

func (n *node) add(p draft.Paragraph) {
	n.Paragraphs = append(n.Paragraphs, p.Number)
	for _, s := range p.Sentences {
		if s.Status.Marked() {
			n.Marked++
		}
	}
}

// inherit leads a node that no paragraph names to where each child starts.
func (n *node) inherit() {
	var starts []int
	for _, child := range n.Children {
		child.inherit()
		if len(child.Paragraphs) > 0 {
			starts = append(starts, child.Paragraphs[0])
		}
	}
	if len(n.Paragraphs) == 0 {
		slices.Sort(starts)
		n.Paragraphs = slices.Compact(starts)
	}
}

// question is an open question, with the element that it is about, if any.
type question struct {
	draft.Question
	Element *node
}

func (t *tracer) questions() []question {
	questions := make([]question, len(t.draft.Questions))
	for i, q := range t.draft.Questions {
		questions[i].Question = q
		if at := slices.IndexFunc(t.draft.Tree, func(n tree.Node) bool { return n.ID == q.Node }); at >= 0 {
			questions[i].Element = &node{Node: t.draft.Tree[at], Index: at}
		}
	}
	return questions
}
