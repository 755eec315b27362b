package starter

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"logictree/internal/folder"
	"logictree/internal/job"
	"logictree/internal/store"
)

// find returns the job that a DRAFT argument names: an id, the start of one, or
// an output folder. Where it is a folder, that becomes the job's target.
func (s *session) find(ctx context.Context, name string) (job.Job, error) {
	prefix := name
	manifest, isFolder := folder.Read(name)
	if isFolder {
		prefix = manifest.Draft
	}
	ids, err := s.store.List(ctx, job.Drafts)
	if err != nil {
		return job.Job{}, err
	}
	ids = slices.DeleteFunc(ids, func(id string) bool { return prefix == "" || !strings.HasPrefix(id, prefix) })
	if len(ids) > 1 {
		return job.Job{}, badInput(fmt.Errorf("%d drafts' ids start with %s; give more of the id", len(ids), name))
	}
	var j job.Job
	if err = store.ErrNotFound; len(ids) == 1 {
		j, err = s.shelf(ids[0]).Job().Get(ctx)
	}
	if errors.Is(err, store.ErrNotFound) {
		if strings.HasPrefix(name, job.BatchPrefix) && !isFolder {
			return j, badInput(fmt.Errorf("this command takes a draft, not a batch; `logictree status %s` lists the batch's", name))
		}
		if _, statErr := os.Stat(name); statErr == nil && !isFolder {
			return j, badInput(fmt.Errorf("%s is not a draft's folder; `logictree status` lists the drafts", name))
		}
		return j, badInput(fmt.Errorf("this home has no draft %s; `logictree status` lists those that it has", cmp.Or(prefix, `""`)))
	}
	if isFolder && err == nil {
		var dir string
		dir, err = filepath.Abs(name)
		j.Target = folder.Target{Out: filepath.Dir(dir), Name: filepath.Base(dir), Origin: manifest.Origin}
	}
	return j, err
}

// findAll returns the jobs that the arguments name or, with none, every job,
// oldest first.
func (s *session) findAll(ctx context.Context, names []string) ([]job.Job, error) {
	if len(names) > 0 {
		return parallel(ctx, names, s.find)
	}
	ids, err := s.store.List(ctx, job.Drafts)
	if err != nil {
		return nil, err
	}
	return s.jobs(ctx, ids)
}

// jobs returns those of the jobs that the store has, oldest first.
func (s *session) jobs(ctx context.Context, ids []string) ([]job.Job, error) {
	jobs, err := parallel(ctx, ids, func(ctx context.Context, id string) (job.Job, error) {
		j, err := s.shelf(id).Job().Get(ctx)
		if errors.Is(err, store.ErrNotFound) {
			return j, nil
		}
		return j, err
	})
	jobs = slices.DeleteFunc(jobs, func(j job.Job) bool { return j.ID == "" })
	slices.SortStableFunc(jobs, func(a, b job.Job) int { return a.Created.Compare(b.Created) })
	return jobs, err
}

// findBatch returns the batch with that id. It reports false for a name that is
// no batch's.
func (s *session) findBatch(ctx context.Context, name string) (job.Batch, bool, error) {
	if _, isFolder := folder.Read(name); isFolder || !strings.HasPrefix(name, job.BatchPrefix) {
		return job.Batch{}, false, nil
	}
	b, err := job.BatchIn(s.store, name).Get(ctx)
	if errors.Is(err, store.ErrNotFound) {
		err = badInput(fmt.Errorf("this home has no batch %s", name))
	}
	return b, true, err
}

// selection returns the jobs of the draft or the batch that args name, or else
// all jobs. It reports whether a single draft was named.
func (s *session) selection(ctx context.Context, args []string) (jobs []job.Job, single bool, err error) {
	if len(args) == 1 {
		if b, ok, err := s.findBatch(ctx, args[0]); err != nil {
			return nil, false, err
		} else if ok {
			jobs, err = s.jobs(ctx, b.Drafts)
			return jobs, false, err
		}
	}
	jobs, err = s.findAll(ctx, args)
	return jobs, len(args) == 1, err
}

// mustBeFinished refuses a draft that is not.
func (s *session) mustBeFinished(ctx context.Context, id string) error {
	finished, err := s.shelf(id).Outcome().Exists(ctx)
	if err == nil && !finished {
		err = fmt.Errorf("draft %s is not finished; `logictree status %[1]s` says why", id)
	}
	return err
}
