package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"

	"logictree/internal/modelsim"
)

// twins is the folder of drafts that were made with nothing going wrong.
func (l *lab) twins() string {
	return filepath.Join(l.dir, fmt.Sprintf("twins-%d-%d", l.seed, l.length))
}

// undisturbed starts a batch that makes the first n twins afresh.
func (l *lab) undisturbed(n int) (*process, error) {
	papers, err := l.writePapers("papers", 0, n)
	if err != nil {
		return nil, err
	}
	if err := os.RemoveAll(l.twins()); err != nil {
		return nil, err
	}
	l.simulate(modelsim.Options{})
	return l.draft("undisturbed", l.path("home"), papers, l.twins())
}

func drafted(out string) int { return len(drafts(out)) }

// drafts lists the draft.json files of a batch.
func drafts(out string) []string {
	found, _ := filepath.Glob(filepath.Join(out, "*", "draft.json")) // the pattern is sound
	return found
}

// compare checks that the drafts from first to before end equal their twins,
// which it makes if need be.
func (l *lab) compare(out string, first, end int) error {
	if drafted(l.twins()) < end {
		err := l.within(l.ctx, "undisturbed", func(l *lab) error {
			batch, err := l.undisturbed(end)
			if err != nil {
				return err
			}
			return batch.wait(0)
		})
		if err != nil {
			return err
		}
	}
	for i := first; i < end; i++ {
		if err := sameDraft(filepath.Join(out, stem(i), "draft.json"), filepath.Join(l.twins(), stem(i), "draft.json")); err != nil {
			return err
		}
	}
	l.report("%d drafts equal their undisturbed twins", end-first)
	return nil
}

// sameDraft compares two draft.json files, but for what each run records of itself.
func sameDraft(a, b string) error {
	var pair [2]map[string]json.RawMessage
	for i, path := range []string{a, b} {
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		if err := json.Unmarshal(data, &pair[i]); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		delete(pair[i], "usage")
		delete(pair[i], "run")
	}
	if !maps.EqualFunc(pair[0], pair[1], func(x, y json.RawMessage) bool { return bytes.Equal(x, y) }) {
		return fmt.Errorf("%s differs from %s", a, b)
	}
	return nil
}
