package claims

import (
	"slices"
	"strings"

	"logictree/internal/proofread/grammar"
)

// shape is the grammatical form of a tidied limitation.
type shape int

const (
	element shape = iota // "a wiper that sweeps the window"
	step                 // "sweeping the window"
	clause               // "wherein the wiper sweeps the window"
)

const wherein = "wherein "

func shapeOf(text string) shape {
	if strings.HasPrefix(text, wherein) {
		return clause
	}
	ts := grammar.Tokenize(text)
	i := afterOpener(ts)
	for ts.At(i).Adverb() {
		i++
	}
	if t := ts.At(i); t.Gerund() && t.Class != grammar.Linking && (i > 0 || grammar.Base(t.Text) != "" || ts.At(i+1).Class != grammar.Open && !t.Is("housing", "casing")) {
		return step
	}
	return element
}

// afterOpener returns the place after an opening such as "for each pixel,", or 0.
func afterOpener(ts grammar.Tokens) int {
	first := ts.At(0)
	if first.Class != grammar.Preposition && first.Class != grammar.Subordinate && !first.Is("given", "following", "compared") || ts.At(1).Is("least") {
		return 0
	}
	comma := slices.IndexFunc(ts, func(t grammar.Token) bool { return t.Is(",") })
	if next := ts.At(comma + 1); first.Is("using") && !next.Gerund() && !next.Is("the", "a", "an", "we") {
		return 0 // a step that lists what it uses
	}
	return comma + 1
}

// alwaysVerbs are never a noun, an adjective or a passive.
var alwaysVerbs = []string{"occur", "occurs", "showed", "resulted", "remained", "ranged", "consisted", "occurred", "appeared", "stayed", "tended", "differed"}

// mainVerb returns the place of the verb that makes ts a clause, or -1.
func mainVerb(ts grammar.Tokens) int {
	start := afterOpener(ts)
	first := ts.At(start)
	definite := first.Is("the", "said", "each", "this", "these", "no")
	// In a step, only a word that is always a verb makes a clause.
	gerund := first.Gerund() || first.Adverb() && ts.At(start+1).Gerund()
	likely, relative := -1, false
	for i := start + 1; i < len(ts); i++ {
		t, before := ts[i], ts[i-1]
		if before.Adverb() {
			before = ts.At(i - 2)
		}
		afterNoun := before.Class == grammar.Open || before.Class == grammar.Number || before.Class == grammar.Pronoun ||
			before.Is(")", "%", "each", "thereof")
		switch {
		case t.Is("that", "which") && definite && likely < 0:
			relative = true
		case t.Class == grammar.Subordinate, t.Is(";", ":") && ts.At(i+1).Start > t.End, t.Class == grammar.Linking && !definite:
			return likely
		case t.Class == grammar.Finite && (afterNoun || before.Is(",") && likely < 0 && !relative):
			return i
		case !gerund && !relative && likely < 0 && (t.Is(alwaysVerbs...) && (afterNoun || before.Is(",")) ||
			before.Is(",") && t.Is("range", "ranges", "result", "results") && ts.At(i+1).Is("from", "in")):
			return i
		case !afterNoun || gerund || ts.At(likely).Verb():
		case certainVerb(ts, i, before):
			return i
		case likely < 0 && likelyVerb(ts, i, before, definite):
			likely = i
		}
	}
	return likely
}

// certainVerb reports whether the word at i has a verb's ending and an object.
func certainVerb(ts grammar.Tokens, i int, before grammar.Token) bool {
	t, next := ts[i], ts.At(i+1)
	if next.Class != grammar.Determiner || next.Is("each", "such", "both", "all") && !t.Verb() {
		return false
	}
	return t.Plural() || t.Verb() && before.Plural() || t.Class == grammar.Open && t.Participle() && !t.Is("named", "called", "termed", "given")
}

func likelyVerb(ts grammar.Tokens, i int, before grammar.Token, definite bool) bool {
	t, next := ts[i], ts.At(i+1)
	switch {
	case next.Is("of", ",", "and", "or", "for") || next.Class == grammar.Finite || next.Class == grammar.Linking || next.Class == grammar.Subordinate:
		return false
	case before.Ends("ic", "ous") && !before.Is("logic", "fabric", "plastic", "ceramic", "traffic", "metric", "dielectric", "optic", "antibiotic"):
		return false // "the acoustic forces"
	case t.Verb() && !t.Plural():
		return before.Plural() && (definite || next.Class == grammar.Open)
	case t.Participle():
		return t.Class == grammar.Open && (next.Class == grammar.Number || t.Is("included", "served", "exhibited", "revealed", "yielded"))
	case !t.Plural() || before.Class == grammar.Number || next.Participle():
		return false
	case before.Plural() || definite && next.Class != grammar.Mark && ts.At(i-2).Text != "of":
		return definite
	}
	// After "a" or "each", and before any preposition, a plural cannot be the noun.
	singular := ts[0].Is("a", "an", "each") && !slices.ContainsFunc(ts[1:i], func(t grammar.Token) bool { return t.Class != grammar.Open })
	return singular && (t.Verb() || next.Class != grammar.Open) || t.Verb() && (definite || next.Class == grammar.Open && !next.Gerund() || neverPlural(t))
}

// neverPlural reports whether a word in -s is a verb however long its subject:
// "a window 2 mm in depth serves as a lid".
func neverPlural(t grammar.Token) bool {
	return t.Ends("izes", "ifies") || t.Is("serves", "acts", "operates", "extends", "consists", "depends", "sits", "lies", "protrudes", "emits",
		"rotates", "connects", "attaches", "adheres", "communicates", "corresponds", "responds", "engages", "enters", "receives")
}

// subject returns the phrase that opens ts, if there is one.
func subject(ts grammar.Tokens) (grammar.Phrase, bool) {
	phrases := ts.Phrases()
	if len(phrases) == 0 || phrases[0].Start() != ts[0].Start {
		return grammar.Phrase{}, false
	}
	return phrases[0], true
}

// head returns the word that decides whether p is singular or plural.
func head(ts grammar.Tokens, p grammar.Phrase) grammar.Token {
	from := index(ts, p.Start())
	clause := ts
	for i := from - 1; i >= 0; i-- {
		if ts[i].Class == grammar.Subordinate {
			clause = ts[i+1:]
			break
		}
	}
	verb := clause.At(mainVerb(clause))
	noun := p.Words[0]
	for _, word := range p.Words[1:] {
		if word == verb || ts.At(index(ts, word.Start)-1).Is("of") || noun.Plural() && (word.Symbol || !attributive(noun)) {
			break
		}
		noun = word
	}
	return noun
}

// attributive reports whether a plural may describe the next noun, as in "a
// communications module".
func attributive(plural grammar.Token) bool {
	return plural.Symbol || plural.Ends("ics", "communications", "materials", "operations", "systems", "sales", "sports", "settings", "squares")
}
