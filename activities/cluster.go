package activities

import (
	"context"

	"logictree/internal/draft"
	"logictree/internal/tree"
)

// TreeInput is a finished tree.
type TreeInput struct {
	Ref
	Nodes []tree.Node `json:"nodes"`
}

// ClusterResult holds the groups that the model proposed.
type ClusterResult struct {
	Clusters []tree.Cluster `json:"clusters"`
	Usage    draft.Usage    `json:"usage"`
}

// Cluster groups the nodes into coherent subtrees.
func (a *Activities) Cluster(ctx context.Context, in TreeInput) (ClusterResult, error) {
	w, err := a.open(ctx, in.Ref, indexed)
	if err != nil {
		return ClusterResult{}, err
	}
	clusters, err := w.Cluster(ctx, in.Nodes)
	return ClusterResult{Clusters: clusters, Usage: w.Usage}, err
}
