package grounding

import (
	"testing"

	"logictree/internal/chunk"
	"logictree/internal/draft"
)

var optics = NewSource([]chunk.Chunk{
	{ID: "light", Kind: chunk.Own, Text: "The sealed titanium housing contains two photodiodes. A beam splitter divides the light into a measuring beam and a reference beam. " +
		"The measuring beam passes through the window into the water. A measuring photodiode, set at 90 degrees to that beam, receives the scattered light."},
	{ID: "prism", Kind: chunk.Own, Text: "A prism directs the reference beam into the window. A reference photodiode receives the reflected beam. " +
		"The reference signal therefore depends on fouling and not on turbidity."},
	{ID: "coat", Kind: chunk.Own, Text: "The first layer bonds to the glass. The second layer repels algae. The inner tube carries the coolant. The outer tube shields the cable. " +
		"The supply valve opens at dawn. The return valve drains the tank."},
}, []draft.Term{{Name: "reference beam", Words: "reference beam"}, {Name: "measuring beam", Words: "measuring beam"}})

func TestSiblingsAreNotSwapped(t *testing.T) {
	for _, scope := range []Scope{{}, {Claim: true, Hints: []string{"light", "prism"}}} {
		check(t, optics, scope, []trial{
			{"wherein the reference beam passes through the window into water", Failed, `"measuring" here, not "reference"`},
			{"A prism directs the measuring beam into the window.", Failed, `"reference" here, not "measuring"`},
			{"The reference photodiode is set at 90 degrees to that beam, receiving a reflected beam.", Failed, `"measuring" here`},
			{"The second layer bonds to the glass.", Failed, `"first" here`},
			{"The outer tube carries the coolant.", Failed, `"inner" here`},
			{"The supply valve drains the tank.", Failed, `"return" here`},
			{"two photodiodes, set at 90 degrees to that beam", Failed, "only of the measuring photodiode"},

			{"wherein the measuring beam passes through the window into water", Supported, "measuring beam"},
			{"The light is divided into a reference beam and a measuring beam by a beam splitter.", Doubtful, "divides"},
			{"The reference beam is received by a reference photodiode.", Doubtful, "reflected beam"},
			{"Two photodiodes are contained in the sealed housing.", Doubtful, "titanium"},
		})
	}
}

func TestExcusesAreBounded(t *testing.T) {
	check(t, optics, Scope{Hints: []string{"prism"}}, []trial{
		{"The reference signal is compared to the measuring signal to correct for fouling.", Failed, `no "measuring signal"`},
		{"The reference signal and the output signal depend on fouling.", Failed, `no "output signal"`},
		{"The reference signal is compared and selected to correct for fouling.", Failed, "too much"},
		{"The reference signal varies with fouling and not with turbidity.", Doubtful, "depends"},
	})
}
