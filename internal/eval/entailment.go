package eval

import (
	"math/rand/v2"
	"slices"
	"strings"
	"unicode/utf8"

	"logictree/internal/draft"
	"logictree/internal/eval/bm25"
	"logictree/internal/prose"
)

const (
	// A window of windowTokens and a question come to about 512 of the judge's own tokens.
	windowTokens = 405
	bestWindows  = 5
	// entailed is the probability from which the audit takes a sentence as supported.
	entailed = 0.5
)

// Case asks whether a premise implies a hypothesis.
type Case struct {
	Premise    string `json:"premise"`
	Hypothesis string `json:"hypothesis"`
}

// Verdicts holds the judge's probabilities.
type Verdicts map[Case]float64

// trial puts one sentence to the windows that are likeliest to imply it.
type trial []Case

func (t trial) best(v Verdicts) float64 {
	best := 0.0
	for _, c := range t {
		best = max(best, v[c])
	}
	return best
}

// premise is some documents, cut into windows.
type premise struct {
	windows []string
	index   bm25.Index
}

func newPremise(windows []string) premise { return premise{windows, bm25.New(windows)} }

// windows cuts a text into runs of words that overlap by a quarter.
func windows(text string) []string {
	var words []string
	for word := range strings.FieldsSeq(text) {
		// A sequence or a formula may be longer than a window.
		for part := range slices.Chunk([]rune(word), 60) {
			words = append(words, string(part))
		}
	}
	before := make([]int, len(words)+1) // the tokens before each word
	for i, word := range words {
		before[i+1] = before[i] + prose.Tokens(" "+word)
	}
	reach := func(start, tokens int) int {
		end, _ := slices.BinarySearch(before, before[start]+tokens+1)
		return max(start+1, end-1)
	}
	var found []string
	for start, end := 0, 0; end < len(words); start = reach(start, windowTokens*3/4) {
		end = reach(start, windowTokens)
		found = append(found, strings.Join(words[start:end], " "))
	}
	return found
}

func (p premise) try(sentences []string) []trial {
	trials := make([]trial, len(sentences))
	for i, sentence := range sentences {
		for _, at := range p.index.Rank(sentence)[:min(bestWindows, len(p.windows))] {
			trials[i] = append(trials[i], Case{p.windows[at], sentence})
		}
	}
	return trials
}

// statements returns the sentences of a text that Pap2Pat would put to the judge.
func statements(text string) []string {
	var found []string
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		for _, s := range prose.Sentences(line) {
			if n := utf8.RuneCountInString(s); 50 < n && n < 500 && len(strings.Fields(s)) > 5 && !strings.HasPrefix(s, "**") {
				found = append(found, s)
			}
		}
	}
	return found
}

// sample returns n of the items, always the same ones, so that every method is
// asked for the same sentences of a reference. A larger n keeps a smaller one's.
func sample[T any](items []T, n int) []T {
	items = slices.Clone(items)
	rand.New(rand.NewPCG(1, uint64(len(items)))).Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items[:min(n, len(items))]
}

// audit returns, for up to n nodes below the root, the trials of the node's
// sentences against its own evidence.
func audit(d *draft.Draft, n int) [][]trial {
	var nodes [][]trial
	for _, node := range sample(d.Tree[min(1, len(d.Tree)):], n) {
		var evidence []string
		for _, c := range d.Chunks {
			if slices.Contains(node.Evidence, c.ID) {
				evidence = append(evidence, windows(c.Text)...)
			}
		}
		nodes = append(nodes, newPremise(evidence).try(prose.Sentences(node.Text)))
	}
	return nodes
}

// support says how much of a node its evidence implies.
func support(sentences []trial, v Verdicts) Metric {
	switch failed := slices.DeleteFunc(slices.Clone(sentences), func(t trial) bool { return t.best(v) >= entailed }); len(failed) {
	case len(sentences):
		return NodesUnsupported
	case 0:
		return NodesFully
	default:
		return NodesPartly
	}
}
