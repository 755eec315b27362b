package starter

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"logictree/internal/draft"
)

type reviseCommand struct{ with []string }

func newReviseCommand() *cobra.Command {
	var c reviseCommand
	cmd := &cobra.Command{
		Use:   "revise DRAFT --with FILE",
		Short: "Work the inventor's answers, or any further source, into a draft",
		Long: `Work a filled-in questions.md, or any other document, into a finished draft.

Only the passages and claims that it touches are written again. The earlier version
is kept. If you have edited draft.docx, the new version goes beside it, with the
changes tracked.`,
		Example: "  logictree revise drafts/sensor --with drafts/sensor/questions.md",
		Args:    takes(1, 1),
		RunE:    withSession(c.run),
	}
	cmd.Flags().StringArrayVar(&c.with, "with", nil, "the `file` to work in; may be repeated")
	spendingFlag(cmd.Flags())
	return withStoredModelFlags(cmd)
}

func (c *reviseCommand) run(ctx context.Context, s *session, args []string) error {
	if len(c.with) == 0 {
		return badInput(errors.New("name the file to work in, with --with FILE"))
	}
	documents, err := load(c.with)
	if err != nil {
		return err
	}
	j, err := s.find(ctx, args[0])
	if err != nil {
		return err
	}
	if err := s.mustBeFinished(ctx, j.ID); err != nil {
		return err
	}
	if j.Settings.Method != draft.Full {
		return badInput(fmt.Errorf("only a draft of --method full can be revised, and %s is of --method %s", j.ID, j.Settings.Method))
	}
	models, err := s.adopt(j)
	if err != nil {
		return err
	}
	s.assign(&j, models)
	// The same command, run again on the folder, finds the revision that it made.
	again := j
	if err := identify(&again, c.with, documents); err != nil {
		return err
	}
	if j.Previous == "" || again.ID != j.ID {
		j.Previous, j.Earlier = j.ID, append(slices.Clone(j.Earlier), j.ID)
		j.Batch, j.Cancelled, j.Created = "", false, time.Now()
		if err := identify(&j, c.with, documents); err != nil {
			return err
		}
	}
	if err := s.place(ctx, j, documents, true); err != nil {
		return err
	}
	return s.resume(ctx, j, models, false)
}
