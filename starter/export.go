package starter

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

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
	cmd.Flags().BoolVar(&c.all, "all", false, "every finished draft")
	cmd.Flags().StringVar(&c.out, "out", "", "the `folder` that the drafts go into (default: where each was drafted to)")
	cmd.Flags().BoolVar(&c.clean, "clean", false, "also write the copy for filing")
	return cmd
}

func (c *exportCommand) run(ctx context.Context, s *session, names []string) error {
	if c.all == (len(names) > 0) {
		return badInput(errors.New("name the drafts to export, or give --all"))
	}
	jobs, err := s.findAll(ctx, names)
	if err != nil {
		return err
	}
	for _, j := range jobs {
		finished, err := s.shelf(j.ID).Outcome().Exists(ctx)
		switch {
		case err == nil && finished:
			err = c.export(ctx, s, j)
		case err == nil && !c.all:
			err = fmt.Errorf("draft %s is not finished; `logictree status %[1]s` says why", j.ID)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *exportCommand) export(ctx context.Context, s *session, j job.Job) error {
	home := filepath.Join(j.Target.Out, j.Target.Place(j.ID, nil))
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
	// The attorney's edits count wherever the copy goes, so that a sentence that
	// was deleted never comes back.
	from := receipt.Dir
	if !edited(from) && edited(home) {
		from = home
	}
	if manifest, _ := folder.Read(from); edited(from) && manifest.Files[render.Word].Draft != manifest.Draft {
		s.print("Warning: %s was edited from an earlier version. The filing copy has only those later changes that you have carried into it.", near(filepath.Join(from, render.Word)))
	}
	return s.file(filepath.Join(from, render.Word), receipt.Dir)
}

func edited(dir string) bool {
	manifest, ours := folder.Read(dir)
	return ours && manifest.Edited(dir, render.Word)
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
