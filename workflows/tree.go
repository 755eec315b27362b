package workflows

import (
	"fmt"

	"go.temporal.io/sdk/workflow"

	"logictree/activities"
	"logictree/internal/draft"
	"logictree/internal/tree"
)

// TreeInput bounds a tree.
type TreeInput struct {
	activities.Ref
	Settings draft.Settings `json:"settings"`
	Budget   tree.Budget    `json:"budget"`
}

// TreeResult is a finished tree.
type TreeResult struct {
	Tree  *tree.Tree  `json:"tree"`
	Usage draft.Usage `json:"usage"`
}

// Tree grows the logic tree breadth first, a wave of nodes at a time. The nodes,
// the queue and the budget are its state, and ProgressQuery shows them.
func Tree(ctx workflow.Context, in TreeInput) (TreeResult, error) {
	g := &growth{Progress: Progress{Stage: Growing}, in: in}
	if err := g.serve(ctx); err != nil {
		return TreeResult{}, err
	}
	if err := g.root(ctx); err != nil {
		return TreeResult{}, err
	}
	for len(g.Tree.Queue) > 0 {
		if err := g.wave(ctx); err != nil {
			return TreeResult{}, err
		}
	}
	return TreeResult{Tree: g.Tree, Usage: g.Usage}, nil
}

type growth struct {
	Progress
	in TreeInput
}

// root describes the invention, and queues its core elements.
func (g *growth) root(ctx workflow.Context) error {
	described, err := run(ctx, "Root: describe the invention", do.Root, g.in.Ref)
	if err != nil {
		return err
	}
	g.Usage.Add(described.Usage)
	budget := g.in.Budget
	if g.in.Settings.Ablated(draft.NoTree) {
		budget.Depth = 1
	}
	g.Tree = tree.New(described.Root, described.Evidence, budget)
	elements, err := g.expand(ctx, tree.Step{Node: g.Tree.Nodes[0], Allowance: budget.Elements()})
	g.Tree.Attach(tree.RootID, elements)
	return err
}

// wave searches, expands and refines every queued node at once. Results are
// committed in queue order, so the tree does not depend on timing.
func (g *growth) wave(ctx workflow.Context) error {
	evidence, err := g.search(ctx)
	if err != nil {
		return err
	}
	steps := g.Tree.Dispatch(evidence)
	units, refined := make([][]tree.Unit, len(steps)), make([]tree.Node, len(steps))
	err = each(ctx, len(steps), func(ctx workflow.Context, i int) (err error) {
		if units[i], err = g.expand(ctx, steps[i]); err != nil {
			return err
		}
		refined[i], err = g.refine(ctx, steps[i].Node)
		return err
	})
	if err != nil {
		return err
	}
	for i, step := range steps {
		g.Tree.Attach(step.Node.ID, units[i])
		*g.Tree.Node(step.Node.ID) = refined[i]
	}
	return nil
}

func (g *growth) search(ctx workflow.Context) ([][]string, error) {
	if g.in.Settings.Ablated(draft.NoRetrieval) {
		return nil, nil
	}
	wave := g.Tree.Wave()
	found, err := run(ctx, fmt.Sprintf("Search depth %d: %d nodes", wave[0].Depth, len(wave)),
		do.Search, activities.SearchInput{Ref: g.in.Ref, Wave: wave})
	return found.Evidence, err
}

func (g *growth) expand(ctx workflow.Context, step tree.Step) ([]tree.Unit, error) {
	if step.Allowance == 0 {
		return nil, nil
	}
	in := activities.ExpandInput{Ref: g.in.Ref, Subject: g.Tree.Nodes[0].Title, Node: step.Node, Allowance: step.Allowance}
	for _, sibling := range tree.Children(g.Tree.Nodes, step.Node.Parent) {
		if sibling.ID != step.Node.ID {
			in.Siblings = append(in.Siblings, sibling.Title)
		}
	}
	expanded, err := run(ctx, about("Expand", step.Node), do.Expand, in)
	g.Usage.Add(expanded.Usage)
	return expanded.Units, err
}

func (g *growth) refine(ctx workflow.Context, node tree.Node) (tree.Node, error) {
	// A node that leaves no term open is refined as it stands.
	if len(node.Vague) == 0 || g.in.Settings.Ablated(draft.NoRefinement) {
		node.Vague = nil
		return node, nil
	}
	refined, err := run(ctx, about("Refine", node), do.Refine, activities.RefineInput{Ref: g.in.Ref, Subject: g.Tree.Nodes[0].Title, Node: node})
	g.Usage.Add(refined.Usage)
	return refined.Node, err
}

func about(verb string, node tree.Node) string { return verb + " " + node.ID + ": " + node.Title }
