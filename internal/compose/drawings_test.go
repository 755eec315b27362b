package compose

import (
	"testing"

	"logictree/internal/chunk"
	"logictree/internal/corpus"
)

func TestAPartKeepsTheCapitalsOfASymbol(t *testing.T) {
	c := composer{Parts: Parts{Corpus: &corpus.Corpus{English: true, Chunks: []chunk.Chunk{{Text: "A silicon substrate led to a Bragg mirror."}}}}}
	if got, want := c.asInSource("Si LED Substrate Bragg Mirror"), "Si LED substrate Bragg mirror"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOnlyAClauseAboutBothPartsJoinsThem(t *testing.T) {
	for between, want := range map[string]bool{
		" is bonded to the ":                          true,
		" drives and turns the ":                      true,
		" and the small particles are directed to a ": false,
		" lies near the ":                             false,
	} {
		if got := joined("The ", between); got != want {
			t.Errorf("%q: got %v", between, got)
		}
	}
}
