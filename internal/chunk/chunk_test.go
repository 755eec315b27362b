package chunk_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"logictree/internal/chunk"
	"logictree/internal/paper"
	"logictree/internal/prose"
)

func numbered(n int) string {
	sentences := make([]string, n)
	for i := range sentences {
		sentences[i] = fmt.Sprintf("Valve number %d opens onto the common manifold.", i)
	}
	return strings.Join(sentences, " ")
}

func TestSplitCutsLongParagraphsAndLosesNothing(t *testing.T) {
	for name, text := range map[string]string{
		"sentences":    numbered(200),
		"one sentence": strings.Repeat("valve and ", 900) + "end",
		"one word":     strings.Repeat("窗口", 2000),
	} {
		pieces := chunk.Split(paper.Paper{Sections: []paper.Section{{Paragraphs: []string{text}}}}, 0)
		var whole strings.Builder
		for _, p := range pieces {
			if n := prose.Tokens(p.Text); n > chunk.MaxTokens || n != p.Tokens {
				t.Errorf("%s: a piece has %d tokens, and says %d", name, n, p.Tokens)
			}
			if name == "sentences" && !strings.HasSuffix(p.Text, "manifold.") {
				t.Errorf("a piece ends within a sentence: %q", p.Text)
			}
			whole.WriteString(p.Text)
		}
		if strings.ReplaceAll(whole.String(), " ", "") != strings.ReplaceAll(text, " ", "") {
			t.Errorf("%s: the pieces are not the paragraph", name)
		}
	}
}

func TestPagesSurviveCuttingAndMerging(t *testing.T) {
	long := numbered(100)
	turn := strings.Index(long, "Valve number 70")
	pieces := chunk.Split(paper.Paper{Sections: []paper.Section{{
		Paragraphs: []string{long, "The last words."}, Pages: []int{3, 5},
		Turns: []paper.Turn{{Paragraph: 0, Offset: turn, Page: 4}},
	}}}, 0)
	chunks := chunk.Merge(pieces, slices.Repeat([][]float32{{1}}, len(pieces)), chunk.Rule{Similarity: 0.8})
	for words, want := range map[string]int{"number 1 ": 3, "number 69 ": 3, "number 70 ": 4, "number 99 ": 4, "last words": 5} {
		c := chunks[slices.IndexFunc(chunks, func(c chunk.Chunk) bool { return strings.Contains(c.Text, words) })]
		if got := c.PageAt(strings.Index(c.Text, words)); got != want {
			t.Errorf("%q is on page %d, want %d", words, got, want)
		}
	}
}

func TestLongTablesRepeatTheirHeader(t *testing.T) {
	rows := [][]string{{"Run", "Flow"}}
	for i := range 300 {
		rows = append(rows, []string{fmt.Sprint(i), "4.5"})
	}
	pieces := chunk.Split(paper.Paper{Sections: []paper.Section{{Exhibits: []paper.Exhibit{{Kind: paper.Table, Text: "Flows.", Rows: rows}}}}}, 0)
	got := rows[:1:1]
	for _, p := range pieces {
		if !slices.Equal(p.Rows[0], rows[0]) || p.Tokens > chunk.MaxTokens {
			t.Errorf("a part starts with %v and has %d tokens", p.Rows[0], p.Tokens)
		}
		got = append(got, p.Rows[1:]...)
	}
	if len(pieces) < 2 || !slices.EqualFunc(got, rows, slices.Equal) {
		t.Errorf("%d parts hold %d of %d rows", len(pieces), len(got), len(rows))
	}
}

func TestMerge(t *testing.T) {
	piece := func(section, text string, tokens int) chunk.Chunk {
		return chunk.Chunk{Section: section, Text: text, Tokens: tokens}
	}
	pieces := []chunk.Chunk{piece("A", "a", 50), piece("A", "b", 50), piece("A", "c", 50), piece("A", "d", 500), piece("B", "e", 50), piece("B", "f", 5)}
	vectors := [][]float32{{1, 0}, {0.8, 0.6}, {0, 1}, {0, 1}, {0, 1}, {1, 0}}
	for _, c := range []struct {
		rule chunk.Rule
		want []string
	}{
		{chunk.Rule{Similarity: 0.8}, []string{"ab", "c", "d", "e", "f"}},
		{chunk.Rule{Similarity: 0.5, Scraps: true}, []string{"abc", "d", "ef"}},
	} {
		var got []string
		for _, merged := range chunk.Merge(pieces, vectors, c.rule) {
			got = append(got, strings.ReplaceAll(merged.Text, "\n\n", ""))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%+v gives %q, want %q", c.rule, got, c.want)
		}
	}
	if got := chunk.MedianSimilarity(pieces, vectors); got < 0.79 || got > 0.81 {
		t.Errorf("the median is %v, want 0.8", got)
	}
}

