package starter

import (
	"context"
	"errors"
	"fmt"
	"time"

	"logictree/activities"
	"logictree/internal/job"
	"logictree/internal/tree"
	"logictree/workflows"
)

const (
	// glance is how often progress is read.
	glance = 500 * time.Millisecond
	// Another process's worker may take othersGrace to notice that a hold is cured.
	othersGrace = 25 * time.Second
)

// launchDraft starts a draft's workflow, or finds it running.
func (s *session) launchDraft(ctx context.Context, j job.Job, models activities.Models) error {
	l := launch[workflows.DraftInput]{
		id: j.ID, summary: j.Paper, workflow: workflows.Draft,
		input: workflows.DraftInput{Order: activities.OrderFor(j), Account: j.Account()},
	}
	if j.Previous != "" {
		l.workflow = workflows.Revise
	}
	resumed, err := start(ctx, s, models, l)
	if resumed {
		s.screen.Say("Going on with draft %s of %s", j.ID, j.Paper)
	} else if err == nil {
		s.screen.Say("Started draft %s of %s", j.ID, j.Paper)
	}
	return err
}

// produce makes a draft, shows its progress, and delivers it.
func (s *session) produce(ctx context.Context, j job.Job, models activities.Models) error {
	return s.follow(ctx, j, models, func(nodes []tree.Node) (bool, error) { return true, s.offerTree(j, nodes) })
}

// follow sets a draft going, and shows its progress until it ends or needs
// somebody. review is called when the draft waits for its tree.
func (s *session) follow(ctx context.Context, j job.Job, models activities.Models, review func([]tree.Node) (stop bool, err error)) error {
	ctx, err := s.work(ctx, models, j.ID)
	if err == nil {
		err = s.launchDraft(ctx, j, models)
	}
	if err != nil {
		return because(ctx, err)
	}
	ui, began := s.engine.UI(j.ID), time.Now()
	if ui != "" {
		s.screen.Say("Temporal UI: %s", ui)
	}
	ended := s.await(ctx, j.ID)
	var progress workflows.Progress
	for {
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-ended:
			ended = nil
		case <-time.After(glance):
		}
		st, err := s.inspect(ctx, j)
		if err != nil {
			s.blind(ctx, err)
			continue
		}
		switch {
		case st.State == done:
			return s.report(ctx, j)
		case st.State == failed && st.unreadable:
			return badInput(errors.New(st.Reason))
		case st.State == failed:
			return fmt.Errorf("draft %s failed: %s", j.ID, st.Reason)
		case st.State.ended():
			return fmt.Errorf("draft %s was cancelled; `logictree retry %[1]s` goes on from where it stopped", j.ID)
		case s.stuck(st, began):
			return fmt.Errorf("held: %s; then `logictree retry %s` goes on from here", st.Reason, j.ID)
		}
		if fresh, err := s.progress(ctx, j.ID); err == nil {
			progress = fresh
		}
		if progress.Stage == workflows.Reviewing {
			if stop, err := review(progress.Tree.Nodes); stop {
				return err
			}
			progress.Stage = workflows.Writing
		}
		s.screen.Show(picture(st, progress, time.Since(began)))
	}
}

// blind says why progress cannot be seen. That is no reason to stop: Temporal may
// be changing hands, or the store be down for a while.
func (s *session) blind(ctx context.Context, err error) {
	if ctx.Err() == nil {
		line := "Waiting: " + err.Error()
		s.screen.Show(line, []string{line})
	}
}

// stuck reports whether a draft has been held since a command began to watch.
// An older hold may have been cured by that command's own settings.
func (s *session) stuck(st state, began time.Time) bool {
	if s.shift == nil || !s.shift.Working() {
		began = began.Add(othersGrace)
	}
	return st.State == held && st.since.After(began)
}

// progress asks a draft's workflow, and the child that has its stage, how far they are.
func (s *session) progress(ctx context.Context, id string) (workflows.Progress, error) {
	p, err := query[workflows.Progress](ctx, s, id, workflows.ProgressQuery)
	if err != nil || p.Child == "" {
		return p, err
	}
	child, err := query[workflows.Progress](ctx, s, p.Child, workflows.ProgressQuery)
	child.Usage.Add(p.Usage)
	if child.Tree == nil {
		child.Tree = p.Tree
	}
	return child, err
}

// because returns what ended a context in place of the error that this caused.
func because(ctx context.Context, err error) error {
	if err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}
