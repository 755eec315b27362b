package starter

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"logictree/activities"
	"logictree/internal/budget"
	"logictree/internal/job"
	"logictree/worker"
)

func newForgetCommand() *cobra.Command {
	var yes bool
	cmd := &cobra.Command{
		Use:   "forget DRAFT",
		Short: "Erase all that is stored of a draft",
		Long: `Erase a draft's sources, vectors, answers and history, for good. Its other versions
are erased with it. Drafts of the same file with other settings stay, and are listed.
Its output folder is yours, and stays.`,
		Args: takes(1, 1),
		RunE: withSession(func(ctx context.Context, s *session, args []string) error {
			j, err := s.find(ctx, args[0])
			if err != nil {
				return err
			}
			all, err := s.findAll(ctx, nil)
			if err != nil {
				return err
			}
			versions := slices.DeleteFunc(slices.Clone(all), func(other job.Job) bool { return other.First() != j.First() })
			if !yes && !confirm(fmt.Sprintf("Erase the draft of %s, in all its versions (%d), for good?", j.Paper, len(versions))) {
				return badInput(errors.New("nothing was erased; --yes erases without asking"))
			}
			for _, version := range slices.Backward(versions) {
				if err := s.forget(ctx, version); err != nil {
					return err
				}
				s.print("Erased %s", version.ID)
			}
			for _, other := range all {
				if other.Previous == "" && other.ID != j.First() && other.Target.Origin == j.Target.Origin {
					s.print("Another draft of %s is still stored; `logictree forget %s` erases it.", other.Paper, other.ID)
				}
			}
			return nil
		}),
	}
	cmd.Flags().BoolVar(&yes, "yes", false, "do not ask")
	return cmd
}

// forget erases one version. Its blobs go last, so that it can be found again if
// an earlier step fails.
func (s *session) forget(ctx context.Context, j job.Job) error {
	e, err := s.temporal(ctx)
	if err != nil {
		return err
	}
	if run, err := s.running(ctx, j.ID); err != nil {
		return err
	} else if run != nil {
		// Activities in flight learn of this at their next heartbeat, and may store
		// an answer until then.
		if err := s.terminate(ctx, j.ID, "forgotten"); err != nil {
			return err
		}
		time.Sleep(4 * activities.Heartbeat)
	}
	if err := e.Erase(ctx, j.ID); err != nil {
		return err
	}
	index, err := worker.OpenIndex(ctx, s.config, j.Settings.EmbeddingModel)
	if err != nil {
		return err
	}
	defer index.Close()
	if err := errors.Join(index.Erase(ctx, j.ID), budget.Erase(ctx, s.store, j.ID), s.leaveBatches(ctx, j.ID)); err != nil {
		return err
	}
	return s.store.Erase(ctx, s.shelf(j.ID).Folder())
}

// leaveBatches takes a draft's file names out of the batches that list it.
func (s *session) leaveBatches(ctx context.Context, id string) error {
	names, err := s.store.List(ctx, job.Batches)
	if err != nil {
		return err
	}
	for _, name := range names {
		b, err := job.BatchIn(s.store, name).Get(ctx)
		if err != nil {
			return err
		}
		if !slices.Contains(b.Drafts, id) {
			continue
		}
		b.Members = slices.DeleteFunc(b.Members, func(m job.Member) bool { return m.ID == id })
		if err := job.BatchIn(s.store, name).Put(ctx, b); err != nil {
			return err
		}
		run, err := s.running(ctx, name)
		if run != nil {
			s.screen.Say("%s is still running, so its history keeps the paper's file name, encrypted, until 30 days after it ends.", name)
		} else if err == nil {
			err = s.engine.Erase(ctx, name)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
