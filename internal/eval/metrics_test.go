package eval

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"logictree/internal/chunk"
	"logictree/internal/draft"
	"logictree/internal/prose"
	"logictree/internal/tree"
)

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) < 0.001) {
		t.Errorf("%s = %.4f, want %.4f", what, got, want)
	}
}

// babble returns lines of words from a generator that any language can repeat.
func babble(seed, lines, words int) string {
	var text strings.Builder
	for range lines {
		for range words {
			seed = (seed*1103515245 + 12345) % (1 << 31)
			fmt.Fprintf(&text, "w%d ", (seed>>16)%90)
		}
		text.WriteString("\n")
	}
	return text.String()
}

// The values are those of rouge-metric 1.0.1.
func TestRougeL(t *testing.T) {
	for i, c := range []struct {
		text, reference string
		want            float64
	}{
		{"the cat sat on the mat\nit purred", "the cat lay on a mat\nthen it purred loudly", 66.6667},
		{"w1 w2 w6 w7 w8\nw1 w3 w8 w9 w5", "w1 w2 w3 w4 w5", 53.3333},
		{"a b\nb", "b a", 40}, // which of two equal subsequences is taken
		{"a b\na", "b a", 80},
		{"a", "a a\na", 50},
		{"The Cat.", "the cat", 0},
		{babble(1, 5, 150), babble(2, 4, 200), 56.1290}, // lines of over 64 words
		{"", "", 0},
	} {
		near(t, fmt.Sprint("case ", i), RougeL(c.text, c.reference), c.want)
	}
}

func TestRepetition(t *testing.T) {
	// 4 of 5 words recur, 3 of 5 pairs, 2 of 5 triples and 1 of 5 fours.
	near(t, "one repeat", Repetition(" one two three four five one two three four"), 100*math.Pow(0.8*0.6*0.4*0.2, 0.25))
	near(t, "no repeat", Repetition("One two three four five."), 0)
	near(t, "a loop", Repetition(strings.Repeat(" the pump turns", 400)), 100)
	near(t, "nothing", Repetition(""), 0)
	// Only the start repeats, and most windows do not see it.
	if got := Repetition(strings.Repeat(" the pump turns", 100) + babble(1, 1, 3000)); got < 5 || got > 50 {
		t.Errorf("a loop at the start gives %.1f", got)
	}
}

func TestStyle(t *testing.T) {
	near(t, "case and punctuation", Style([]string{"In some embodiments, a (pump) turns."}, []string{"in some embodiments a pump turns"}), 100)
	near(t, "nothing shared", Style([]string{"a b c d e"}, []string{"f g h i j"}), 0)
	// Words: "a" has 1/2 against 1/4, and "b" 1/2 against 3/4. Pairs: "a b" has 1 against 1/3.
	near(t, "by arithmetic", Style([]string{"a b b b"}, []string{"a b"}), 100*((8.0/9+24.0/25)/2+0.75)/2)
}

func TestEstimate(t *testing.T) {
	values := make([]float64, 100)
	for i := range values {
		values[i] = float64(i % 2 * 10)
	}
	// The standard error is 0.5.
	if e := estimate(values); e.Mean != 5 || math.Abs(e.Interval[0]-4.02) > 0.11 || math.Abs(e.Interval[1]-5.98) > 0.11 {
		t.Errorf("got %v in %v", e.Mean, *e.Interval)
	}
	if e := estimate(values[:1]); e.Interval != nil {
		t.Errorf("one pair gives the interval %v", *e.Interval)
	}
}

func TestDifferencesArePaired(t *testing.T) {
	r := Report{Methods: []Result{
		{Method: "full", Scores: []Scores{{Coverage: 12, NodesFully: 1}, {Coverage: 52}, {Coverage: 92}}},
		{Method: "copy", Scores: []Scores{{Coverage: 10}, {Coverage: 50}, {Coverage: 90}}},
	}}
	r.summarise()
	if page := r.markdown(); !strings.Contains(page, "+2.0 (+2.0 to +2.0)") || !strings.Contains(page, "52.0 (12.0 to 92.0)") || strings.Contains(page, "Nodes") {
		t.Error(page)
	}
}

