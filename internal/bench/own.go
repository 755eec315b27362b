package main

import (
	"strconv"
	"strings"

	"logictree/internal/modelsim"
	"logictree/internal/paper"
)

const runs = 5

// commands times those that should not keep a user waiting.
func (b *bench) commands() error {
	r, err := b.rig(modelsim.Options{})
	if err != nil {
		return err
	}
	defer r.Close()
	drafting := []string{"draft", b.usual[0], "--length", "20000"}
	if _, err := r.run(drafting...); err != nil {
		return err
	}
	for _, args := range [][]string{{"--help"}, {"check", "drafts/paper/draft.docx"}, {"parse", b.usual[0]}, {"status"}, {"export", "--all"}, drafting} {
		var seconds []float64
		for range runs {
			took, err := r.run(args...)
			if err != nil {
				return err
			}
			seconds = append(seconds, took.seconds)
		}
		target := 1.0
		if args[0] == "--help" {
			target = 0.1
		}
		atMost("Seconds for "+strings.Replace(args[0], "draft", "a rerun of a finished draft", 1), target, seconds...)
	}
	return nil
}

// cost measures our own share, with a model that answers at once.
func (b *bench) cost() error {
	var seconds []float64
	for _, path := range b.usual {
		took, err := b.once(func(*rig) error { return nil }, "draft", path)
		if err != nil {
			return err
		}
		seconds = append(seconds, took.seconds)
	}
	atMost("Seconds for one draft, with an instant model", 2, seconds...)
	n := min(b.batch, len(b.papers))
	took, err := b.once(func(r *rig) error { return r.fill(b.papers, n) }, "draft", "papers")
	if err == nil {
		atLeast("Drafts a minute in a batch of "+strconv.Itoa(n), 60, 60*float64(n)/took.seconds)
	}
	return err
}

// scale compares a usual paper with ten papers joined into one.
func (b *bench) scale() error {
	var took [2]cost
	for i, paths := range [][]string{b.usual[:1], b.usual} {
		var err error
		took[i], err = b.once(func(r *rig) error {
			var joined paper.Paper
			for _, path := range paths {
				p, err := readJSON[paper.Paper](path)
				if err != nil {
					return err
				}
				joined.Title, joined.Abstract, joined.Sections = p.Title, p.Abstract, append(joined.Sections, p.Sections...)
			}
			return r.save("paper.json", joined)
		}, "draft", "paper.json")
		if err != nil {
			return err
		}
	}
	atMost("Ten times the source: times the time", 12, took[1].seconds/took[0].seconds)
	atMost("Ten times the source: times the memory", 12, took[1].mebibytes/took[0].mebibytes)
	return nil
}

// once runs a command in an empty home, with an instant model.
func (b *bench) once(prepare func(*rig) error, args ...string) (cost, error) {
	r, err := b.rig(modelsim.Options{})
	if err != nil {
		return cost{}, err
	}
	defer r.Close()
	if err := prepare(r); err != nil {
		return cost{}, err
	}
	return r.run(args...)
}
