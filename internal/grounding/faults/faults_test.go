package faults

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"logictree/internal/chunk"
	"logictree/internal/grounding"
	"logictree/internal/testenv"
)

func untuned(t *testing.T) [][]chunk.Chunk {
	t.Helper()
	var papers [][]chunk.Chunk
	for i, path := range testenv.Data(t, "pap2pat/*/paper.json") {
		// The checker was tuned on every third paper, from the first.
		if i%3 == 0 {
			continue
		}
		chunks, err := Load(path)
		if err != nil {
			t.Fatal(err)
		}
		papers = append(papers, chunks)
	}
	return papers
}

func TestSeededFaults(t *testing.T) {
	papers := untuned(t)
	var table Table
	for i, chunks := range papers {
		table.Measure(grounding.NewSource(chunks, nil), Seed(chunks, papers[(i+1)%len(papers)], 5), Accept)
	}
	t.Logf("%d papers, code alone:\n%s", len(papers), &table)

	if len(papers) < 20 || table.Total(true).Stopped() < 0.9 {
		t.Error("want 90% of faults caught, over at least 20 papers")
	}
	for _, row := range table.Rows {
		if (row.Kind == Sibling || row.Kind == Splice) && row.Stopped() < 0.7 {
			t.Errorf("%s: under 70%% caught", row.Kind)
		}
		if !row.Faulty && row.Stopped() > 0.1 {
			t.Errorf("%s: over 10%% false alarms", row.Kind)
		}
	}
	if i := slices.IndexFunc(table.Rows, func(r Row) bool { return r.Kind == NewNumber }); table.Rows[i].Arguable > 0 {
		t.Error("a judge could pass a number that the paper lacks")
	}
	for _, m := range table.Wrong {
		if m.Kind == NewNumber {
			t.Errorf("a number that the paper lacks is %v: %s", m.Verdict.Outcome, m.Sentence)
		}
	}
}

func written(t *testing.T, name string) (*grounding.Source, []Case) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", name+".txt"))
	if err != nil {
		t.Fatal(err)
	}
	chunks, cases := Written(string(text))
	return grounding.NewSource(chunks, nil), cases
}

func TestFreeParaphrases(t *testing.T) {
	// The target is 10% false alarms. "pad" misses it, and its limit only keeps it
	// from getting worse. The checker was not tuned on "filter".
	for name, mostAlarms := range map[string]float64{"wiper": 0.1, "patch": 0.1, "dryer": 0.1, "glove": 0.1, "pad": 0.12, "filter": 0.1} {
		var table Table
		source, cases := written(t, name)
		table.Measure(source, cases, Accept)
		t.Logf("%s, code alone:\n%s", name, &table)
		if table.Total(true).Share() < 0.9 || table.Total(false).Share() > mostAlarms {
			t.Errorf("%s: want 90%% of faults caught and at most %.0f%% false alarms", name, 100*mostAlarms)
		}
		for _, m := range table.Wrong {
			if m.Faulty && m.Verdict.Outcome != grounding.Doubtful {
				t.Errorf("%q is %v", m.Sentence, m.Verdict.Outcome)
			}
		}
	}
}

func TestJudgeDecidesOnlyDoubtfulCases(t *testing.T) {
	source, cases := written(t, "wiper")
	var lenient, strict Table
	lenient.Measure(source, cases, Accept)
	strict.Measure(source, cases, func(string, grounding.Verdict) bool { return false })
	yes, no := lenient.Total(false), strict.Total(false)
	if yes.Judged == 0 || no.Rejected != yes.Rejected+yes.Judged {
		t.Errorf("with Yes %+v, with No %+v", yes, no)
	}
}
