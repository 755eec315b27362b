package claims

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"logictree/internal/draft"
)

var usual = Limits{Independent: 3, Total: 20}

func limitation(text string) draft.Limitation {
	return draft.Limitation{Sentence: draft.Sentence{Text: text}}
}

func propose(category draft.Category, subject string, limitations []string, fallbacks ...string) Proposal {
	p := Proposal{Category: category, Subject: subject}
	for _, text := range limitations {
		p.Limitations = append(p.Limitations, limitation(text))
	}
	for _, text := range fallbacks {
		p.Fallbacks = append(p.Fallbacks, Fallback{Limitation: limitation(text)})
	}
	return p
}

func listing(set []draft.Claim) string {
	var out strings.Builder
	for _, claim := range set {
		fmt.Fprintf(&out, "\n%d. %s", claim.Number, claim.Text)
	}
	return out.String()
}

func sensor() []Proposal {
	return []Proposal{
		propose(draft.System, "Self-Cleaning Turbidity Sensor", []string{
			"1. The sensor comprises a housing and an optical window.",
			"The wiper sweeps the window every 10 minutes.",
			"The photodiodes were mounted in a housing (Fig. 2).",
			"The accuracy of the sensor is 95%.",
			"the wiper sweeps the window every 10 minutes",
		},
			"2. The sensor of claim 1, wherein the wiper is made of silicone rubber.",
			"further comprising a motor that drives a wiper",
			"the motor is a stepper motor (e.g., NEMA 17)",
			"a wiper having two blades",
			"a wiper",
			"wherein the wiper sweeps the window",
			"Calibrating the photodiodes against formazin standards.",
		),
		propose(draft.Method, "A method for measuring turbidity, comprising:", []string{
			"The wiper sweeps the window.",
			"The samples were filtered through the membrane.",
		}, "To remove noise, we averaged ten readings.", "each of the readings lasts 5 ms", "a reference photodiode"),
		propose(draft.Medium, "measuring turbidity", []string{
			"receiving, by a processor, a signal; and",
			"Compute an estimate from a signal",
		}, "storing the estimate in the database"),
	}
}

func TestBuild(t *testing.T) {
	want := `
1. A self-cleaning turbidity sensor comprising:
a housing and an optical window;
a wiper that sweeps the window every 10 minutes; and
photodiodes mounted in the housing,
wherein an accuracy of the sensor is 95%.
2. The self-cleaning turbidity sensor of claim 1, wherein the wiper is made of silicone rubber.
3. The self-cleaning turbidity sensor of claim 1, further comprising a motor that drives the wiper.
4. The self-cleaning turbidity sensor of claim 3, wherein the motor is a stepper motor.
5. The self-cleaning turbidity sensor of claim 1, wherein the wiper has two blades.
6. The self-cleaning turbidity sensor of claim 1, wherein the self-cleaning turbidity sensor is configured for calibrating the photodiodes against formazin standards.
7. A method of measuring turbidity, comprising:
sweeping, by a wiper, a window; and
filtering samples through a membrane.
8. The method of claim 7, further comprising averaging ten readings to remove noise.
9. The method of claim 8, wherein each of the readings lasts 5 ms.
10. The method of claim 7, further comprising providing a reference photodiode.
11. ` + mediumPreamble + ` comprising:
receiving, by the processor, a signal; and
computing an estimate from the signal.
12. The non-transitory computer-readable medium of claim 11, wherein the operations further comprise storing the estimate in a database.`
	set := Build(sensor(), usual)
	if diff := cmp.Diff(want, listing(set)); diff != "" {
		t.Error(diff)
	}
	wellFormed(t, set, usual)
}

func TestPreamble(t *testing.T) {
	for _, c := range []struct {
		category      draft.Category
		subject, want string
	}{
		{draft.System, "Laser Based Wafer Scanner (LWS)", "A laser-based wafer scanner (LWS)"},
		{draft.System, "a scanner based on lasers", "A scanner based on lasers"},
		{draft.System, "the optical sensor", "An optical sensor"},
		{draft.System, "a novel apparatus for inspecting the wafers", "An apparatus for inspecting wafers"},
		{draft.System, "a system to detect fouling", "A system for detecting fouling"},
		{draft.System, "turbidity measurement", "A system for turbidity measurement"},
		{draft.System, "no moving part", "A system"},
		{draft.Method, "method, medium or use", "A method"},
		{draft.System, "", "A system"},
		{draft.Method, "A turbidity measurement method", "A method for turbidity measurement"},
		{draft.Method, "The sensor is cheap.", "A method"},
		{draft.Composition, "nanoparticles", "A composition based on nanoparticles"},
		{draft.Use, "use of a compound for treating cancer", "A use of a compound for treating cancer"},
		{draft.Use, "treating cancer", "A method of treating cancer"},
	} {
		if got := preamble(c.category, c.subject); got != c.want {
			t.Errorf("preamble(%s, %q) = %q, want %q", c.category, c.subject, got, c.want)
		}
	}
}

