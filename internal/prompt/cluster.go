package prompt

import (
	"context"
	"strings"

	"logictree/internal/ask"
	"logictree/internal/tree"
)

// Clusters is the answer to "cluster".
type Clusters struct {
	Clusters []tree.Cluster `json:"clusters"`
}

// Cluster groups the core elements, given the top of the tree breadth first.
func (w Writer) Cluster(ctx context.Context, nodes []tree.Node) ([]tree.Cluster, error) {
	elements := tree.Children(nodes, tree.RootID)
	ids := make([]string, len(elements))
	for i, element := range elements {
		var details []string
		for _, child := range tree.Children(nodes, element.ID) {
			details = append(details, child.Title)
		}
		ids[i], elements[i].Text = element.ID, strings.Join(details, "; ")
	}
	answer, err := do(ctx, w, brief{Subject: nodes[0].Title, Nodes: elements}, ask.Task[Clusters]{
		Name: "cluster", Tokens: 20 * len(ids), Optional: true,
		Bounds: ask.Bounds{"clusters": {Min: 1, Max: len(ids)}, "elements": {Min: 1, Max: len(ids), OneOf: ids}},
		Accept: func(a *Clusters) error {
			for i := range a.Clusters {
				a.Clusters[i].Title = w.title(a.Clusters[i].Title)
			}
			return nil
		},
	})
	return answer.Clusters, err
}
