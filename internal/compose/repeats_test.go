package compose

import (
	"slices"
	"testing"

	"logictree/internal/draft"
	"logictree/internal/passage"
)

func TestAnOppositeIsNoEcho(t *testing.T) {
	for _, longer := range []string{"crosslink film not swell in warm water", "not film swell in warm water"} {
		if echoes("film swell in warm water", longer) {
			t.Errorf("%q is taken for the same", longer)
		}
	}
}

func TestAnEchoGoesAndABroaderSentenceStays(t *testing.T) {
	const (
		echo    = "The weights of the network are adjusted by minimizing a loss function."
		whole   = "During training, the weights of the network are adjusted by minimizing a loss function."
		broader = "The weights are adjusted."
	)
	for settled, want := range map[bool][]string{false: {whole, broader}, true: {echo, whole, broader}} {
		p := passage.Say("c1", echo, whole, broader)
		for i := range p.Lines {
			p.Lines[i].Status, p.Lines[i].Support = draft.Supported, []draft.Support{{Chunk: "c1", Quote: whole}}
		}
		c := composer{said: map[string]bool{}, Parts: Parts{
			Plan:  &passage.Plan{Passages: []passage.Passage{{ID: "p1", Kind: passage.Detail}}},
			Texts: map[string]passage.Text{"p1": {Paragraphs: []passage.Paragraph{p}, Settled: settled}},
		}}
		c.dropRepeats()
		var got []string
		for _, line := range c.Texts["p1"].Paragraphs[0].Lines {
			got = append(got, line.Text)
		}
		if !slices.Equal(got, want) {
			t.Errorf("settled %v: got %q", settled, got)
		}
	}
}
