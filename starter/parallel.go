package starter

import (
	"context"

	"golang.org/x/sync/errgroup"
)

// each calls f for 0 to n-1, a few at a time, since a bucket is slow to answer.
func each(ctx context.Context, n int, f func(ctx context.Context, i int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(4)
	for i := range n {
		group.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			return f(ctx, i)
		})
	}
	return group.Wait()
}

// parallel maps f over inputs, as each does.
func parallel[In, Out any](ctx context.Context, inputs []In, f func(context.Context, In) (Out, error)) ([]Out, error) {
	outputs := make([]Out, len(inputs))
	return outputs, each(ctx, len(inputs), func(ctx context.Context, i int) (err error) {
		outputs[i], err = f(ctx, inputs[i])
		return err
	})
}
