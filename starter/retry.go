package starter

import (
	"context"
	"errors"
	"slices"

	"github.com/spf13/cobra"
)

type retryCommand struct{ failed bool }

func newRetryCommand() *cobra.Command {
	var c retryCommand
	cmd := &cobra.Command{
		Use:   "retry DRAFT... | BATCH | --failed",
		Short: "Go on with drafts that failed, are held or were stopped",
		Long: `Go on with drafts that failed, are held or were stopped. Finished work is kept, and
no answer is paid for again. The models are those that each draft was started with,
at the same address unless another is given. The key is this command's.`,
		Example: "  logictree retry --failed\n  logictree retry 3f9a --max-tokens 500000",
		RunE:    withSession(c.run),
	}
	cmd.Flags().BoolVar(&c.failed, "failed", false, "every draft that failed, is held or is paused, with the rest of its batch")
	spendingFlag(cmd.Flags())
	return withStoredModelFlags(cmd)
}

func (c *retryCommand) run(ctx context.Context, s *session, names []string) error {
	if c.failed == (len(names) > 0) {
		return badInput(errors.New("name the drafts to retry, or give --failed"))
	}
	if c.failed {
		var err error
		if names, err = s.stalled(ctx); err != nil {
			return err
		}
		if len(names) == 0 {
			s.print("No draft has failed, is held or is paused.")
		}
	}
	var outcome error
	for _, name := range names {
		err := c.retry(ctx, s, name)
		if err != nil && (len(names) == 1 || ctx.Err() != nil) {
			return err
		}
		if err != nil && !errors.Is(err, errReported) {
			s.screen.Say("logictree: %v", err)
		}
		if err != nil {
			outcome = errReported
		}
	}
	return outcome
}

// stalled returns the batches and the single drafts that have work to retry.
func (s *session) stalled(ctx context.Context) ([]string, error) {
	jobs, err := s.findAll(ctx, nil)
	if err != nil {
		return nil, err
	}
	states, err := s.inspectAll(ctx, jobs)
	var names []string
	for i, st := range states {
		if name := jobs[i].Account(); (st.State == failed || st.State == held || st.State == paused) && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names, err
}

func (c *retryCommand) retry(ctx context.Context, s *session, name string) error {
	jobs, single, err := s.selection(ctx, []string{name})
	if err != nil || len(jobs) == 0 {
		return err
	}
	models, err := s.adopt(jobs[0])
	if err != nil {
		return err
	}
	// A cancelled draft goes on only where the user names it or its batch.
	if err := each(ctx, len(jobs), func(ctx context.Context, i int) error { return s.reroute(ctx, &jobs[i], !c.failed) }); err != nil {
		return err
	}
	if single {
		return s.resume(ctx, jobs[0], models, false)
	}
	b, _, err := s.findBatch(ctx, name)
	if err != nil {
		return err
	}
	if err := s.capSpending(ctx, b.ID); err != nil {
		return err
	}
	// A batch that is still running would not go back to the drafts that it has
	// seen fail, so those get a second pass.
	run, err := s.running(ctx, b.ID)
	if err == nil {
		err = s.runBatch(ctx, b, models)
	}
	if run != nil && errors.Is(err, errReported) {
		err = s.runBatch(ctx, b, models)
	}
	return err
}
