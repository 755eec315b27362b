package passage_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"logictree/internal/chunk"
	"logictree/internal/corpus"
	"logictree/internal/corpus/corpustest"
	"logictree/internal/draft"
	"logictree/internal/form"
	"logictree/internal/passage"
	"logictree/internal/tree"
)

func planner(t *testing.T, c *corpus.Corpus, length, window int) passage.Planner {
	t.Helper()
	us, err := form.Load("us")
	if err != nil {
		t.Fatal(err)
	}
	nodes, vectors := corpustest.Tree()
	return passage.Planner{
		Corpus: c, Form: us, Settings: draft.Settings{Method: draft.Full, Length: length}, Limits: passage.LimitsFor(window),
		Nodes: nodes, Clusters: tree.Partition(nodes, nil), Owners: passage.Assign(c, nodes, vectors),
	}
}

func TestAssign(t *testing.T) {
	got := planner(t, corpustest.Sample(), 0, 6000).Owners
	// The equation, c4, stays with the text before it; cited work has no owner.
	want := map[string]string{"c1": "0", "c3": "1", "c4": "1", "c5": "2", "c6": "2", "c7": "2", "c8": "2"}
	if !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestEachTechnicalChunkIsSetOutOnceWithinTheLimits(t *testing.T) {
	for seed := range uint64(60) {
		r := rand.New(rand.NewPCG(seed, 0))
		c := corpustest.Sample()
		for range r.IntN(150) {
			ch := chunk.Chunk{Section: fmt.Sprint("Part ", r.IntN(4)), Tokens: 10 + r.IntN(500), Kind: []chunk.Kind{chunk.Own, chunk.Own, chunk.Proposed, chunk.Cited, chunk.Other}[r.IntN(5)]}
			ch.Experiment = ch.Kind == chunk.Own && r.IntN(3) == 0
			c.Add([]chunk.Chunk{ch}, [][]float32{{r.Float32(), r.Float32()}})
		}
		p := planner(t, c, []int{0, 1500, 20000}[seed%3], []int{1638, 6553}[seed%2])
		var setOut, written []string
		for _, q := range p.Passages() {
			setOut = append(setOut, q.Chunks...)
			if q.Kind == passage.Detail {
				written = append(written, q.Nodes...)
			}
			read := p.Limits.Read
			if q.Kind == passage.Claims || q.Kind == passage.Fallbacks {
				read *= 2 // the second half is left out where the context is short
			}
			if evidence := c.Get(q.Evidence()...); len(evidence) == 0 || len(evidence) > 1 && corpus.Tokens(evidence) > read || q.Tokens > p.Limits.Write {
				t.Fatalf("seed %d: %+v reads %d tokens, under %+v", seed, q, corpus.Tokens(evidence), p.Limits)
			}
			for _, ch := range c.Get(q.Chunks...) {
				if ch.Experiment != (q.Kind == passage.Example) {
					t.Fatalf("seed %d: %s is in a passage of kind %s", seed, ch.ID, q.Kind)
				}
			}
		}
		want := corpus.IDs(c.Where(chunk.Chunk.Technical))
		if slices.Sort(setOut); !slices.Equal(setOut, slices.Sorted(slices.Values(want))) {
			t.Fatalf("seed %d: set out %v, want %v", seed, setOut, want)
		}
		if want := []string{"0", "1", "1.1", "2"}; !slices.Equal(slices.Compact(written), want) {
			t.Fatalf("seed %d: the description walks %v, want %v", seed, written, want)
		}
	}
}

func TestClaimsAreShownHowTheThingIsMade(t *testing.T) {
	c := corpustest.Sample()
	c.Add([]chunk.Chunk{{Kind: chunk.Own, Section: "Fabrication", Experiment: true, Text: "The rotor was fired at 1600 °C.", Tokens: 10}}, [][]float32{{1, 0}})
	for _, q := range planner(t, c, 1500, 6000).Passages() {
		if q.Kind == passage.Claims && (!slices.Contains(q.Context, "c9") || slices.Contains(q.Context, "c6")) {
			t.Errorf("the claims are written from %v, want the fabrication and not the results", q.Context)
		}
	}
}

func TestAFeatureThatARewriteGivesUpIsClaimedOnceItIsDescribed(t *testing.T) {
	const feature = "a rotor with twelve curved vanes"
	c := checker(passage.Claims)
	text := passage.Text{Paragraphs: []passage.Paragraph{c.Check(passage.Say("", feature))}}
	c.Replace(&text, map[int]string{0: "a rotor made of alumina"})
	if line := text.Paragraphs[0].Lines[0]; line.Withdrawn != feature {
		t.Fatalf("got %+v", line)
	}
	p := planner(t, c.Corpus, 1500, 6000)
	plan := &passage.Plan{Nodes: p.Nodes, Passages: p.Passages()}
	claims := plan.Passages[slices.IndexFunc(plan.Passages, func(q passage.Passage) bool { return q.Kind == passage.Claims })].ID
	c.Corpus.Add([]chunk.Chunk{{Kind: chunk.Own, Source: 1, Text: "It has twelve curved vanes.", Tokens: 6}}, [][]float32{{1, 0}})
	answer := passage.Addition{Chunk: c.Corpus.Get("c9")[0], Node: "1", Question: draft.Question{Subject: feature, Claim: 1}}
	if touched := plan.Touch(c.Corpus, map[string]passage.Text{claims: text}, []passage.Addition{answer}, p.Limits); !slices.Contains(touched, claims) {
		t.Errorf("touched %v, and not the claims", touched)
	}
}

func TestTouchRedoesOnlyWhatAnAnswerBearsOn(t *testing.T) {
	c := corpustest.Sample()
	p := planner(t, c, 1500, 6000)
	shaft := draft.Question{ID: "Q1", Subject: "shaft", Node: "1.1"}
	plan := &passage.Plan{Nodes: p.Nodes, Passages: p.Passages(), Questions: []draft.Question{shaft, {ID: "Q2", Subject: "gap"}}}
	c.Add([]chunk.Chunk{{Kind: chunk.Own, Source: 1, Section: passage.AnswerSection(shaft), Text: "It is of steel.", Tokens: 5}}, [][]float32{{0, 1}})
	answer := c.Chunks[len(c.Chunks)-1]

	touched := plan.Touch(c, nil, []passage.Addition{{Chunk: answer, Node: "1.1", Question: plan.Answered(answer)}}, p.Limits)
	if len(touched) != 1 {
		t.Fatalf("touched %v, want one passage", touched)
	}
	if q := plan.Passage(touched[0]); !slices.Contains(q.Nodes, "1.1") || !slices.Contains(q.Chunks, answer.ID) {
		t.Errorf("the answer went to %+v", q)
	}
	if len(plan.Questions) != 1 || !slices.Equal(plan.Closed, []draft.Question{shaft}) || len(plan.Nodes[3].Knowledge) != 0 {
		t.Errorf("open %v, closed %v, knowledge %v", plan.Questions, plan.Closed, plan.Nodes[3].Knowledge)
	}
}
