package claims

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"logictree/internal/draft"
	"logictree/internal/proofread"
	"logictree/internal/prose"
	"logictree/internal/testenv"
)

var categories = []draft.Category{draft.Method, draft.System, draft.Medium, draft.Composition, draft.Use}

// wellFormed checks what Build promises of every set.
func wellFormed(t *testing.T, set []draft.Claim, limits Limits) {
	t.Helper()
	if len(set) == 0 {
		return
	}
	for _, f := range proofread.Check(proofread.FromDraft(&draft.Draft{Claims: set})) {
		if f.Severity == draft.Error {
			t.Fatalf("%+v%s", f, listing(ancestry(set, set[f.Claim-1])))
		}
	}
	independents, latest := 0, 0
	for _, claim := range set {
		if claim.Parent == 0 {
			independents, latest = independents+1, claim.Number
		} else if claim.Parent < latest || claim.Parent >= claim.Number {
			t.Fatalf("claim %d is outside its group%s", claim.Number, listing(set))
		}
		for _, l := range claim.Limitations {
			if l.Text == "" || !strings.Contains(claim.Text, l.Text) {
				t.Fatalf("%q is not in %q", l.Text, claim.Text)
			}
		}
	}
	if independents > limits.Independent || len(set) > limits.Total {
		t.Fatalf("over %+v%s", limits, listing(set))
	}
}

// buildFrom builds a set from random texts, and checks it.
func buildFrom(t *testing.T, rng *rand.Rand, text func() string) []draft.Claim {
	texts := func(n int) (all []string) {
		for range n {
			all = append(all, text())
		}
		return all
	}
	var proposals []Proposal
	for range 1 + rng.IntN(4) {
		proposals = append(proposals, propose(categories[rng.IntN(len(categories))], text(), texts(1+rng.IntN(4)), texts(rng.IntN(6))...))
	}
	limits := Limits{Independent: 1 + rng.IntN(3), Total: 1 + rng.IntN(20)}
	set := Build(proposals, limits)
	wellFormed(t, set, limits)
	return set
}

func TestBuildLeavesNoErrorInWordSalad(t *testing.T) {
	words := strings.Fields(`the the the The a a an said each first second plurality of of and or , , . ( ) ; is are has that
		wherein comprising claim 1 10 one more sensor sensor wiper window windows signal data length LED measuring
		heating sweeps drives mounted optical to in with such as we It configured method step`)
	rng := rand.New(rand.NewPCG(5, 6))
	claims := 0
	for range 400 {
		claims += len(buildFrom(t, rng, func() string {
			picked := make([]string, 1+rng.IntN(9))
			for i := range picked {
				picked[i] = words[rng.IntN(len(words))]
			}
			return strings.Join(picked, " ")
		}))
	}
	if claims < 1000 {
		t.Errorf("only %d claims were built", claims)
	}
}

func TestBuildLeavesNoErrorInPapersSentences(t *testing.T) {
	type section struct {
		Paragraphs  []string
		Subsections []section
	}
	var sentences func([]section) []string
	sentences = func(sections []section) (all []string) {
		for _, s := range sections {
			all = append(all, prose.Sentences(strings.Join(s.Paragraphs, " "))...)
			all = append(all, sentences(s.Subsections)...)
		}
		return all
	}
	rng := rand.New(rand.NewPCG(7, 8))
	sets, claims := 0, 0
	for _, path := range testenv.Data(t, "pap2pat/*/paper.json") {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		var paper struct{ Sections []section }
		if err := json.Unmarshal(data, &paper); err != nil {
			t.Fatal(err)
		}
		all := sentences(paper.Sections)
		for range min(4, len(all)) {
			sets++
			claims += len(buildFrom(t, rng, func() string { return all[rng.IntN(len(all))] }))
		}
	}
	t.Logf("%d sets with %d claims", sets, claims)
}

func FuzzBuild(f *testing.F) {
	f.Add(uint8(1), "a sensor", "The wiper sweeps the window.", "a lamp, such as an LED", "the first and second lamps are red")
	f.Add(uint8(0), "measuring the flow", "We heated the samples (Fig. 2).", "it", "a step of drying; and")
	f.Fuzz(func(t *testing.T, category uint8, subject, first, second, fallback string) {
		p := propose(categories[int(category)%len(categories)], subject, []string{first, second}, fallback, subject)
		wellFormed(t, Build([]Proposal{p, p}, usual), usual)
	})
}
