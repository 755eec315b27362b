package starter

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"logictree/internal/draft"
	"logictree/internal/folder"
	"logictree/internal/job"
	"logictree/internal/prose"
	"logictree/internal/render"
	"logictree/internal/render/docx"
)

// deliver writes a finished draft's files into the job's target.
func (s *session) deliver(ctx context.Context, j job.Job) (*draft.Draft, folder.Receipt, error) {
	d, err := s.shelf(j.ID).Draft().Get(ctx)
	if err != nil {
		return nil, folder.Receipt{}, err
	}
	// File names are no part of a draft's id, so the stored ones may be a twin's.
	for i, name := range j.Files {
		d.Sources[len(d.Sources)-len(j.Files)+i].File = name
	}
	pictures, err := s.shelf(j.ID).Pictures().Get(ctx)
	if err != nil {
		return nil, folder.Receipt{}, err
	}
	maps.DeleteFunc(pictures, func(name string, _ []byte) bool {
		return !slices.ContainsFunc(d.Drawings, func(drawing draft.Drawing) bool { return drawing.Picture == name })
	})
	files, err := render.Files(d, pictures)
	if err != nil {
		return nil, folder.Receipt{}, err
	}
	receipt, err := j.Target.Write(folder.Delivery{ID: j.ID, Earlier: j.Earlier, Files: files, Beside: func(name, base string) ([]byte, error) {
		if name != render.Word || !slices.Contains(j.Earlier, base) {
			return files[name], nil
		}
		before, err := s.shelf(base).Draft().Get(ctx)
		if err != nil {
			return nil, err
		}
		return docx.Redline(before, d)
	}})
	return d, receipt, err
}

// report delivers a draft, and prints its closing lines.
func (s *session) report(ctx context.Context, j job.Job) error {
	d, receipt, err := s.deliver(ctx, j)
	if err != nil {
		return err
	}
	t := d.Tally()
	s.print("%s", near(receipt.Dir))
	s.print("  Title      %s", d.Title)
	s.print("  Sentences  %d supported, %d boilerplate, %d knowledge, %d unverified", t.Supported, t.Boilerplate, t.Knowledge, t.Unverified)
	if t.Copied > 0 {
		s.print("  Copied     %s from the source, where the model wrote nothing usable", prose.Count(t.Copied, "sentence"))
	}
	s.print("  Source     %d%% used: %d of %d technical chunks%s", 100*t.Used/max(1, t.Technical), t.Used, t.Technical, leftOut(d))
	s.print("  Questions  %d open, in %s", t.Questions, render.Questions)
	s.print("  Model      %s: %s, in %.0f s", d.Settings.Model, spent(d.Usage), d.Run.Seconds)
	if r := d.Revision; r != nil {
		s.print("  Version    %d: %s closed; the version before is kept as %s", r.Version, prose.Count(len(r.Closed), "question"), r.Previous)
	}
	s.print("  Draft      %s; open %s to check it against the source", j.ID, render.Review)
	s.explain(j, receipt)
	return nil
}

// explain says what a delivery left alone.
func (s *session) explain(j job.Job, receipt folder.Receipt) {
	if receipt.Superseded {
		s.print("%s holds a later version of this draft, and was left as it is. `logictree export %s --out FOLDER` writes this one elsewhere.", near(receipt.Dir), j.ID)
	}
	for _, name := range slices.Sorted(maps.Keys(receipt.Beside)) {
		how := ""
		if name == render.Word && j.Previous != "" {
			how = ", with the changes tracked"
		}
		s.print("You have edited %s, so it stays. The new one is beside it as %s%s.", near(filepath.Join(receipt.Dir, name)), receipt.Beside[name], how)
	}
}

func leftOut(d *draft.Draft) string {
	var sections []string
	for _, c := range d.LeftOut() {
		name := c.Section[strings.LastIndex(c.Section, ">")+1:]
		if name = strings.TrimSpace(name); name != "" && !slices.Contains(sections, name) {
			sections = append(sections, name)
		}
	}
	if len(sections) == 0 {
		return ""
	}
	if len(sections) > 3 {
		sections = append(sections[:3], fmt.Sprintf("%d more", len(sections)-3))
	}
	return "; text left out of: " + strings.Join(sections, "; ")
}

// near shortens a path that is under the working folder.
func near(path string) string {
	here, _ := os.Getwd() // without it the path stays whole
	if short, err := filepath.Rel(here, path); err == nil && filepath.IsLocal(short) {
		return short
	}
	return path
}
