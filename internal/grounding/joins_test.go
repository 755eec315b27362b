package grounding

import (
	"testing"

	"logictree/internal/chunk"
)

var lamp = NewSource([]chunk.Chunk{{ID: "c1", Kind: chunk.Own, Text: "The diode emits a beam at 860 nm. The prism reflects the beam inside the window. " +
	"The housing contains a battery. The titanium ring shakes the window. It draws 2 W. " +
	"Plates bolted to the hull resist barnacles. Few-layer graphene (FLG) coats the lens. 12 The FLG repels the larvae."}}, nil)

func TestCodeSettlesWhatIsOnlyRearranged(t *testing.T) {
	check(t, lamp, Scope{}, []trial{
		{"The diode emits a beam at 860 nm, and the prism reflects the beam inside the window.", Supported, "prism"},
		{"The titanium ring shakes the window; it draws 2 W.", Supported, "2 W"},
		{"The FLG repels the larvae.", Supported, "larvae"},
		// Each of these is copied too, and may say something else.
		{"The housing contains a battery, and the titanium ring.", Doubtful, "ring"},
		{"The diode emits a beam at 860 nm, and it draws 2 W.", Doubtful, "2 W"},
	})
}

func TestARearrangementThatCouldMisleadIsLeftToTheJudge(t *testing.T) {
	for source, sentence := range map[string]string{
		"316 Stainless steel resists the acid bath.":                           "Stainless steel resists the acid bath.",
		"The wound heals on the 2nd day after surgery.":                        "The wound heals on the day after surgery.",
		"The lens focuses the beam onto a titanium foil. It melts within 2 s.": "The lens focuses the beam, and it melts within 2 s.",
		"At 900 K, the alloy melts. The ceramic coating remains solid.":        "At 900 K, the alloy melts, and the ceramic coating remains solid.",
	} {
		if v := NewSource([]chunk.Chunk{{ID: "c1", Kind: chunk.Own, Text: source}}, nil).Check(sentence, Scope{}); v.Outcome == Supported {
			t.Errorf("code alone supports %q", sentence)
		}
	}
}

func TestAStatementThatDrawsOnTwoSentencesIsSpliced(t *testing.T) {
	for sentence, want := range map[string]bool{
		"The diode emits a beam inside the window.":                                          true,
		"The housing contains a battery, and the titanium ring.":                             true,
		"The diode emits a beam at 860 nm, and it draws 2 W.":                                true,
		"The hull resist barnacles.":                                                         true,
		"The titanium ring draws 2 W.":                                                       false,
		"The beam is reflected by the prism inside the window.":                              false,
		"A beam at 860 nm is emitted by the diode, and the titanium ring shakes the window.": false,
	} {
		if v := lamp.Check(sentence, Scope{}); v.Outcome != Doubtful || v.Spliced != want {
			t.Errorf("%s: got %+v, want Spliced %v", sentence, v, want)
		}
	}
}
