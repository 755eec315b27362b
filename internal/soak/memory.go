package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"syscall"
	"time"
)

const (
	mostMegabytes = 1000
	// mostGrowth is how much more the last quarter of a batch may take than the
	// second. Caches fill during the first.
	mostGrowth = 1.15
	// steady is the smallest batch whose first quarter fills them.
	steady = 280
)

func memory(l *lab) error {
	batch, err := l.undisturbed(l.papers)
	if err != nil {
		return err
	}
	var quarters [4][]int
	for !batch.ended() {
		if size := batch.resident(); size > 0 {
			q := min(4*drafted(l.twins())/l.papers, 3)
			quarters[q] = append(quarters[q], size)
		}
		if err := l.pause(250 * time.Millisecond); err != nil {
			return err
		}
	}
	if err := batch.wait(0); err != nil {
		return err
	}
	state := batch.cmd.ProcessState
	peak := int(state.SysUsage().(*syscall.Rusage).Maxrss) * 1024 / 1e6
	var medians [4]int
	for q, sizes := range quarters {
		if slices.Sort(sizes); len(sizes) > 0 {
			medians[q] = sizes[len(sizes)/2]
		}
	}
	made := drafted(l.twins())
	l.report("%d drafts in %s of CPU time", made, (state.UserTime() + state.SystemTime()).Round(time.Second))
	l.report("peak memory %d MB; median in each quarter of the batch %v MB", peak, medians)
	switch {
	case made != l.papers:
		return fmt.Errorf("%d drafts are missing", l.papers-made)
	case peak >= mostMegabytes:
		return errors.New("it took 1 GB or more")
	case l.papers < steady:
		l.report("growth is not judged below %d papers", steady)
	case medians[3] == 0 || float64(medians[3]) > mostGrowth*float64(medians[1]):
		return errors.New("memory grew with the batch")
	}
	_, err = l.paidAgain(l.twins())
	return err
}

// resident returns the process's memory in MB, or 0 once it has ended.
func (p *process) resident() int {
	var total, pages int
	data, _ := os.ReadFile(fmt.Sprintf("/proc/%d/statm", p.cmd.Process.Pid))
	_, _ = fmt.Sscan(string(data), &total, &pages)
	return pages * os.Getpagesize() / 1e6
}
