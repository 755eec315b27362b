package workflows

import (
	"errors"

	"go.temporal.io/sdk/workflow"

	"logictree/internal/outline"
	"logictree/internal/tree"
)

// ReviewUpdate is the update by which the attorney's outline comes back, as a
// slice of outline.Entry. It returns the tree as it then stands.
const ReviewUpdate = "review"

// review waits, for days if need be, until the attorney sends the tree back. It
// returns the nodes that were dropped.
func (d *drafting) review(ctx workflow.Context) ([]tree.Node, error) {
	var dropped []tree.Node
	d.Stage = Reviewing
	err := workflow.SetUpdateHandlerWithOptions(ctx, ReviewUpdate,
		func(_ workflow.Context, entries []outline.Entry) (_ []tree.Node, err error) {
			d.Tree.Nodes, dropped, err = outline.Apply(d.Tree.Nodes, entries, d.Tree.Budget.Depth)
			d.Stage = Writing
			return d.Tree.Nodes, err
		},
		workflow.UpdateHandlerOptions{Validator: func(entries []outline.Entry) error {
			if d.Stage != Reviewing {
				return errors.New("this tree has been sent back already")
			}
			_, _, err := outline.Apply(d.Tree.Nodes, entries, d.Tree.Budget.Depth)
			return err
		}})
	if err != nil {
		return nil, err
	}
	err = workflow.Await(ctx, func() bool { return d.Stage != Reviewing })
	return dropped, err
}
