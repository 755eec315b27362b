package claims

import (
	"logictree/internal/proofread/grammar"
	"logictree/internal/prose"
)

// Step words a text that is known to be a step with its verb in -ing. Tidy
// cannot know that "pulses light source" starts with a verb.
func Step(text string) string {
	text = prose.Line(text)
	plain := prose.LowerFirst(text)
	ts := grammar.Tokenize(plain)
	first := ts.At(0)
	if first.Class != grammar.Open || first.Symbol || first.Gerund() || first.Participle() || ts.At(1).Verb() && ts.At(2).Is("that") && first.Plural() {
		return text
	}
	if verb := mainVerb(ts); first.Verb() && verb != 1 && verb != 2 || first.Plural() && verb <= 0 {
		return gerund(grammar.Singular(first.Text)) + plain[first.End:]
	}
	return text
}

// Acts reports whether a limitation is a step, or a clause that says what
// happens, as against a thing.
func Acts(text string) bool {
	tidied := Tidy(text)
	return tidied != "" && shapeOf(tidied) != element
}