func TestFirstClaimGetsTheLargerShare(t *testing.T) {
	var fallbacks []string
	for i := range 30 {
		fallbacks = append(fallbacks, fmt.Sprintf("the gap is %d mm", i+1))
	}
	var proposals []Proposal
	for _, subject := range []string{"a valve", "a pump", "a pipe", "a tank"} {
		proposals = append(proposals, propose(draft.System, subject, []string{"a gap"}, fallbacks...))
	}
	var starts []int
	set := Build(proposals, usual)
	for _, claim := range set {
		if claim.Parent == 0 {
			starts = append(starts, claim.Number)
		}
	}
	if len(set) != 20 || !slices.Equal(starts, []int{1, 11, 16}) || !strings.HasSuffix(set[19].Text, "is 4 mm.") {
		t.Error(listing(set))
	}
}

func TestWithinChoosesTheParentAndEvidenceIsKept(t *testing.T) {
	p := propose(draft.System, "a sensor", []string{"a wiper"}, "the wiper is elastic", "The wiper is made of silicone.")
	p.Fallbacks[0].Limitation.Node = "1.1"
	p.Fallbacks[1].Within = "1.1"
	want := draft.Limitation{Node: "1.1.1", Sentence: draft.Sentence{
		Text: "The wiper is made of silicone.", Status: draft.Unverified, Note: "why", Support: []draft.Support{{Chunk: "c1", Quote: "silicone"}},
	}}
	p.Fallbacks[1].Limitation = want
	want.Text = "the wiper is made of silicone"

	last := Build([]Proposal{p}, usual)[2]
	if diff := cmp.Diff([]draft.Limitation{want}, last.Limitations); diff != "" || last.Parent != 2 {
		t.Errorf("parent %d\n%s", last.Parent, diff)
	}
}

func TestFallbacksGoWhereTheirSubjectHasBasis(t *testing.T) {
	fallbacks := []string{
		"the needle has a bore of 1 mm", "the syringe contains 100 µl of saline", "a syringe is made of glass",
		"the paper comprises a test strip", "the patient is a child",
	}
	proposals := []Proposal{
		propose(draft.System, "a device", []string{"a needle", "a paper in the needle"}, fallbacks...),
		propose(draft.Method, "testing a node", []string{"inserting a needle that holds a paper"}, fallbacks...),
	}
	for _, p := range proposals {
		p.Fallbacks[0].Limitation.Node, p.Fallbacks[3].Within = "1.1", "1.1"
	}
	want := `
1. A device comprising:
a needle; and
a paper in the needle.
2. The device of claim 1, wherein the needle has a bore of 1 mm.
3. The device of claim 1, further comprising a syringe, wherein the syringe contains 100 µl of saline.
4. The device of claim 3, wherein the syringe is made of glass.
5. The device of claim 1, wherein the paper comprises a test strip.
6. The device of claim 1, wherein a patient is a child.
7. A method of testing a node, comprising inserting a needle that holds a paper.
8. The method of claim 7, wherein the needle has a bore of 1 mm.
9. The method of claim 7, wherein the paper comprises a test strip.`
	if diff := cmp.Diff(want, listing(Build(proposals, usual))); diff != "" {
		t.Error(diff)
	}
}

func TestNoArticleBeforeAPlural(t *testing.T) {
	for text, want := range map[string]string{
		"wherein the acoustic forces change slowly": "wherein acoustic forces change slowly",
		"testing the AB1 and CD2 promoters":         "testing AB1 and CD2 promoters",
		"ranking the top 15 genes":                  "ranking top 15 genes",
		"testing the communications module":         "testing a communications module",
		"rubbing the LNs":                           "rubbing LNs",
		"joining the lid and screws":                "joining a lid and screws",
	} {
		if got := newContext("").repair(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNoPartIsIntroducedTwice(t *testing.T) {
	known := newContext("A sensor comprising an infrared diode that emits at 860 nm, and a lid")
	for text, want := range map[string]string{
		"wherein an infrared diode emitting at 860 nm is used as a source": "wherein the infrared diode emitting at 860 nm is used as a source",
		"wherein a lid mounted on the sensor is flat":                      "wherein the lid mounted on the sensor is flat",
		"wherein a lid spring is flat":                                     "wherein a lid spring is flat",
		"wherein a lid coating is flat":                                    "wherein a lid coating is flat",
		"wherein a lid opening in the sensor is flat":                      "wherein a lid opening in the sensor is flat",
	} {
		if got := known.repair(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
