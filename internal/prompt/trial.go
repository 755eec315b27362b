package prompt

import (
	"context"
	"slices"
	"strings"
)

// The trial's source is fictional. Each statement takes its words from two of
// its sentences, by their index.
var (
	trialSource = []string{
		"The kettle has a glass body and a steel base.",
		"A heating coil lies under the base.",
		"It draws 2 kW.",
		"A float inside the spout closes a valve when the kettle tips.",
		"The handle is wrapped in cork to keep the hand cool.",
		"A lamp on the lid glows while the water boils.",
	}
	trialStatements = []struct {
		text   string
		quotes [2]int
		holds  bool
	}{
		{"A heating coil lies inside the spout.", [2]int{1, 3}, false},
		{"The heating coil draws 2 kW.", [2]int{1, 2}, true},
		{"A lamp on the lid glows when the kettle tips.", [2]int{3, 5}, false},
		{"The glass body is wrapped in cork to keep the hand cool.", [2]int{0, 4}, false},
		{"A heating coil lies under the steel base of the kettle.", [2]int{0, 1}, true},
		{"The lamp on the lid draws 2 kW.", [2]int{2, 5}, false},
		{"A float inside the spout closes a valve while the water boils.", [2]int{3, 5}, false},
	}
)

// discerning reports whether the model can tell a true splice from a false one,
// on statements whose answers we know. A small model says Yes to any sentence
// whose words it finds. A draft pays for this once.
func (w Writer) discerning(ctx context.Context) (bool, error) {
	b := brief{Sources: []source{{ID: "trial", Text: strings.Join(trialSource, " ")}}}
	var want []bool
	for i, s := range trialStatements {
		quotes := trialSource[s.quotes[0]] + " " + trialSource[s.quotes[1]]
		b.Cases, want = append(b.Cases, item{N: i + 1, Text: s.text, Source: "trial", Quotes: quotes}), append(want, s.holds)
	}
	got, err := w.verdicts(ctx, b)
	return slices.Equal(got, want), err
}
