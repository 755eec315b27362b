package starter

import (
	"context"

	"github.com/spf13/cobra"

	"logictree/internal/job"
)

func newCancelCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "cancel DRAFT | BATCH",
		Short: "Stop a draft or a batch; its finished work is kept",
		Args:  takes(1, 1),
		RunE: withSession(func(ctx context.Context, s *session, args []string) error {
			jobs, single, err := s.selection(ctx, args)
			if err != nil {
				return err
			}
			if !single {
				if err := s.terminate(ctx, args[0], "cancelled"); err != nil {
					return err
				}
			}
			stopped := 0
			for _, j := range jobs {
				finished, err := s.shelf(j.ID).Outcome().Exists(ctx)
				if err == nil && !finished {
					stopped++
					if err = s.amend(ctx, j.ID, func(j *job.Job) { j.Cancelled = true }); err == nil {
						err = s.terminate(ctx, j.ID, "cancelled")
					}
				}
				if err != nil {
					return err
				}
			}
			if stopped == 0 {
				s.print("Nothing to cancel: %s is done.", args[0])
			} else {
				s.print("Cancelled. `logictree retry %s` goes on from where it stopped.", args[0])
			}
			return nil
		}),
	}
}
