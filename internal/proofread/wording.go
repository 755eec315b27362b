package proofread

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"logictree/internal/draft"
	"logictree/internal/prose"
	"logictree/internal/voice"
)

// The limits of 37 CFR 1.72.
const (
	maxTitle    = 500 // characters
	maxAbstract = 150 // words
)

var (
	titleOpening = prose.Pattern(`(?i)^(?:an?|the|new|novel|improved|improvements?)\s`)
	legalese     = prose.Pattern(`(?i)\bsaid\b|\bmeans (?:for|to)\b`)
)

func (r *report) title(title string) {
	if n := utf8.RuneCountInString(title); n > maxTitle {
		r.add(draft.Error, RuleTitle, 0, "The title has %d characters; the limit is %d.", n, maxTitle)
	}
	if word := titleOpening().FindString(title); word != "" {
		r.add(draft.Warning, RuleTitle, 0, "The title should not start with %q (MPEP 606).", strings.TrimSpace(word))
	}
}

func (r *report) abstract(app Application) {
	switch n := len(strings.Fields(app.Abstract)); {
	case n == 0 && len(app.Description) > 0 && len(app.Claims) > 0:
		r.add(draft.Warning, RuleAbstract, 0, "No Abstract was found.")
	case n > maxAbstract:
		r.add(draft.Error, RuleAbstract, 0, "The Abstract has %d words; the limit is %d.", n, maxAbstract)
	}
	if word := legalese().FindString(app.Abstract); word != "" {
		r.add(draft.Warning, RuleAbstract, 0, "The Abstract should avoid the legal phrase %q.", word)
	}
}

// wording reports each harmful phrase once, with the places where it stands.
func (r *report) wording(app Application) {
	const shown = 5
	var phrases []voice.Phrase
	places := map[voice.Phrase][]string{}
	search := func(text, place string) {
		for _, found := range voice.Find(text) {
			p := voice.Phrase{Text: strings.ToLower(found.Text), Harm: found.Harm}
			switch known := places[p]; {
			case known == nil:
				phrases = append(phrases, p)
				fallthrough
			case known[len(known)-1] != place:
				places[p] = append(known, place)
			}
		}
	}
	for i, p := range app.Description {
		search(p.Text, p.place(i))
	}
	search(app.Abstract, "the Abstract")
	for _, p := range phrases {
		where := strings.Join(places[p][:min(shown, len(places[p]))], ", ")
		if more := len(places[p]) - shown; more > 0 {
			where += fmt.Sprintf(" and %d more", more)
		}
		r.add(draft.Warning, RuleWording, 0, "%q %s: %s.", p.Text, p.Harm, where)
	}
	for _, claim := range app.Claims {
		for _, p := range voice.Find(prose.Line(claim.Text)) {
			if p.Harm != voice.Narrows { // narrowing is what a claim is for
				r.add(draft.Warning, RuleWording, claim.Number, "%q %s.", p.Text, p.Harm)
			}
		}
	}
}

// place names the paragraph at an index of the description.
func (p Paragraph) place(index int) string {
	if p.Number == 0 {
		return fmt.Sprintf("paragraph %d", index+1)
	}
	return fmt.Sprintf("[%04d]", p.Number)
}
