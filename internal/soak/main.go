// Soak tests logictree's promises for unattended batches, on fictional papers and
// the simulated model. Each scenario prints its figures, and fails if its claim
// is false. It runs on Linux.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"
	"time"
)

type scenario struct {
	name, claim string
	run         func(*lab) error
}

// The memory scenario is first, since its drafts serve the others as twins.
var scenarios = []scenario{
	{"memory", "a batch stays within 1 GB, which does not grow", memory},
	{"cluster", "failures and kills change no draft, and only calls in flight are paid for again", cluster},
	{"takeover", "of two commands on one home, either may be killed", takeover},
	{"disk", "a full disk gives a clear error, and the run resumes once there is room", disk},
	{"secrecy", "no paper, file name or key is readable in what is stored or logged", secrecy},
}

// options are the command's flags.
type options struct {
	binary, dir    string
	papers, length int
	seed           uint64
	limit          time.Duration
	// smallDisk is set where the disk scenario has started this process.
	smallDisk string
}

// skipped says why a scenario cannot run on this machine.
type skipped struct{ error }

func main() {
	var o options
	flag.StringVar(&o.binary, "binary", "bin/logictree", "the `program` to test")
	flag.StringVar(&o.dir, "dir", "", "the `folder` to work in and keep (default: a temporary one, kept only after a failure)")
	flag.IntVar(&o.papers, "papers", 300, "the `number` of papers in the memory and cluster scenarios")
	flag.IntVar(&o.length, "length", 1000, "each draft's length in `tokens`")
	flag.Uint64Var(&o.seed, "seed", 1, "another `number` gives other papers and other kills")
	flag.DurationVar(&o.limit, "limit", time.Hour, "the `time` after which a scenario fails")
	flag.StringVar(&o.smallDisk, "small-disk", "", "a small file system's `folder` for the disk scenario to fill (default: it mounts one)")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "Usage: soak [flags] [SCENARIO...]")
		for _, s := range scenarios {
			fmt.Fprintf(os.Stderr, "  %-9s %s\n", s.name, s.claim)
		}
		flag.PrintDefaults()
	}
	flag.Parse()
	chosen := slices.DeleteFunc(slices.Clone(scenarios), func(s scenario) bool {
		return flag.NArg() > 0 && !slices.Contains(flag.Args(), s.name)
	})
	if len(chosen) < flag.NArg() || o.papers < 2 {
		flag.Usage()
		os.Exit(2)
	}
	if err := soak(o, chosen); err != nil {
		fmt.Fprintln(os.Stderr, "soak:", err)
		os.Exit(1)
	}
}

func soak(o options, chosen []scenario) (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if o.binary, err = filepath.Abs(o.binary); err != nil {
		return err
	}
	temporary := o.dir == ""
	if temporary {
		o.dir, err = os.MkdirTemp("", "logictree-soak-")
	} else {
		o.dir, err = filepath.Abs(o.dir)
	}
	if err != nil {
		return err
	}
	failures := 0
	for _, s := range chosen {
		fmt.Printf("%s: %s\n", s.name, s.claim)
		began := time.Now()
		err := o.within(ctx, s.name, s.run)
		if _, skip := errors.AsType[skipped](err); skip {
			fmt.Printf("  SKIPPED: %v\n", err)
		} else if err != nil {
			failures++
			fmt.Printf("  FAILED: %v\n", err)
		} else {
			fmt.Printf("  ok in %s\n", time.Since(began).Round(time.Second))
		}
	}
	if failures > 0 {
		return fmt.Errorf("%d of %d scenarios failed; their files are in %s", failures, len(chosen), o.dir)
	}
	if temporary {
		return os.RemoveAll(o.dir)
	}
	return nil
}