func TestWindowsCoverTheTextAndOverlap(t *testing.T) {
	var words []string
	for i := range 2000 {
		words = append(words, fmt.Sprint("n", i))
	}
	seen := map[string]int{}
	for _, w := range windows(strings.Join(words, " ") + " " + strings.Repeat("GATC", 2000)) {
		if n := prose.Tokens(" " + w); n > windowTokens {
			t.Errorf("a window has %d tokens", n)
		}
		for word := range strings.FieldsSeq(w) {
			seen[word]++
		}
	}
	twice := 0
	for _, word := range words {
		if seen[word] == 0 {
			t.Fatalf("%s is in no window", word)
		}
		twice += seen[word] - 1
	}
	if twice < 550 || twice > 750 {
		t.Errorf("%d of 2000 words are in two windows, want about a third", twice)
	}
}

const (
	pump  = "The pump moves the coolant through the membrane at a steady rate."
	valve = "A valve closes the inlet whenever the pressure rises over the limit."
	laser = "A laser engraves the serial number on the outside of the housing."
	fan   = "The fan draws air across the fins so that the motor stays cool."
)

// literal is a judge that finds a sentence only where it stands word for word.
func literal(cases []Case) Verdicts {
	v := Verdicts{}
	for _, c := range cases {
		if strings.Contains(c.Premise, c.Hypothesis) {
			v[c] = 1
		}
	}
	return v
}

func TestEachScoreAsksInItsOwnDirection(t *testing.T) {
	// The filler puts the sentences in a few of many windows.
	filler := "# " + babble(1, 1, 3000)
	reference := NewReference(filler+pump+"\nToo short to count.\n"+valve, filler+laser+"\n"+fan)
	sheet := reference.Score(Document{Text: strings.Join([]string{pump, laser, fan, strings.Replace(fan, "air", "oil", 1), strings.Replace(fan, "air", "gas", 1)}, " ")}, 10)
	scores := sheet.Scores(literal(sheet.Cases()))
	for metric, want := range (Scores{Coverage: 50, FPat: 20, Faithfulness: 40, FSrc: 60}) {
		near(t, string(metric), scores[metric], want)
	}
	if n := len(sheet.Cases()); n != 2+3*5*bestWindows {
		t.Errorf("%d cases", n)
	}
	if _, ok := sheet.Scores(nil)[Coverage]; ok {
		t.Error("Coverage is given with no judge")
	}
}

func TestSamplesNest(t *testing.T) {
	items := strings.Fields("a b c d e f g h i j k l")
	if few, more := sample(items, 4), sample(items, 8); !slices.Equal(few, more[:4]) || slices.Equal(few, items[:4]) {
		t.Errorf("samples %v and %v", few, more)
	}
}

func TestAuditAndUnsupported(t *testing.T) {
	own := []string{"c1"}
	d := &draft.Draft{
		Chunks: []chunk.Chunk{{ID: "c1", Text: pump + " " + valve}, {ID: "c2", Text: laser}},
		Tree: []tree.Node{
			{Text: fan, Evidence: own}, {Text: pump + " " + valve, Evidence: own}, {Text: valve, Evidence: own},
			{Text: pump + " " + fan, Evidence: own}, {Text: laser, Evidence: own},
		},
		Sections: []draft.Section{{Paragraphs: []draft.Paragraph{{Sentences: []draft.Sentence{
			{Status: draft.Supported}, {Status: draft.Supported}, {Status: draft.Boilerplate}, {Status: draft.Knowledge}, {Status: draft.Unverified},
		}}}}},
		AbstractSentences: []draft.Sentence{{Status: draft.Supported}},
	}
	sheet := NewReference(pump, "").Score(Document{Text: pump, Draft: d}, 10)
	scores := sheet.Scores(literal(sheet.Cases()))
	for metric, want := range (Scores{NodesFully: 50, NodesPartly: 25, NodesUnsupported: 25, Unsupported: 50}) {
		near(t, string(metric), scores[metric], want)
	}
}
