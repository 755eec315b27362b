package starter

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"logictree/activities"
	"logictree/internal/draft"
	"logictree/internal/folder"
	"logictree/internal/job"
	"logictree/internal/reading"
	"logictree/internal/rival"
)

type draftCommand struct {
	choices
	out, method string
	with        []string
	detach      bool
}

func newDraftCommand() *cobra.Command {
	var c draftCommand
	cmd := &cobra.Command{
		Use:   "draft PAPER-OR-FOLDER...",
		Short: "Draft a patent application from each paper",
		Long: `Draft a patent application from each paper: PDF, DOCX, JATS, LaTeX, Markdown, text or JSON.

Each draft gets a folder under --out. The same command resumes a draft that was
stopped, and fetches one that is finished. Several papers, or a folder, make a
batch, in which the files in a folder NAME.with are further sources of the paper
NAME beside it.`,
		Example: "  logictree draft paper.pdf --with notes.docx\n  logictree draft papers/ --base-url http://127.0.0.1:8000/v1 --model qwen3 --parallel 64",
		Args:    takes(1, math.MaxInt),
		RunE:    withSession(c.run),
	}
	f := cmd.Flags()
	f.StringVar(&c.out, "out", "drafts", "the `folder` that the drafts go into")
	f.StringArrayVar(&c.with, "with", nil, "a further source `file` for one paper; may be repeated")
	f.StringVar(&c.method, "method", string(draft.Full), "full; paper, for the published `method` alone; or a rival: single, outline or plan")
	c.flags(f)
	f.BoolVar(&c.settings.ReviewTree, "review-tree", false, "stop once the tree is built, and write it as an outline to edit")
	f.BoolVar(&c.detach, "detach", false, "start the work and return; needs logictree serve, or a cluster")
	spendingFlag(f)
	return withModelFlags(cmd)
}

func (c *draftCommand) run(ctx context.Context, s *session, args []string) error {
	c.settings.Method = draft.Pipeline(c.method)
	switch c.settings.Method {
	case draft.Full, draft.Published:
	case rival.Single, rival.Outline, rival.Plan:
		if len(c.ablate) > 0 || c.settings.ReviewTree {
			return badInput(fmt.Errorf("--ablate and --review-tree need a tree, and --method %s has none", c.method))
		}
	default:
		return badInput(fmt.Errorf("--method is full, paper, single, outline or plan, not %q", c.method))
	}
	j, err := c.job()
	if err != nil {
		return err
	}
	if err := folder.CheckOut(c.out); err != nil {
		return badInput(err)
	}
	if info, err := os.Stat(args[0]); len(args) > 1 || err == nil && info.IsDir() {
		return c.many(ctx, s, j, args)
	}
	paths := slices.Concat(args, c.with)
	documents, err := load(paths)
	if err != nil {
		return err
	}
	if j.Target, err = folder.TargetFor(c.out, args[0]); err != nil {
		return err
	}
	models, err := s.models(ctx)
	if err != nil {
		return err
	}
	s.assign(&j, models)
	if err := identify(&j, paths, documents); err != nil {
		return err
	}
	if err := s.place(ctx, j, documents, true); err != nil {
		return err
	}
	return s.resume(ctx, j, models, c.detach)
}

// resume makes a stored job's draft, or fetches it if it is finished.
func (s *session) resume(ctx context.Context, j job.Job, models activities.Models, detach bool) error {
	finished, err := s.shelf(j.ID).Outcome().Exists(ctx)
	if err != nil {
		return err
	}
	if finished {
		return s.report(ctx, j)
	}
	if err := s.capSpending(ctx, j.Account()); err != nil {
		return err
	}
	if !detach {
		return s.produce(ctx, j, models)
	}
	if err := s.detach(ctx, models); err != nil {
		return err
	}
	if err := s.launchDraft(ctx, j, models); err != nil {
		return err
	}
	s.print("%s", j.ID)
	s.screen.Say("`logictree status %s` watches it, and `logictree export %[1]s` writes its files once it is done.", j.ID)
	return nil
}

func (c *draftCommand) many(ctx context.Context, s *session, j job.Job, args []string) error {
	switch {
	case len(c.with) > 0:
		return badInput(errors.New("--with is for one paper; in a batch, put a paper's further sources in a folder NAME.with beside it"))
	case c.settings.ReviewTree:
		return badInput(errors.New("--review-tree is for one paper at a time"))
	}
	papers, missed, err := folder.Papers(args, reading.Supported)
	if err != nil {
		return badInput(err)
	}
	for _, path := range missed {
		s.screen.Say("Passed over %s: it is not a paper that can be read, nor the further sources of one", path)
	}
	models, err := s.models(ctx)
	if err != nil {
		return err
	}
	s.assign(&j, models)
	if c.detach {
		if err := s.detach(ctx, models); err != nil {
			return err
		}
	}
	b, err := s.gather(ctx, c.out, papers, func(int) job.Job { return j })
	if err != nil {
		return err
	}
	if err := s.capSpending(ctx, b.ID); err != nil {
		return err
	}
	if !c.detach {
		return s.runBatch(ctx, b, models)
	}
	if _, err := s.launchBatch(ctx, b, models); err != nil {
		return err
	}
	s.print("%s", b.ID)
	s.screen.Say("`logictree status %s` watches it. The same command without --detach writes the drafts and the summary.", b.ID)
	for _, m := range b.Members {
		if m.ID == "" {
			s.screen.Say("failed  %s", m.Reason)
			err = errReported
		}
	}
	return err
}
