package main

import (
	"errors"
	"fmt"
	"path/filepath"

	"logictree/internal/modelsim"
)

func takeover(l *lab) error {
	for _, trial := range []struct {
		name   string
		victim int
	}{{"neither", -1}, {"host", 0}, {"guest", 1}} {
		l.report("killing %s:", trial.name)
		err := l.within(l.ctx, filepath.Join("takeover", trial.name), func(l *lab) error { return share(l, trial.victim) })
		if err != nil {
			return err
		}
	}
	return nil
}

// share runs two batches on one home. The first hosts Temporal and the worker.
// The victim, if there is one, is killed, and run again once the other is done.
func share(l *lab, victim int) (err error) {
	l.simulate(modelsim.Options{TokensPerSecond: 500})
	var batches [2]*process
	launch := func(i int) error {
		papers, err := l.writePapers(fmt.Sprint("papers-", i), i*few/2, (i+1)*few/2)
		if err == nil {
			batches[i], err = l.draft(fmt.Sprint("batch-", i), l.path("home"), papers, l.path("out"))
		}
		return err
	}
	for i := range batches {
		if err := launch(i); err != nil {
			return err
		}
		// It prints the UI's address once its batch has started.
		if err := l.await(batches[i], func() bool { return batches[i].printed("Temporal UI") }); err != nil {
			return err
		}
	}
	cutOff := 1 // the host, which may end first
	if victim >= 0 {
		if err := l.await(batches[victim], l.calls(5)); err != nil {
			return err
		}
		batches[victim].kill()
		if err := errors.Join(batches[victim].wait(-1), batches[1-victim].wait(0), launch(victim)); err != nil {
			return err
		}
		cutOff++
	}
	if err := errors.Join(batches[0].wait(0), batches[1].wait(0)); err != nil {
		return err
	}
	return errors.Join(l.paidOnce(l.path("out"), cutOff), l.compare(l.path("out"), 0, few))
}
