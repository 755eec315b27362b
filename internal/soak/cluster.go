package main

import (
	"errors"
	"math/rand/v2"
	"slices"
	"syscall"

	"logictree/internal/modelsim"
)

// callsPerDraft is fewer than a draft takes, so that the last kill comes before the end.
const callsPerDraft = 8

func cluster(l *lab) error {
	papers, err := l.writePapers("papers", 0, l.papers)
	if err != nil {
		return err
	}
	l.simulate(modelsim.Options{FailShare: 0.2, TokensPerSecond: 1000})
	c, err := l.startCluster()
	if err != nil {
		return err
	}
	batch, err := l.draft("batch", l.path("home"), papers, l.path("out"), "--window", "24")
	if err != nil {
		return err
	}

	// Each service is killed once for every 75 papers. Moments are drawn in calls,
	// not in time, so that they are spread over the batch on any machine.
	chance, rounds := rand.New(rand.NewPCG(l.seed, 0)), max(1, l.papers/75)
	victims := slices.Repeat([]*service{c.temporal, c.workers[0], c.workers[1]}, rounds)
	chance.Shuffle(len(victims), func(a, b int) { victims[a], victims[b] = victims[b], victims[a] })
	gap := l.papers * callsPerDraft / len(victims)
	for i, victim := range victims {
		moment := i*gap + 1 + chance.IntN(gap)
		if err := l.await(batch, l.calls(moment-l.model.Stats().Calls)); err != nil {
			return err
		}
		victim.kill()
		if err := l.up(victim); err != nil {
			return err
		}
	}
	if err := batch.wait(0); err != nil {
		return err
	}
	l.report("SIGKILL: %d for Temporal and %d for workers", rounds, 2*rounds)
	for _, w := range c.workers {
		if err := errors.Join(w.cmd.Process.Signal(syscall.SIGTERM), w.wait(0)); err != nil {
			return err
		}
	}
	// The loss of Temporal cuts off both workers.
	return errors.Join(l.paidOnce(l.path("out"), 4*rounds), l.compare(l.path("out"), 0, l.papers), l.searchCluster(c))
}
