package eval

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"logictree/internal/testenv"
)

// standIn puts a shell script on PATH in the place of uv.
func standIn(t *testing.T, script string) {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "uv"), []byte("#!/bin/sh\n"+script), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir)
	t.Setenv("HOME", dir)
	t.Setenv("XDG_CACHE_HOME", dir)
}

func TestJudgeResumes(t *testing.T) {
	asked := 0
	j := Judge{Model: "m", Cache: filepath.Join(t.TempDir(), "verdicts.txt"), Progress: func(_, total int) { asked = total }}
	long, short := Case{pump, valve}, Case{"a", "b"}
	cases := []Case{long, short, long}

	standIn(t, "read line; echo 0.25; echo Traceback >&2; echo out of memory >&2; exit 1")
	if _, err := j.Judge(t.Context(), cases); err == nil || !strings.Contains(err.Error(), "(out of memory)") || asked != 2 {
		t.Fatalf("a judge that dies gives %v, of %d cases", err, asked)
	}
	standIn(t, "while read line; do echo 0.75; done")
	if v, err := j.Judge(t.Context(), cases); err != nil || v[short] != 0.25 || v[long] != 0.75 || asked != 1 {
		t.Fatalf("the second run gives %v, %v, and asks %d cases", v, err, asked)
	}
	t.Setenv("PATH", "")
	if v, err := j.Judge(t.Context(), cases); err != nil || v[long] != 0.75 {
		t.Errorf("the cache alone gives %v, %v", v, err)
	}
	if kept, err := os.ReadFile(j.Cache); err != nil || strings.Contains(string(kept), "pump") {
		t.Errorf("the cache holds %q, %v", kept, err)
	}
	j.Model = "another"
	if _, err := j.Judge(t.Context(), cases); !errors.Is(err, ErrNoUV) {
		t.Errorf("another model with no uv gives %v", err)
	}
}

func TestTheRealJudgeTellsAPatentFromAnother(t *testing.T) {
	testenv.Slow(t)
	testenv.Program(t, "uv")
	patent := pump + " " + valve + " " + fan
	reference := NewReference(patent, "")
	same := reference.Score(Document{Text: patent}, 10)
	other := reference.Score(Document{Text: laser + " The antibody binds the receptor on the surface of the tumour cell."}, 10)
	v, err := Judge{Model: "google/flan-t5-base", Progress: func(int, int) {}}.Judge(t.Context(), append(same.Cases(), other.Cases()...))
	if err != nil {
		t.Fatal(err)
	}
	for _, metric := range []Metric{Coverage, FPat} {
		if high, low := same.Scores(v)[metric], other.Scores(v)[metric]; high < low+50 {
			t.Errorf("%s is %.1f against itself and %.1f against another", metric, high, low)
		}
	}
}
