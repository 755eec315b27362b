package starter

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"logictree/activities"
	"logictree/internal/ask"
	"logictree/internal/folder"
	"logictree/internal/job"
	"logictree/internal/prose"
	"logictree/internal/store"
	"logictree/internal/summary"
	"logictree/worker"
	"logictree/workflows"
)

// The bounds of a batch's default window. A draft has few calls to make at its start and
// its end, so it takes about one draft to keep two of the model's slots busy.
const (
	minWindow = 2
	maxWindow = 32
)

func (s *session) launchBatch(ctx context.Context, b job.Batch, models activities.Models) (resumed bool, err error) {
	return start(ctx, s, models, launch[workflows.BatchInput]{
		id: b.ID, summary: fmt.Sprintf("A batch of %d papers", len(b.Members)), workflow: workflows.Batch,
		input: workflows.BatchInput{ID: b.ID, Window: cmp.Or(s.config.Window, min(max(worker.Parallel(s.config)/2, minWindow), maxWindow))},
	})
}

// batchRun is a batch as one command follows it.
type batchRun struct {
	*session
	job.Batch
	// rows has one for each member. Its State is empty until the member has ended.
	rows []summary.Row
	// shown is the last line of progress, and estimate that line with the time to go then.
	shown, estimate string
}

// runBatch makes a batch's missing drafts, writes each as it finishes, and then
// writes the summary.
func (s *session) runBatch(ctx context.Context, b job.Batch, models activities.Models) error {
	r := &batchRun{session: s, Batch: b, rows: make([]summary.Row, len(b.Members))}
	for i, m := range b.Members {
		r.rows[i] = summary.Row{Paper: m.Paper, ID: m.ID, Reason: m.Reason}
		if m.ID == "" {
			r.rows[i].State = string(failed)
			s.print("failed  %s", m.Reason)
		} else if finished, err := s.shelf(m.ID).Outcome().Exists(ctx); finished || err != nil {
			if err := r.collect(ctx, i); err != nil {
				return err
			}
		}
	}
	var stopped error
	if r.left() > 0 {
		ctx, err := s.work(ctx, models, b.ID)
		if err == nil {
			_, err = s.launchBatch(ctx, b, models)
		}
		if err != nil {
			return because(ctx, err)
		}
		stopped = because(ctx, r.follow(ctx))
	}
	return cmp.Or(r.summarise(stopped), stopped)
}

func (r *batchRun) left() int {
	return len(slices.DeleteFunc(slices.Clone(r.rows), func(row summary.Row) bool { return row.State != "" }))
}

// follow collects drafts as they end, until all have or one is held.
func (r *batchRun) follow(ctx context.Context) error {
	r.screen.Say("Batch %s: %s, %d to draft", r.ID, prose.Count(len(r.rows), "paper"), r.left())
	if ui := r.engine.UI(r.ID); ui != "" {
		r.screen.Say("Temporal UI: %s", ui)
	}
	began, missing := time.Now(), r.left()
	ended := r.await(ctx, r.ID)
	for turn := 0; r.left() > 0; turn++ {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-ended:
			ended = nil
		case <-time.After(glance):
		}
		over, inHand, err := r.survey(ctx)
		if err != nil {
			continue
		}
		for i, m := range r.Members {
			if r.rows[i].State != "" || !over(m.ID) {
				continue
			}
			if err := r.collect(ctx, i); err != nil {
				return err
			}
			if r.rows[i].State == "" {
				inHand = append(inHand, m.ID) // another command had started it
			}
		}
		// What holds one draft holds them all, so we look at one at a time.
		var st state
		if len(inHand) > 0 {
			st, _ = r.inspect(ctx, job.Job{ID: inHand[turn%len(inHand)]})
		}
		if r.stuck(st, began) {
			return fmt.Errorf("held: %s; then `logictree retry %s` goes on from here", st.Reason, r.ID)
		}
		r.show(st, missing, time.Since(began))
	}
	return nil
}