func TestMergeKeepsOtherPeoplesWorkApart(t *testing.T) {
	const (
		theirs = "One approach injects a tracer near the tumour [3]. Another scans the node with microwaves [4]."
		ours   = "Here we report a needle that holds a strip of litmus paper."
		more   = "The strip changes its colour within thirty seconds of contact."
	)
	var pieces []chunk.Chunk
	var vectors [][]float32
	for _, text := range []string{theirs, theirs, ours, more, theirs} {
		pieces, vectors = append(pieces, chunk.Chunk{Section: "Introduction", Text: text, Tokens: 50}), append(vectors, []float32{1})
	}
	var got []string
	for _, c := range chunk.Merge(pieces, vectors, chunk.Rule{Similarity: 0.5, Apart: true}) {
		got = append(got, string(c.Kinds()[0])+": "+prose.Line(c.Text))
	}
	want := []string{"cited: " + theirs + " " + theirs, "own: " + ours + " " + more, "cited: " + theirs}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAParagraphThatTurnsToTheAuthorsWorkIsCutThere(t *testing.T) {
	const (
		theirs = "One approach injects a tracer near the tumour [3]. Another scans the node with microwaves [4]. Neither gives an answer during surgery."
		ours   = "Here we report a needle that holds a strip of litmus paper. The strip changes its colour within thirty seconds of contact with the node."
	)
	for _, c := range []struct {
		section, text string
		want          []string
	}{
		{"Introduction", theirs + " " + ours, []string{"cited: " + theirs, "own: " + ours}},
		{"Introduction", ours + " " + theirs, []string{"own: " + ours + " " + theirs}},
		{"Methods", theirs + " " + ours, []string{"own: " + theirs + " " + ours}},
	} {
		var got []string
		for _, piece := range chunk.Handover([]chunk.Chunk{{Section: c.section, Text: c.text, Tokens: prose.Tokens(c.text)}}) {
			got = append(got, string(piece.Kinds()[0])+": "+piece.Text)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
	later := []chunk.Chunk{{Section: "Introduction", Text: ours}, {Section: "Introduction", Text: theirs + " " + ours, Tokens: 60}}
	if got := chunk.Handover(later); len(got) != 2 {
		t.Errorf("a paragraph after the first of the authors' was cut: %+v", got)
	}
}

func TestKinds(t *testing.T) {
	own, cited := []chunk.Kind{chunk.Own}, []chunk.Kind{chunk.Cited}
	for _, c := range []struct {
		section, text string
		want          []chunk.Kind
		experiment    bool
	}{
		{"1 Introduction", "Wipers sweep the window at fixed intervals [2]. Copper shutters slow the growth [3].", cited, false},
		{"1 Introduction", "Wipers scratch the window [2]. Here we present a sensor that cleans itself.", own, false},
		{"1 Introduction", "The window of a sensor is coated by algae within a few weeks.", []chunk.Kind{chunk.Cited, chunk.Own}, false},
		{"2.1 Background subtraction", "An amplifier subtracts the dark current from the signal.", own, false},
		{"2 Background and related work", "Wipers sweep the window at fixed intervals [2].", cited, false},
		{"Design", "The ring is bonded to the dry face of the window.", own, false},
		{"Results > Drift", "The error stayed within 2.1% for all of the 90 days.", own, true},
		{"Results and discussion > Conclusion", "The sensor keeps its window clean with little energy.", own, false},
		{"Outlook", "In future work, we plan to add an ultraviolet diode to the housing.", []chunk.Kind{chunk.Proposed}, false},
		{"Acknowledgements", "We thank the river authority for the use of its mooring.", []chunk.Kind{chunk.Other}, false},
	} {
		ch := chunk.Chunk{Section: c.section, Text: c.text}
		got := ch.Kinds()
		if ch.Classify(got[0]); !slices.Equal(got, c.want) || ch.Experiment != c.experiment {
			t.Errorf("%q: kinds %v and experiment %v, want %v and %v", c.text, got, ch.Experiment, c.want, c.experiment)
		}
	}
}
