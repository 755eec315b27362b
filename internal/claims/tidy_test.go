package claims

import (
	"strings"
	"testing"
)

func TestTidy(t *testing.T) {
	for text, want := range map[string]string{
		"a wiper that sweeps the window;":                                            "a wiper that sweeps the window",
		"(b) receiving a signal; and":                                                "receiving a signal",
		"light source configured to emit light":                                      "a light source configured to emit light",
		"optical filters in a housing":                                               "optical filters in a housing",
		"a 25 mm in diameter and 2 mm thick window serves as the end":                "wherein a 25 mm in diameter and 2 mm thick window serves as the end",
		"a rod 2 mm in diameter extends through the lid":                             "wherein a rod 2 mm in diameter extends through the lid",
		"a rod with two ends in the lid":                                             "a rod with two ends in the lid",
		"Si wafers are bonded to the lid.":                                           "wherein Si wafers are bonded to the lid",
		"at least one lens":                                                          "at least one lens",
		"The wiper sweeps the window every 10 minutes.":                              "wherein the wiper sweeps the window every 10 minutes",
		"the inner coating resists corrosion":                                        "wherein the inner coating resists corrosion",
		"each of the readings lasts 5 ms":                                            "wherein each of the readings lasts 5 ms",
		"2. The method of claim 1, wherein the gap is 1.5 mm.":                       "wherein the gap is 1.5 mm",
		"The sensor according to claim 3, further comprising a fan":                  "a fan",
		"wherein the method further comprises drying the film":                       "drying the film",
		"d.) automatically deploy the model":                                         "automatically deploying the model",
		"apply, with a laser, a pulse":                                               "applying, with a laser, a pulse",
		"the peptide comprises SEQ ID. NO. 3":                                        "wherein the peptide comprises SEQ ID. NO. 3",
		"the A:B ratio is 2":                                                         "wherein the A:B ratio is 2",
		"when a buffer is full, caching data":                                        "when a buffer is full, caching data",
		"Measure the turbidity":                                                      "measuring the turbidity",
		"To remove noise, we averaged ten readings.":                                 "averaging ten readings to remove noise",
		"However, the cells were washed (three times) [12].":                         "wherein the cells are washed",
		"The model achieved an accuracy of 95%.":                                     "wherein the model achieves an accuracy of 95%",
		"The sources may be LEDs.":                                                   "wherein the sources are LEDs",
		"A metal, such as gold or silver, is plated on the tip.":                     "wherein a metal is plated on the tip",
		"a solvent, e.g., ethanol":                                                   "a solvent",
		"a convolutional neural network (CNN) of poly(A) reads":                      "a convolutional neural network (CNN) of poly(A) reads",
		"a wiper. It is made of rubber.":                                             "a wiper, wherein the wiper is made of rubber",
		"The lid is flat. This lid has a hole.":                                      "wherein the lid is flat, and wherein the lid has a hole",
		"Raman spectra are recorded":                                                 "wherein Raman spectra are recorded",
		"pH is held at 7":                                                            "wherein pH is held at 7",
		"for each pixel, determining whether a value is high":                        "for each pixel, determining whether a value is high",
		"no moving part passes through the housing":                                  "wherein no moving part passes through the housing",
		"Samples, taken weekly, ranged from 4 to 9 NTU.":                             "wherein samples, taken weekly, range from 4 to 9 NTU",
		"We weighed the film and found a loss.":                                      "weighing the film",
		"a method for wiping a window":                                               "wiping a window",
		"A gold coated electrode on a substrate.":                                    "a gold coated electrode on a substrate",
		"Light source configured to emit light.":                                     "a light source configured to emit light",
		"photodiodes sensitive to red light":                                         "photodiodes sensitive to red light",
		"Eluting zinc isotopes from the column with a solution of acetone in water.": "eluting zinc isotopes from the column with a solution of acetone in water",
		"program instructions to receive a set of labels associated with traits":     "program instructions to receive a set of labels associated with traits",
		"identify valid samples in the image":                                        "identifying valid samples in the image",
		"a chip, which reads a signal, stores a value, and sends it":                 "a chip, which reads a signal, stores a value, and sends it",

		"Even though it is easy, no solution exists.":             "",
		"A scanner, which is small, can be moved.":                "",
		"A phylogenetic analysis indicates that X is in a group.": "",
		"optical sensors left in rivers drift as a biofilm grows": "",
		"Treatment of cells rapidly abolished tumor growth.":      "",
		"Timed wiper | 6.8 | 11.9":                                "",
		"Spots that are present in extracts are isolated.":        "",
		"We observed a rapid loss.":                               "",
		"It works well.":                                          "",
		"as in claim 4":                                           "",
		"What limits the accuracy?":                               "",
		" ... ":                                                   "",
		strings.Repeat("a b ", 999):                               "",
	} {
		if got := Tidy(text); got != want {
			t.Errorf("Tidy(%.60q) = %q, want %q", text, got, want)
		}
		if again := Tidy(want); again != want {
			t.Errorf("Tidy changes its own %q to %q", want, again)
		}
	}
}

func TestArticle(t *testing.T) {
	for _, want := range []string{
		"an anode", "a unit", "an unused port", "an hour", "an LED", "a CNN", "a UV lamp", "an mRNA", "an X-ray",
		"an 860 nm laser", "a one-way valve", "a sensor", "a user", "an ultrasonic horn", "an upper plate",
	} {
		_, words, _ := strings.Cut(want, " ")
		if got := article(words) + " " + words; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestGerund(t *testing.T) {
	for base, want := range map[string]string{
		"measure": "measuring", "stir": "stirring", "sweep": "sweeping", "transmit": "transmitting",
		"limit": "limiting", "mix": "mixing", "filter": "filtering", "see": "seeing", "dry": "drying",
	} {
		if got := gerund(base); got != want {
			t.Errorf("gerund(%q) = %q, want %q", base, got, want)
		}
	}
}
