package token

import (
	"strings"
	"testing"
)

func TestKinds(t *testing.T) {
	letters := map[Kind]string{Filler: ".", Link: ">", Negator: "!", General: "g", Term: "T", Name: "N", Material: "M", Number: "#"}
	for text, want := range map[string]string{
		"The wiper may provide 5 µm of PTFE [3].": ".T.g#.M",
		"It doesn't bind IL-6 in ethanol.":        "..!TN#>M",
		"Covers cover a cover.":                   "gg.T",
		"A generator generates not only heat.":    ".Tg.gT",
	} {
		var got strings.Builder
		for _, token := range Read(text, false) {
			got.WriteString(letters[token.Kind])
		}
		if got.String() != want {
			t.Errorf("%q reads as %s, want %s", text, &got, want)
		}
	}
}

func TestRelations(t *testing.T) {
	for want, pairs := range map[string]string{
		"alike":     "Au/gold mice/mouse sterilised/sterilization washable/washed micro-channel/microchannels α/alpha raises/increase IDTs/IDT",
		"opposite":  "higher/lower unstable/stable before/after non-linear/linear inside/external increases/narrow thicker/reduced",
		"unrelated": "silicon/silicone sulfate/sulfite hydrophobic/hydrophilic CO/CO2 inform/form narrow/shorter wider/thinner",
	} {
		for pair := range strings.FieldsSeq(pairs) {
			first, second, _ := strings.Cut(pair, "/")
			a, b := &Read(first, false)[0], &Read(second, false)[0]
			if Alike(a, b) != (want == "alike") || Opposite(a, b) != (want == "opposite") {
				t.Errorf("%s: alike %v, opposite %v, want %s", pair, Alike(a, b), Opposite(a, b), want)
			}
		}
	}
}
