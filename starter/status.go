package starter

import (
	"cmp"
	"context"
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"logictree/internal/ask"
	"logictree/internal/screen"
)

func newStatusCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "status [DRAFT | BATCH]",
		Short: "Show how drafts stand, and why one is not moving",
		Long: `Show how one draft stands, a batch's drafts, or all of them.

A draft is queued, running, done, failed or cancelled; waiting out an outage; held
for something that only an operator can cure; paused, as no worker serves it; or
in review, until its tree is approved.`,
		Args: takes(0, 1),
		RunE: withSession(func(ctx context.Context, s *session, args []string) error {
			jobs, single, err := s.selection(ctx, args)
			if err != nil {
				return err
			}
			states, err := s.inspectAll(ctx, jobs)
			if err == nil && single && states[0].State != done {
				states[0].Usage, err = ask.Spent(ctx, s.store, s.shelf(jobs[0].ID).Folder())
			}
			switch {
			case err != nil:
				return err
			case asJSON && single:
				return printJSON(s.out, states[0])
			case asJSON:
				return printJSON(s.out, states)
			case single:
				s.printState(states[0])
				return nil
			default:
				return s.printStates(states)
			}
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON: an object for one draft, and otherwise an array")
	return cmd
}

func (s *session) printState(st state) {
	field := func(name, value string) {
		if value != "" {
			s.print("%-10s %s", name, value)
		}
	}
	field("Draft", st.ID)
	field("Paper", st.Paper)
	field("Batch", st.Batch)
	field("State", string(st.State))
	field("Stage", string(st.Stage))
	field("Reason", st.Reason)
	field("Title", st.Title)
	field("Sentences", marks(st))
	field("Model", st.Model+": "+spent(st.Usage))
	// The UI of a Temporal that this command started ends with the command.
	if s.engine != nil && !s.engine.Hosting() {
		field("UI", s.engine.UI(st.ID))
	}
}

func (s *session) printStates(states []state) error {
	if len(states) == 0 {
		s.print("No drafts yet. `logictree draft PAPER` starts one.")
		return nil
	}
	table := tabwriter.NewWriter(s.out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "DRAFT\tSTATE\tPAPER\tDETAIL")
	for _, st := range states {
		detail := cmp.Or(st.Reason, marks(st), string(st.Stage))
		if st.Version > 1 {
			detail = fmt.Sprintf("version %d: %s", st.Version, detail)
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", st.ID, st.State, screen.Plain(st.Paper), screen.Plain(detail))
	}
	return table.Flush()
}

func marks(st state) string {
	if st.Tally == nil {
		return ""
	}
	return fmt.Sprintf("%d supported, %d knowledge, %d unverified", st.Tally.Supported, st.Tally.Knowledge, st.Tally.Unverified)
}
