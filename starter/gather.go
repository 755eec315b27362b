package starter

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"logictree/internal/folder"
	"logictree/internal/job"
)

// gather uploads the papers and stores them as a batch. Each is its own path and
// then its further sources'; order gives the ith one's job. A file that cannot be
// taken becomes a member with a reason, and stops no other.
func (s *session) gather(ctx context.Context, out string, papers [][]string, order func(i int) job.Job) (job.Batch, error) {
	jobs, members := make([]job.Job, len(papers)), make([]job.Member, len(papers))
	var count atomic.Int64
	began := time.Now()
	err := each(ctx, len(papers), func(ctx context.Context, i int) error {
		if s.screen.Terminal() {
			s.screen.Show("", []string{fmt.Sprintf("Taking paper %d of %d", count.Add(1), len(papers))})
		}
		paths, j := papers[i], order(i)
		j.Created = began.Add(time.Duration(i)) // so that they are listed in this order
		members[i].Paper = paths[0]
		documents, err := load(paths)
		if fault, bad := errors.AsType[inputError](err); bad {
			members[i].Reason = fault.Error()
			return nil
		}
		if j.Target.Name == "" {
			if j.Target, err = folder.TargetFor(out, paths[0]); err != nil {
				return err
			}
		}
		if err := identify(&j, paths, documents); err != nil {
			return err
		}
		jobs[i], members[i].ID, members[i].Files = j, j.ID, j.Files
		return s.place(ctx, j, documents, false)
	})
	if err != nil {
		return job.Batch{}, err
	}
	if out, err = filepath.Abs(out); err != nil {
		return job.Batch{}, err
	}

	// Folders are named in the papers' order, whichever draft finishes first.
	taken := map[string]bool{}
	for i, j := range jobs {
		if j.ID != "" {
			j.Target.Name = j.Target.Place(j.ID, taken)
			members[i].Target, taken[strings.ToLower(j.Target.Name)] = j.Target, true
		}
	}
	b := job.NewBatch(out, members)
	if err := job.BatchIn(s.store, b.ID).Put(ctx, b); err != nil {
		return b, err
	}
	return b, each(ctx, len(members), func(ctx context.Context, i int) error {
		if members[i].ID == "" {
			return nil
		}
		return s.amend(ctx, members[i].ID, func(j *job.Job) { j.Batch, j.Target = b.ID, members[i].Target })
	})
}

// amend changes a stored job.
func (s *session) amend(ctx context.Context, id string, change func(*job.Job)) error {
	j, err := s.shelf(id).Job().Get(ctx)
	if err != nil {
		return err
	}
	change(&j)
	return s.shelf(id).Job().Put(ctx, j)
}
