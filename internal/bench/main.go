// Bench measures logictree's orchestration against the simulated model, through
// the binary, and prints each figure beside its target.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const usualPapers = 10

// bench is one run of the benchmark.
type bench struct {
	binary, scratch string
	// papers are all of the dataset's, and usual a spread of those that are long
	// enough for a 20,000-token description.
	papers, usual []string
	batch         int
}

type part struct {
	name string
	run  func(*bench) error
}

var parts = []part{
	{"commands", (*bench).commands}, {"cost", (*bench).cost}, {"scale", (*bench).scale},
	{"draft", (*bench).draft}, {"slots", (*bench).slots},
}

func main() {
	log.SetFlags(0)
	if err := run(); err != nil {
		log.Fatal("bench: ", err)
	}
}

func run() (err error) {
	var b bench
	flag.StringVar(&b.binary, "binary", "bin/logictree", "the `program` to measure")
	flag.IntVar(&b.batch, "batch", 300, "the `papers` in a batch")
	data := flag.String("data", os.Getenv("LOGICTREE_TEST_DATA"), "the `folder` that holds pap2pat/*/paper.json")
	only := flag.String("only", "commands,cost,scale,draft,slots", "the `parts` to run")
	flag.Parse()
	if b.papers, _ = filepath.Glob(filepath.Join(*data, "pap2pat", "*", "paper.json")); len(b.papers) < usualPapers {
		return fmt.Errorf("set LOGICTREE_TEST_DATA to a folder with at least %d of Pap2Pat's pairs under pap2pat/", usualPapers)
	}
	if b.binary, err = filepath.Abs(b.binary); err != nil {
		return err
	}
	if b.scratch, err = os.MkdirTemp("", "bench"); err != nil {
		return err
	}
	defer os.RemoveAll(b.scratch)
	b.papers = slices.DeleteFunc(b.papers, func(path string) bool { return size(path) < 5_000 })
	long := slices.DeleteFunc(slices.Clone(b.papers), func(path string) bool { return size(path) < 30_000 || size(path) > 70_000 })
	for i := range min(usualPapers, len(long)) {
		b.usual = append(b.usual, long[len(long)-1-i*len(long)/usualPapers])
	}
	for _, p := range parts {
		if slices.Contains(strings.Split(*only, ","), p.name) {
			if err := p.run(&b); err != nil {
				return err
			}
		}
	}
	return nil
}

func size(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}

// atMost and atLeast print the median and the range of values beside a target.
func atMost(what string, target float64, values ...float64) {
	report(what, fmt.Sprintf("at most %g", target), slices.Max(values) <= target, values)
}

func atLeast(what string, target float64, values ...float64) {
	report(what, fmt.Sprintf("at least %g", target), slices.Min(values) >= target, values)
}

func report(what, target string, met bool, values []float64) {
	slices.Sort(values)
	figure := fmt.Sprintf("%.4g", values[len(values)/2])
	if len(values) > 1 {
		figure += fmt.Sprintf(" (%.4g to %.4g)", values[0], values[len(values)-1])
	}
	if !met {
		target += ": MISSED"
	}
	fmt.Printf("%-52s %-30s %s\n", what, figure, target)
}
