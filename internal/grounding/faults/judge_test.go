package faults

import (
	"flag"
	"fmt"
	"testing"

	"logictree/internal/ask"
	"logictree/internal/corpus"
	"logictree/internal/draft"
	"logictree/internal/form"
	"logictree/internal/grounding"
	"logictree/internal/llm"
	"logictree/internal/passage"
	"logictree/internal/prompt"
	"logictree/internal/store/storetest"
	"logictree/internal/tree"
)

var (
	judgeURL   = flag.String("judge-url", "", "an OpenAI-compatible server whose model judges the doubtful cases")
	judgeModel = flag.String("judge", "", "that model's name")
)

// TestWithARealJudge takes one case of each kind from 20 papers, and puts the
// doubtful ones to a model with the product's own prompt.
func TestWithARealJudge(t *testing.T) {
	if *judgeURL == "" {
		t.Skip("give -judge-url and -judge to measure a model")
	}
	blobs := storetest.New(t)
	model := llm.New(llm.Options{Chat: llm.Server{BaseURL: *judgeURL, Model: *judgeModel}, Parallel: 1})
	papers := untuned(t)
	var alone, judged Table
	for i, chunks := range papers[:20] {
		c := &corpus.Corpus{}
		c.Add(chunks, make([][]float32, len(chunks)))
		w := prompt.Writer{Session: &ask.Session{Model: model, Store: blobs, Folder: fmt.Sprint(i)}, Corpus: c, Form: form.Form{Voice: "patent"}}
		source, cases := grounding.NewSource(c.Chunks, nil), Seed(c.Chunks, papers[i+1], 1)
		alone.Measure(source, cases, Accept)
		judged.Measure(source, cases, func(sentence string, v grounding.Verdict) bool {
			line := &passage.Line{Sentence: draft.Sentence{Text: sentence, Support: v.Support}, Doubtful: true, Doubts: v.Doubts()}
			verdicts, err := w.Judge(t.Context(), &passage.Plan{Nodes: []tree.Node{{}}}, []*passage.Line{line})
			if err != nil {
				t.Fatal(err)
			}
			return verdicts[0]
		})
	}
	t.Logf("code alone:\n%s\nwith %s:\n%s", &alone, *judgeModel, &judged)
	if judged.Total(true).Share() < 0.9 || judged.Total(false).Share() > 0.1 {
		t.Error("want 90% of faults caught, and at most 10% false alarms")
	}
}
