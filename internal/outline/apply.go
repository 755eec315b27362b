package outline

import (
	"errors"
	"fmt"
	"slices"

	"logictree/internal/prose"
	"logictree/internal/tree"
)

// Apply returns the tree that entries describe, in breadth-first order, and the
// nodes that they leave out. Ids stay as they are, and nodes is not changed.
func Apply(nodes []tree.Node, entries []Entry, maxDepth int) (kept, dropped []tree.Node, err error) {
	if !slices.ContainsFunc(entries, func(e Entry) bool { return e.ID == tree.RootID }) {
		return nil, nil, fmt.Errorf("the outline has no line [%s], which is the invention itself: put it back above the others", tree.RootID)
	}
	original := make(map[string]tree.Node, len(nodes))
	for _, n := range nodes {
		original[n.ID] = n
	}
	var edited []tree.Node
	depths := map[string]int{}
	for _, e := range entries {
		n, known := original[e.ID]
		if err := check(e, known, depths); err != nil {
			return nil, nil, err
		}
		n.Parent, n.Title, n.Depth = e.Parent, prose.Line(e.Title), 0
		if e.ID != tree.RootID {
			n.Depth = depths[e.Parent] + 1
		}
		if n.Depth > maxDepth {
			return nil, nil, fmt.Errorf("[%s] is %d levels below [%s] and the limit is %d: indent it less", e.ID, n.Depth, tree.RootID, maxDepth)
		}
		depths[e.ID] = n.Depth
		edited = append(edited, n)
	}
	if len(edited) == 1 && len(nodes) > 1 {
		return nil, nil, errors.New("the outline has no element left to describe: keep at least one under its first line")
	}

	children := byParent(edited)
	kept = children[""]
	for i := 0; i < len(kept); i++ {
		kept = append(kept, children[kept[i].ID]...)
	}
	for _, n := range nodes {
		if _, listed := depths[n.ID]; !listed {
			dropped = append(dropped, n)
		}
	}
	return kept, dropped, nil
}

// check refuses an entry that cannot follow those in above. A parent that must
// come before its children rules out cycles.
func check(e Entry, known bool, above map[string]int) error {
	_, repeated := above[e.ID]
	_, placed := above[e.Parent]
	switch {
	case e.ID == "":
		return fmt.Errorf("the line %q has no id: put its id back or delete it, since an element cannot be added here", e.Title)
	case !known:
		return fmt.Errorf("the tree has no element [%s]: keep each id as it was, also when its line moves", e.ID)
	case repeated:
		return fmt.Errorf("[%s] is listed twice: delete one of its lines", e.ID)
	case prose.Line(e.Title) == "":
		return fmt.Errorf("[%s] has no title: write one after its id, or delete the line to drop the element", e.ID)
	case e.ID == tree.RootID && e.Parent != "":
		return fmt.Errorf("[%s] is the invention itself: put it first, and do not indent it", e.ID)
	case e.ID != tree.RootID && !placed:
		return fmt.Errorf("[%s] stands outside the tree: indent it under [%s] or another element", e.ID, tree.RootID)
	}
	return nil
}
