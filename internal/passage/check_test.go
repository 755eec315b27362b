package passage_test

import (
	"slices"
	"testing"

	"logictree/internal/corpus/corpustest"
	"logictree/internal/draft"
	"logictree/internal/grounding"
	"logictree/internal/passage"
)

func checker(kind passage.Kind) passage.Checker {
	c := corpustest.Sample()
	return passage.Checker{Corpus: c, Source: grounding.NewSource(c.Chunks, nil), Passage: passage.Passage{Kind: kind}, Voice: true}
}

func statuses(text passage.Text) []string {
	var found []string
	for _, line := range text.Paragraphs[0].Lines {
		found = append(found, string(line.Status)+": "+line.Text)
	}
	return found
}

func TestAFailedSentenceIsRewrittenOnce(t *testing.T) {
	c := checker(passage.Detail)
	text := passage.Text{Paragraphs: []passage.Paragraph{c.Check(passage.Say("c3",
		"The motor turns the rotor at 900 rpm (Fig. 2). The rotor has a diameter of 45 mm.",
		"The seal holds a ferrofluid in a gap of 5 mm.", "A gyroscope steadies the pump.", "The ferrofluid does not block dust."))}}
	if n := len(text.Faulty()); n != 4 {
		t.Fatalf("%d faulty lines, want 4", n)
	}
	c.Replace(&text, map[int]string{0: "The rotor has a diameter of 40 mm.", 1: "The gap is 7 µm.", 2: ""})
	for _, line := range text.Doubtful() {
		line.Judge(true)
	}
	want := []string{
		"supported: The motor turns the rotor at 900 rpm.",
		"supported: The rotor has a diameter of 40 mm.",
		"unverified: The seal holds a ferrofluid in a gap of 5 mm.",
		"unverified: The ferrofluid does not block dust.",
	}
	if got := statuses(text); !slices.Equal(got, want) || len(text.Faulty()) > 0 {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestASentenceThatBreaksOffIsDropped(t *testing.T) {
	for sentence, kept := range map[string]bool{
		"The motor turns the rotor (e.g.":    false,
		"The motor turns the rotor, i.e. of": false,
		"The motor turns the rotor and the":  false,
		"The motor turns the rotor (fast).":  true,
		"The motor turns the rotor A.":       true,
		"The motor has a gain in (0, 1].":    true,
	} {
		if p := checker(passage.Detail).Check(passage.Say("c3", sentence)); len(p.Lines) > 0 != kept {
			t.Errorf("%q gives %+v", sentence, p.Lines)
		}
	}
}

func TestAFaultOfWordOrderMayBeArguedAndAWrongNumberMayNot(t *testing.T) {
	c := checker(passage.Detail)
	c.Corpus.Chunks[2].Text = "The rotor and the shaft turn at 900 rpm and 300 rpm, respectively."
	c.Source = grounding.NewSource(c.Corpus.Chunks, nil)
	for _, agrees := range []bool{true, false} {
		text := passage.Text{Paragraphs: []passage.Paragraph{c.Check(passage.Say("c3", "The shaft turns at 300 rpm.", "The shaft turns at 500 rpm."))}}
		doubtful := text.Doubtful()
		if len(doubtful) != 1 || len(doubtful[0].Doubts) == 0 || len(text.Faulty()) != 1 {
			t.Fatalf("got %+v", text)
		}
		doubtful[0].Judge(agrees)
		if line := doubtful[0]; (line.Status == draft.Supported) != agrees || (len(line.Faults) == 0) != agrees {
			t.Errorf("after %v: %+v", agrees, line)
		}
	}
}

func TestOnlyADoubtfulLineReachesTheJudge(t *testing.T) {
	text := passage.Text{Paragraphs: []passage.Paragraph{checker(passage.Detail).Check(passage.Say("c3",
		"The rotor, which the motor turns at 900 rpm, is made of alumina.", "The rotor is made of zirconia."))}}
	doubtful := text.Doubtful()
	if len(doubtful) != 1 || doubtful[0].Status != draft.Unverified {
		t.Fatalf("doubtful: %+v", doubtful)
	}
	doubtful[0].Judge(true)
	if lines := text.Paragraphs[0].Lines; lines[0].Status != draft.Supported || lines[1].Status != draft.Unverified {
		t.Errorf("got %q", statuses(text))
	}
}

func TestCitedWorkSupportsOnlyTheBackground(t *testing.T) {
	for kind, want := range map[passage.Kind]draft.Status{passage.Background: draft.Supported, passage.Detail: draft.Unverified, passage.Claims: draft.Unverified} {
		if got := checker(kind).Check(passage.Say("c2", "Earlier pumps use rubber gaskets that wear quickly.")).Lines[0]; got.Status != want || got.Doubtful {
			t.Errorf("%s: %+v, want %s", kind, got, want)
		}
	}
}

func TestTheBackgroundDoesNotDiscloseTheInvention(t *testing.T) {
	p := checker(passage.Background).Check(passage.Say("c2", "Earlier pumps use rubber gaskets that wear quickly.", "The motor turns the rotor at 900 rpm."))
	if len(p.Lines) != 1 || p.Lines[0].Support[0].Chunk != "c2" {
		t.Errorf("got %+v", p.Lines)
	}
}

func TestMissedFindsSentencesLeftOutOfACitedChunk(t *testing.T) {
	c := checker(passage.Detail)
	const rest = "A ceramic bushing of 8 mm bore guides the lower end of the spindle. Six radial grooves in the bushing carry coolant toward a brass outlet fitting."
	c.Corpus.Chunks[2].Text += " " + rest
	c.Passage.Chunks = []string{"c3", "c4", "c5"}
	text := passage.Text{Paragraphs: []passage.Paragraph{c.Check(passage.Say("c3",
		"The rotor is made of alumina and has a diameter of 40 mm. A shaft connects the rotor to the motor. The motor turns the rotor at 900 rpm."))}}
	// The equation, c4, is carried over by code.
	if missed := passage.Missed(c.Corpus, c.Passage, text); len(missed) != 2 || missed[0].Text != rest || missed[1].Text != c.Corpus.Chunks[4].Text {
		t.Errorf("missed %+v", missed)
	}
}

func TestACondensedPassageIsOwedWhatIsLeftOfItsLength(t *testing.T) {
	c := checker(passage.Detail)
	c.Corpus.Chunks[4].Tokens = 400
	const said = "The motor turns the rotor at 900 rpm." // 10 tokens
	text := passage.Text{Paragraphs: []passage.Paragraph{c.Check(passage.Say("c3", said, said))}}
	for _, tt := range []struct {
		name           string
		length, tokens int
		later          []string
		chunks, want   int
	}{
		{"room for all", 4000, 60, nil, 1, 400},
		{"room for some", 200, 110, nil, 1, 100},
		{"no room", 200, 60, nil, 0, 0},
		{"a revision's", 200, 60, []string{"c5"}, 1, 400},
	} {
		p := passage.Passage{Kind: passage.Detail, Chunks: []string{"c5"}, Later: tt.later, Tokens: tt.tokens}
		if rest := passage.Owed(c.Corpus, tt.length, p, text); len(rest.Chunks) != tt.chunks || rest.Tokens != tt.want {
			t.Errorf("%s: %d chunks in %d tokens, want %d in %d", tt.name, len(rest.Chunks), rest.Tokens, tt.chunks, tt.want)
		}
	}
}

func TestMendingRaisesNoDoubt(t *testing.T) {
	const sentence = "The rotor is balanced by the most routine procedure."
	c := checker(passage.Detail)
	c.Corpus.Chunks[2].Text += " " + sentence
	c.Source = grounding.NewSource(c.Corpus.Chunks, nil)
	got := statuses(passage.Text{Paragraphs: []passage.Paragraph{c.Check(passage.Say("c3", sentence))}})
	if want := []string{"supported: The rotor is balanced by the most regular procedure."}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
