package tree

import (
	"cmp"
	"slices"
)

// Children returns the nodes whose parent is id.
func Children(nodes []Node, id string) []Node {
	return slices.DeleteFunc(slices.Clone(nodes), func(n Node) bool { return n.Parent != id })
}

// DepthFirst returns top and all under it, each node before its children.
func DepthFirst(nodes []Node, top Node) []Node {
	walk := []Node{top}
	for _, child := range Children(nodes, top.ID) {
		walk = append(walk, DepthFirst(nodes, child)...)
	}
	return walk
}

// Spread orders nodes so that, at each depth, every parent's first child comes
// before any second. What is dealt out in that order starves no branch.
func Spread(nodes []Node) []Node {
	rank, seen := map[string]int{}, map[string]int{}
	for _, n := range nodes {
		rank[n.ID] = seen[n.Parent]
		seen[n.Parent]++
	}
	return slices.SortedStableFunc(slices.Values(nodes), func(a, b Node) int {
		return cmp.Or(a.Depth-b.Depth, rank[a.ID]-rank[b.ID])
	})
}

// Cluster is a coherent group of core elements, with all that is under them.
type Cluster struct {
	Elements []string `json:"elements"`
	Title    string   `json:"title"`
}

// Partition mends proposed clusters so that each core element, and so each
// node under the root, lands in exactly one. An element that was left out gets
// a cluster of its own.
func Partition(nodes []Node, proposed []Cluster) []Cluster {
	unplaced := Children(nodes, RootID)
	var clusters []Cluster
	for _, p := range proposed {
		cluster := Cluster{Title: p.Title}
		for _, id := range p.Elements {
			i := slices.IndexFunc(unplaced, func(n Node) bool { return n.ID == id })
			if i < 0 {
				continue
			}
			if cluster.Title == "" {
				cluster.Title = unplaced[i].Title
			}
			cluster.Elements = append(cluster.Elements, id)
			unplaced = slices.Delete(unplaced, i, i+1)
		}
		if len(cluster.Elements) > 0 {
			clusters = append(clusters, cluster)
		}
	}
	for _, n := range unplaced {
		clusters = append(clusters, Cluster{Title: n.Title, Elements: []string{n.ID}})
	}
	return clusters
}
