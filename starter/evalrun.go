package starter

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"logictree/internal/draft"
	"logictree/internal/eval"
	"logictree/internal/folder"
	"logictree/internal/job"
	"logictree/internal/rival"
	"logictree/internal/screen"
)

// comparing is the flags that eval run and eval report share.
type comparing struct {
	judging
	selection eval.Selection
	methods   []string
	out       string
}

func (c *comparing) flags(f *pflag.FlagSet) {
	f.StringVar(&c.out, "out", "evaluation", "the `folder` of the drafts and the report")
	f.StringSliceVar(&c.methods, "methods", []string{"full", "paper", "outline", "plan", "single", "copy"},
		"the `methods`, of which the first is compared with each other; also outline-reference, and ablations such as full-no-tree")
	f.StringVar(&c.selection.Split, "split", "", "only the pairs of this `split` of metadata.json, such as test")
	f.StringSliceVar(&c.selection.Names, "pairs", nil, "only the pairs with these `names`, or starts of names")
	f.IntVar(&c.selection.Limit, "limit", 0, "only the first `number` of pairs")
	c.judging.flags(f)
}

// comparison checks the flags. Each ablation adds a method: the first that has
// that part, without it.
func (c *comparing) comparison(dataset string, ablations []draft.Ablation) (*eval.Comparison, []eval.Pair, error) {
	var methods []eval.Method
	add := func(m eval.Method) {
		if !slices.Contains(methods, m) {
			methods = append(methods, m)
		}
	}
	for _, name := range c.methods {
		if _, ok := eval.Method(name).Apply(draft.Settings{}); !ok {
			return nil, nil, fmt.Errorf("--methods takes full, paper, %s, and full-no-PART or paper-no-PART for a PART of %s; not %q",
				join(rival.Methods), join(draft.Ablations), name)
		}
		add(eval.Method(name))
	}
	whole := slices.IndexFunc(methods, func(m eval.Method) bool { return m == eval.Method(draft.Full) || m == eval.Method(draft.Published) })
	switch {
	case len(methods) == 0:
		return nil, nil, errors.New("--methods names no method")
	case len(ablations) > 0 && whole < 0:
		return nil, nil, errors.New("--ablate needs full or paper among --methods")
	case c.selection.Limit < 0:
		return nil, nil, errors.New("--limit cannot be negative")
	}
	for _, part := range ablations {
		add(methods[whole].Without(part))
	}
	out, outErr := filepath.Abs(c.out)
	pairs, err := c.selection.Pairs(dataset)
	return &eval.Comparison{Out: out, Methods: methods, Split: c.selection.Split, Sentences: c.sentences}, pairs, cmp.Or(c.check(), folder.CheckOut(c.out), outErr, err)
}

// report scores the drafts that are current, and writes and prints the report.
func (c *comparing) report(ctx context.Context, out io.Writer, view *screen.Screen, comparison *eval.Comparison, pairs []eval.Pair, current func(id string) bool) error {
	for _, p := range pairs {
		if err := cmp.Or(ctx.Err(), comparison.Add(ctx, p, current)); err != nil {
			return err
		}
	}
	r, err := comparison.Report("", nil)
	if err != nil {
		return err
	}
	// A judge that fails does not cost the user the other scores.
	verdicts, failure := c.verdicts(ctx, view, filepath.Join(comparison.Out, "verdicts.txt"), comparison.Cases())
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if verdicts != nil {
		if r, err = comparison.Report(c.judge, verdicts); err != nil {
			return err
		}
	}
	page, err := r.Write(comparison.Out)
	if err != nil {
		return err
	}
	view.Clear()
	fmt.Fprintf(out, "%s\nMeans over the %d of %d pairs that every method finished; see %s\n", r.Summary(), len(r.Pairs), len(pairs), screen.Plain(near(page)))
	return failure
}

func newEvalReportCommand() *cobra.Command {
	var c comparing
	cmd := &cobra.Command{
		Use:   "report DATASET",
		Short: "Score the drafts that eval run has written so far",
		Long:  "Score the drafts that eval run has written under --out so far, and write the report.\nIt drafts nothing, and needs no model but the judge.",
		Args:  takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			comparison, pairs, err := c.comparison(args[0], nil)
			if err != nil {
				return badInput(err)
			}
			return c.report(cmd.Context(), cmd.OutOrStdout(), screen.New(cmd.ErrOrStderr()), comparison, pairs, func(string) bool { return true })
		},
	}
	c.flags(cmd.Flags())
	return cmd
}

type evalRunCommand struct {
	comparing
	choices
}

func newEvalRunCommand() *cobra.Command {
	var c evalRunCommand
	cmd := &cobra.Command{
		Use:   "run DATASET",
		Short: "Draft Pap2Pat's pairs by several methods, and compare them",
		Long: `Draft each pair of a Pap2Pat folder by each method, score the drafts against the real
patents, and write a report and a chart under --out. The same command resumes the
drafting and the judging, so --judge none can be followed by a run with a judge.`,
		Example: "  logictree eval run Pap2Pat/data --limit 5 --length 2000\n  logictree eval run Pap2Pat/data --methods full --ablate tree,retrieval",
		Args:    takes(1, 1),
		RunE:    withSession(c.run),
	}
	f := cmd.Flags()
	c.comparing.flags(f)
	c.choices.flags(f)
	f.Lookup("ablate").Usage = "also compare the method without each of these `parts`: " + join(draft.Ablations)
	spendingFlag(f)
	return withModelFlags(cmd)
}

func (c *evalRunCommand) run(ctx context.Context, s *session, args []string) error {
	j, err := c.job()
	if err != nil {
		return err
	}
	comparison, pairs, err := c.comparison(args[0], j.Settings.Ablate)
	if err != nil {
		return badInput(err)
	}
	jobs, papers, err := evalJobs(j, comparison, pairs)
	if err != nil {
		return badInput(err)
	}
	models, err := s.models(ctx)
	if err != nil {
		return err
	}
	b, err := s.gather(ctx, comparison.Drafts(), papers, func(i int) job.Job {
		s.assign(&jobs[i], models)
		return jobs[i]
	})
	if err != nil {
		return err
	}
	for i := range b.Members {
		b.Members[i].Paper = jobs[i].Target.Name // which names the method too
	}
	if err := s.capSpending(ctx, b.ID); err != nil {
		return err
	}
	drafted := s.runBatch(ctx, b, models)
	if drafted != nil && !errors.Is(drafted, errReported) {
		return drafted
	}
	s.rest(ctx) // the judge needs the model's memory
	return cmp.Or(c.report(ctx, s.out, s.screen, comparison, pairs, func(id string) bool { return slices.Contains(b.Drafts, id) }), drafted)
}

// evalJobs returns a job and its paper for each method, pair by pair, so that a
// run that is stopped early has whole pairs.
func evalJobs(j job.Job, c *eval.Comparison, pairs []eval.Pair) (jobs []job.Job, papers [][]string, err error) {
	for _, p := range pairs {
		// A bad reference is better found before hours of drafting.
		if _, err := eval.Read(p.Patent()); err != nil {
			return nil, nil, err
		}
		for _, m := range c.Methods {
			own := j
			own.Settings, _ = m.Apply(j.Settings)
			own.Target = folder.Target{Out: c.Drafts(), Name: m.Folder(p), Origin: m.Folder(p)}
			if own.Settings.Method == rival.Guided {
				if own.Outline, err = p.Outline(); err != nil {
					return nil, nil, err
				}
			}
			jobs, papers = append(jobs, own), append(papers, []string{p.Paper()})
		}
	}
	return jobs, papers, nil
}
