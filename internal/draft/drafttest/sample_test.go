package drafttest

import (
	"strings"
	"testing"
)

func TestSampleKeepsTheDraftsPromises(t *testing.T) {
	d, _ := Sample()
	texts := map[string]string{}
	for _, c := range d.Chunks {
		texts[c.ID] = c.Text
	}
	for s := range d.Sentences() {
		for _, support := range s.Support {
			if !strings.Contains(texts[support.Chunk], support.Quote) {
				t.Errorf("%q is not in chunk %s", support.Quote, support.Chunk)
			}
		}
	}
	for _, term := range d.Glossary {
		if !strings.Contains(texts[term.Chunk], term.Words) {
			t.Errorf("%q is not in chunk %s", term.Words, term.Chunk)
		}
	}
	for _, claim := range d.Claims {
		for _, limitation := range claim.Limitations {
			if !strings.Contains(claim.Text, limitation.Text) {
				t.Errorf("%q is not in claim %d", limitation.Text, claim.Number)
			}
		}
	}
}
