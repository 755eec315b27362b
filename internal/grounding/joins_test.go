package grounding

import (
	"testing"

	"logictree/internal/chunk"
)

var lamp = NewSource([]chunk.Chunk{{ID: "c1", Kind: chunk.Own, Text: "The diode emits a beam at 860 nm. The prism reflects the beam inside the window. " +
	"The housing contains a battery. The titanium ring shakes the window. It draws 2 W. " +
	"To loosen the film, the controller drives the ring. In salt water, the seal does not swell. " +
	"Plates bolted to the hull resist barnacles. Few-layer graphene (FLG) coats the lens. 12 The FLG repels the larvae."}}, nil)

func TestCodeSettlesWhatIsOnlyRearranged(t *testing.T) {
	check(t, lamp, Scope{}, []trial{
		{"The diode emits a beam at 860 nm, and the prism reflects the beam inside the window.", Supported, "prism"},
		{"The titanium ring shakes the window; it draws 2 W.", Supported, "2 W"},
		{"The controller drives the ring to loosen the film.", Supported, "loosen"},
		{"The FLG repels the larvae.", Supported, "larvae"},
		// Each of these is copied too, and may say something else.
		{"The housing contains a battery, and the titanium ring.", Doubtful, "ring"},
		{"The diode emits a beam at 860 nm, and it draws 2 W.", Doubtful, "2 W"},
		{"The seal does not swell in salt water.", Doubtful, "swell"},
	})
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
