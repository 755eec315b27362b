package corpus_test

import (
	"errors"
	"slices"
	"testing"

	"logictree/internal/chunk"
	"logictree/internal/corpus"
)

func of(chunks ...chunk.Chunk) *corpus.Corpus {
	c := &corpus.Corpus{}
	c.Add(chunks, make([][]float32, len(chunks)))
	return c
}

func TestLengthFollowsTheSource(t *testing.T) {
	for _, c := range []struct{ own, cited, asked, want int }{
		{500, 0, 0, 4000}, {4000, 1000, 0, 15000}, {9000, 1000, 0, 24000}, {30000, 5000, 0, 30000}, {30000, 0, 1500, 1500},
	} {
		got := of(chunk.Chunk{Kind: chunk.Own, Tokens: c.own}, chunk.Chunk{Kind: chunk.Cited, Tokens: c.cited}).Length(c.asked)
		if got != c.want {
			t.Errorf("%+v gives %d", c, got)
		}
	}
}

func TestIntroductionFallsBackOnTheFirstSection(t *testing.T) {
	for third, want := range map[string][]string{"2. Introduction": {"c1", "c3"}, "Design": {"c1", "c2"}} {
		c := of(chunk.Chunk{Section: chunk.AbstractSection}, chunk.Chunk{Section: "Motivation"}, chunk.Chunk{Section: third})
		if got := corpus.IDs(c.Introduction()); !slices.Equal(got, want) {
			t.Errorf("with %q: %v, want %v", third, got, want)
		}
	}
}

func TestEnough(t *testing.T) {
	if corpus.Enough([]chunk.Chunk{{Section: chunk.AbstractSection, Tokens: 450}}) == nil {
		t.Error("an abstract alone is enough")
	}
	if err := corpus.Enough([]chunk.Chunk{{Section: "Design", Tokens: 450}}); err != nil {
		t.Error(err)
	}
	if err := corpus.Enough([]chunk.Chunk{{Tokens: 2_000_000}}); !errors.Is(err, corpus.ErrTooMuch) {
		t.Errorf("two million tokens give %v", err)
	}
}
