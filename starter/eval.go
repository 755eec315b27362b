package starter

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"logictree/internal/eval"
	"logictree/internal/screen"
)

func newEvalCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "eval",
		Short: "Score drafts against real patents, and compare methods",
		Args:  func(cmd *cobra.Command, args []string) error { return badInput(cobra.NoArgs(cmd, args)) },
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(newEvalRunCommand(), newEvalReportCommand(), newEvalScoreCommand())
	return cmd
}

// judging is the flags of the scores that need the judge.
type judging struct {
	judge     string
	sentences int
}

const (
	noJudge       = "none"
	missingScores = "Coverage, F-Pat, F-Src, Faithfulness and the audit of nodes are missing"
)

func (c *judging) flags(f *pflag.FlagSet) {
	f.StringVar(&c.judge, "judge", eval.PublishedJudge, "the flan-t5 `model` that judges entailment, or none; needs uv")
	f.IntVar(&c.sentences, "sentences", 10, "the `number` of sentences that each of the judge's scores samples")
}

func (c *judging) check() error {
	if c.sentences < 1 {
		return badInput(errors.New("--sentences must be at least 1"))
	}
	return nil
}

// verdicts asks the judge. Where there is none it says so, and returns nil.
func (c *judging) verdicts(ctx context.Context, view *screen.Screen, cache string, cases []eval.Case) (eval.Verdicts, error) {
	if c.judge == noJudge {
		view.Say("%s: --judge is none.", missingScores)
		return nil, nil
	}
	defer view.Clear()
	verdicts, err := eval.Judge{Model: c.judge, Cache: cache, Progress: func(done, total int) {
		if done == 0 {
			view.Say("Starting the judge %s, which is downloaded with PyTorch on first use", c.judge)
		}
		view.Show(fmt.Sprintf("Judged %d%% of %d cases", 10*done/total*10, total), []string{fmt.Sprintf("Judged %d of %d cases", done, total)})
	}}.Judge(ctx, cases)
	if errors.Is(err, eval.ErrNoUV) {
		view.Say("%s: %v.", missingScores, err)
		return nil, nil
	}
	return verdicts, err
}

type evalScoreCommand struct {
	judging
	source string
	asJSON bool
}

func newEvalScoreCommand() *cobra.Command {
	var c evalScoreCommand
	cmd := &cobra.Command{
		Use:   "score DRAFT REFERENCE",
		Short: "Score one text against a real patent",
		Long: `Score one text against a real patent, from 0 to 100. Each is a draft.json, Pap2Pat's
JSON, Markdown or text. Claims, the Abstract, paragraph numbers and marks are left out.`,
		Example: "  logictree eval score drafts/sensor/draft.json patent.json --source sensor.pdf --json",
		Args:    takes(2, 2),
		RunE:    c.run,
	}
	cmd.Flags().StringVar(&c.source, "source", "", "the `paper`, for F-Src and Faithfulness")
	cmd.Flags().BoolVar(&c.asJSON, "json", false, "print the scores as JSON")
	c.flags(cmd.Flags())
	return cmd
}

func (c *evalScoreCommand) run(cmd *cobra.Command, args []string) error {
	ctx, view := cmd.Context(), screen.New(cmd.ErrOrStderr())
	sheet, err := c.sheet(ctx, args[0], args[1])
	if err != nil {
		return badInput(err)
	}
	verdicts, err := c.verdicts(ctx, view, "", sheet.Cases())
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err != nil:
		view.Say("%s: %v.", missingScores, err)
	case verdicts != nil && c.source == "":
		view.Say("F-Src and Faithfulness are missing: they need --source.")
	}
	scores := sheet.Scores(verdicts)
	if c.asJSON {
		return printJSON(cmd.OutOrStdout(), scores)
	}
	_, err = fmt.Fprintln(cmd.OutOrStdout(), strings.Join(scores.Lines(), "\n"))
	return err
}

func (c *evalScoreCommand) sheet(ctx context.Context, draftPath, referencePath string) (eval.Sheet, error) {
	if err := c.check(); err != nil {
		return eval.Sheet{}, err
	}
	doc, err := eval.Read(draftPath)
	if err != nil {
		return eval.Sheet{}, err
	}
	reference, err := eval.Read(referencePath)
	if err != nil {
		return eval.Sheet{}, err
	}
	var source string
	if c.source != "" {
		if source, err = eval.ReadSource(ctx, c.source); err != nil {
			return eval.Sheet{}, err
		}
	}
	return eval.NewReference(reference.Text, source).Score(doc, c.sentences), nil
}
