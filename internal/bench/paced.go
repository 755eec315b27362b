package main

import (
	"strconv"
	"time"

	"golang.org/x/sync/errgroup"

	"logictree/internal/draft"
	"logictree/internal/modelsim"
	"logictree/internal/prose"
)

// The published system's rate, and the calls that a model server runs at once.
const (
	rate  = 65
	slots = 64
)

// The description's target, and the length that is asked for to reach it. The
// simulated model repeats itself, and about a quarter of what it writes is dropped.
const (
	wantedTokens = 20_000
	askedTokens  = 32_000
)

// draft times whole applications at the published rate, side by side with the
// same drafts made one call at a time.
func (b *bench) draft() error {
	n := len(b.usual)
	figures := func() []float64 { return make([]float64, n) }
	seconds, serial, chain, length, written, read := figures(), figures(), figures(), figures(), figures(), figures()
	var group errgroup.Group
	for i := range 2 * n {
		parallel, i := []int{1, slots}[i/n], i%n
		// The runs mostly wait for the model, so they can overlap if they start apart.
		time.Sleep(4 * time.Second)
		group.Go(func() error {
			r, err := b.rig(modelsim.Options{TokensPerSecond: rate})
			if err != nil {
				return err
			}
			defer r.Close()
			took, err := r.run("draft", b.usual[i], "--length", strconv.Itoa(askedTokens), "--parallel", strconv.Itoa(parallel))
			if err != nil || parallel == 1 {
				serial[i] = took.seconds
				return err
			}
			d, err := r.drafted()
			if err != nil {
				return err
			}
			description, all := delivered(d)
			seconds[i], length[i] = took.seconds, description
			written[i], read[i] = float64(d.Usage.OutputTokens)/all, float64(d.Usage.InputTokens)/all
			tokens, err := longestChain(r.home(), d.Run.ID)
			chain[i] = took.seconds / (float64(tokens) / rate)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	for i := range serial {
		serial[i] /= seconds[i]
	}
	atLeast("Tokens in the description", wantedTokens, length...)
	atMost("Seconds for a whole application", 78, seconds...)
	atLeast("Times faster than --parallel 1", 5, serial...)
	atMost("Times the longest chain of dependent calls", 1.15, chain...)
	atMost("Tokens written for each delivered", 2, written...)
	atMost("Tokens read for each delivered", 8, read...)
	return nil
}

// delivered returns the tokens of the description, and of the whole application.
func delivered(d *draft.Draft) (description, all float64) {
	for _, section := range d.Sections {
		for _, p := range section.Paragraphs {
			description += float64(prose.Tokens(p.Text()))
		}
	}
	all = description + float64(prose.Tokens(d.Abstract))
	for _, claim := range d.Claims {
		all += float64(prose.Tokens(claim.Text))
	}
	return description, all
}

// slots measures how busy a batch keeps a model server, from start to exit. The
// drafts are short, which leaves the most room for a slot to fall idle.
func (b *bench) slots() error {
	r, err := b.rig(modelsim.Options{TokensPerSecond: rate, Slots: slots})
	if err != nil {
		return err
	}
	defer r.Close()
	if err := r.fill(b.papers, b.batch); err != nil {
		return err
	}
	took, err := r.run("draft", "papers", "--length", "4000", "--parallel", strconv.Itoa(slots))
	if err != nil {
		return err
	}
	atLeast("Per cent of slots busy, in a batch of "+strconv.Itoa(b.batch), 95, 100*r.model.Stats().BusySeconds/slots/took.seconds)
	atMost("Its peak memory, in MiB", 1024, took.mebibytes)
	return nil
}