// survey says which drafts the batch has finished with, and which it has in hand.
func (r *batchRun) survey(ctx context.Context) (over func(id string) bool, inHand []string, err error) {
	run, err := r.running(ctx, r.ID)
	if err != nil {
		r.blind(ctx, err)
	}
	if run == nil {
		return func(string) bool { return true }, nil, err
	}
	p, err := query[workflows.BatchProgress](ctx, r.session, r.ID, workflows.BatchQuery)
	if err != nil {
		// A busy worker may be slow to answer too.
		if served, _ := r.served(ctx, queueOf(run)); !served {
			r.blind(ctx, errors.New("no worker serves the queue "+queueOf(run)))
		}
		return nil, nil, err
	}
	ended := map[string]bool{}
	for _, id := range slices.Concat(r.Drafts[:p.From], p.Ended) {
		ended[id] = true
	}
	return func(id string) bool { return ended[id] }, p.Running, nil
}

// collect fills in a member's row if its draft has ended, and writes the draft
// if it is done.
func (r *batchRun) collect(ctx context.Context, i int) error {
	m, row := r.Members[i], &r.rows[i]
	j, err := r.shelf(m.ID).Job().Get(ctx)
	if errors.Is(err, store.ErrNotFound) {
		row.State, row.Reason = string(cancelled), "the draft was forgotten"
		return nil
	}
	if err != nil {
		return err
	}
	st, err := r.inspect(ctx, j)
	if err != nil {
		r.blind(ctx, err)
	}
	if err != nil || !st.State.ended() {
		return ctx.Err() // we look again at the next glance
	}
	if st.State != done {
		row.State, row.Reason = string(st.State), cmp.Or(st.Reason, "the draft or its batch was cancelled")
		row.Usage, err = ask.Spent(ctx, r.store, r.shelf(m.ID).Folder())
		r.print("%s  %s: %s", st.State, m.Paper, strings.TrimPrefix(row.Reason, filepath.Base(m.Paper)+": "))
		return err
	}
	dir := filepath.Join(m.Target.Out, m.Target.Name)
	if manifest, _ := folder.Read(dir); !manifest.Whole(dir, m.ID) {
		j.Files, j.Target = m.Files, m.Target
		_, receipt, err := r.deliver(ctx, j)
		if store.Full(err) || ctx.Err() != nil {
			return cmp.Or(ctx.Err(), err)
		}
		if err != nil {
			row.State, row.Reason = string(failed), "the draft is finished, and its files could not be written: "+err.Error()
			r.print("failed  %s: %s", m.Paper, row.Reason)
			return nil //nolint:nilerr // one paper's fault stops no other
		}
		r.explain(j, receipt)
		dir = receipt.Dir
	}
	row.State, row.Folder, row.Title, row.Tally, row.Usage, row.Seconds = string(done), filepath.Base(dir), st.Title, *st.Tally, st.Usage, st.Seconds
	r.print("done    %s", near(dir))
	return nil
}

func (r *batchRun) show(st state, missing int, elapsed time.Duration) {
	left := r.left()
	line := fmt.Sprintf("%d of %d papers ended", len(r.rows)-left, len(r.rows))
	if st.Reason != "" {
		line += fmt.Sprintf(" (%s: %s)", st.State, st.Reason)
	}
	estimate := line
	if left < missing && left > 0 {
		estimate += fmt.Sprintf("; %s to go", roughly(elapsed/time.Duration(missing-left)*time.Duration(left)))
	}
	if line != r.shown {
		r.shown, r.estimate = line, estimate
	}
	r.screen.Show(r.estimate, []string{estimate})
}

// summarise writes the summary. stopped is why some papers have not ended, if any.
func (r *batchRun) summarise(stopped error) error {
	for i := range r.rows {
		if r.rows[i].State == "" {
			r.rows[i].State, r.rows[i].Reason = "unfinished", stopped.Error()
			if errors.Is(stopped, context.Canceled) {
				r.rows[i].Reason = errInterrupted.Error()
			}
		}
	}
	sum := summary.Summary{Rows: r.rows, InputPrice: r.config.InputPrice, OutputPrice: r.config.OutputPrice}
	page, err := sum.Write(r.Out)
	if err != nil {
		return err
	}
	usage := sum.Usage()
	r.print("%d of %d papers drafted, with %d tokens read and %d written; see %s", sum.Drafted(), len(r.rows), usage.InputTokens, usage.OutputTokens, near(page))
	if sum.Drafted() < len(r.rows) && stopped == nil {
		return errReported
	}
	return nil
}
