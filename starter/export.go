package starter

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"logictree/internal/folder"
	"logictree/internal/job"
	"logictree/internal/prose"
	"logictree/internal/render"
	"logictree/internal/render/docx"
)

type exportCommand struct {
	out        string
	all, clean bool
}

func newExportCommand() *cobra.Command {
	var c exportCommand
	cmd := &cobra.Command{
		Use:   "export DRAFT... | --all",
		Short: "Write drafts' files again, or the copy for filing",
		Long: `Write finished drafts' files again. A file that you have edited is never overwritten.

--clean also writes filing.docx: draft.docx as it now stands, with your edits, with
tracked changes accepted and without comments.`,
		Example: "  logictree export drafts/sensor --clean\n  logictree export --all --out handover",
		RunE:    withSession(c.run),
	}
	cmd.Flags().BoolVar(&c.all, "all", false, "every finished draft that no other has replaced in its folder")
	cmd.Flags().StringVar(&c.out, "out", "", "the `folder` that the drafts go into (default: where each was drafted to)")
	cmd.Flags().BoolVar(&c.clean, "clean", false, "also write the copy for filing")
	return cmd
}

func (c *exportCommand) run(ctx context.Context, s *session, names []string) error {
	if c.all == (len(names) > 0) {
		return badInput(errors.New("name the drafts to export, or give --all"))
	}
	if c.out != "" {
		if err := folder.CheckOut(c.out); err != nil {
			return badInput(err)
		}
	}
	jobs, err := s.findAll(ctx, names)
	if err == nil && c.all {
		jobs, err = s.current(ctx, jobs)
	}
	if err != nil {
		return err
	}
	if len(jobs) == 0 {
		s.print("No draft is finished yet.")
	}
	for _, j := range jobs {
		if err := s.mustBeFinished(ctx, j.ID); err != nil {
			return err
		}
		if err := c.export(ctx, s, j); err != nil {
			return err
		}
	}
	return nil
}

// current returns the finished jobs, less those whose folder another of them has
// taken over. Writing these again would push the newer draft out.
func (s *session) current(ctx context.Context, jobs []job.Job) ([]job.Job, error) {
	finished := map[string]bool{}
	for _, j := range jobs {
		var err error
		if finished[j.ID], err = s.shelf(j.ID).Outcome().Exists(ctx); err != nil {
			return nil, err
		}
	}
	return slices.DeleteFunc(jobs, func(j job.Job) bool {
		dir := j.Target.Dir(j.ID)
		manifest, _ := folder.Read(dir)
		return !finished[j.ID] || finished[manifest.Draft] && manifest.Replaced(dir, j.ID)
	}), nil
}

func (c *exportCommand) export(ctx context.Context, s *session, j job.Job) error {
	home := j.Target.Dir(j.ID)
	if c.out != "" {
		var err error
		if j.Target.Out, err = filepath.Abs(c.out); err != nil {
			return err
		}
	}
	_, receipt, err := s.deliver(ctx, j)
	if err != nil {
		return err
	}
	s.print("%s", near(receipt.Dir))
	s.explain(j, receipt)
	if !c.clean || receipt.Superseded {
		return nil
	}
	return s.file(s.wordToFile(j, receipt.Dir, home), receipt.Dir)
}

// wordToFile returns the path of the Word file that the filing copy is made from.
// The attorney's edits in the draft's home count wherever the copy goes, so that
// a sentence that was deleted never comes back.
func (s *session) wordToFile(j job.Job, dir, home string) string {
	for _, dir := range []string{dir, home} {
		manifest, ours := folder.Read(dir)
		base, path := manifest.Files[render.Word].Draft, filepath.Join(dir, render.Word)
		switch {
		case !ours || !manifest.Edited(dir, render.Word):
			continue
		case base == j.ID:
		case slices.Contains(j.Earlier, base):
			s.print("Warning: %s was edited from an earlier version. The filing copy has only those later changes that you have carried into it.", near(path))
		case manifest.Draft == j.ID:
			own, _ := manifest.Own(render.Word, j.ID)
			s.print("Warning: %s was edited from another draft, and the filing copy is of that file. To file this draft, put %s in its place.", near(path), own)
		default:
			continue // the folder and its edits are another draft's now
		}
		return path
	}
	return filepath.Join(dir, render.Word)
}

// file writes the filing copy of a Word file into a folder.
func (s *session) file(word, dir string) error {
	data, err := os.ReadFile(word)
	if err != nil {
		return err
	}
	clean, marked, err := docx.Clean(data)
	if err != nil {
		return badInput(fmt.Errorf("%s: %w", near(word), err))
	}
	path, err := folder.Keep(dir, render.Filing, clean)
	if err == nil {
		s.print("%s is the filing copy of %s. It holds %s marked knowledge or unverified there, and has no marks.", near(path), near(word), prose.Count(marked, "sentence"))
	}
	return err
}
