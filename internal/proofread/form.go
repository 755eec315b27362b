package proofread

import (
	"fmt"
	"slices"
	"strings"

	"logictree/internal/draft"
	"logictree/internal/prose"
)

// numbering reports claims and paragraphs that are not numbered 1, 2, 3.
func (r *report) numbering(app Application) {
	if !slices.ContainsFunc(app.Claims, func(c Claim) bool { return !c.Cancelled }) {
		r.add(draft.Error, RuleNumbering, 0, `No claims were found. An application needs at least one, numbered as in "1. A sensor comprising ...".`)
	}
	next := 1
	for _, claim := range app.Claims {
		if claim.Number != next {
			r.add(draft.Error, RuleNumbering, claim.Number, "It stands where claim %d should. Number claims from 1 without a gap, and list cancelled ones.", next)
		}
		next = max(claim.Number, claim.Last) + 1
	}
	previous := 0
	for _, p := range app.Description {
		if p.Number == 0 {
			continue
		}
		if p.Number != previous+1 {
			r.add(draft.Warning, RuleNumbering, 0, "Paragraph [%04d] stands where [%04d] should.", p.Number, previous+1)
		}
		previous = p.Number
	}
}

var (
	// A full stop after a word too long for "no." or "Fig.", and before a capital.
	sentenceBreak = prose.Pattern(`\b\p{Ll}{4,}\.\s+\p{Lu}(?:\p{Ll}|\s)|\.\s+(?:The|An|It|This|These|Said)\s`)
	indefinite    = prose.Pattern(`(?i)\b(?:such as|for example|for instance|preferably|in particular|(?:or|and) the like|etc)\b|\be\.g\.`)
	meansFor      = prose.Pattern(`(?i)\b(?:means|module|step) for \w+ing\b`)
	cumulative    = prose.Pattern(`(?i)\b(?:of|to|in) claims \d+(?:, \d+)*,? and \d+`)
	alternative   = prose.Pattern(`(?i)\b(?:any|one|either) of claims`)
	transition    = prose.Pattern(`(?i)\b(?:compris|consist|include|including|contain|ha(?:s|ving)\b|where|characteri[sz]|which|that|use\b|selected|configured|\w+ed by|encod)`)
)

// OneSentence reports whether a claim's text has no full stop that ends a
// sentence before its last.
func OneSentence(text string) bool { return !sentenceBreak().MatchString(text) }

// form reports claims that are not one definite sentence, or that add nothing.
func (r *report) form(claims []*node) {
	first := map[string]int{}
	for _, n := range claims {
		if !strings.HasSuffix(strings.TrimRight(n.text, `"”')`), ".") {
			r.add(draft.Error, RuleForm, n.number, "It does not end with a full stop.")
		}
		if !OneSentence(n.text) {
			r.add(draft.Error, RuleForm, n.number, "It is more than one sentence: see %q.", sentenceBreak().FindString(n.text))
		}
		if twin, ok := first[strings.ToLower(n.text)]; ok {
			r.add(draft.Error, RuleForm, n.number, "It repeats claim %d word for word.", twin)
		}
		first[strings.ToLower(n.text)] = n.number
		if n.narrows && n.opening != "" && strings.Trim(n.body, " .,;:") == "" && !n.multiple {
			r.add(draft.Warning, RuleDependency, n.number, "It adds nothing to its parent (35 USC 112(d)).")
		}
		if !n.dependent && !transition().MatchString(n.text) {
			r.add(draft.Warning, RuleForm, n.number, `It has no transition, such as "comprising".`)
		}
		if words := indefinite().FindString(n.text); words != "" {
			r.add(draft.Warning, RuleForm, n.number, "%q leaves its scope unclear. Move the example to a dependent claim.", words)
		}
		if words := meansFor().FindString(n.text); words != "" {
			r.add(draft.Warning, RuleForm, n.number, "%q may limit it to the structure that is described (35 USC 112(f)).", words)
		}
		if words := cumulative().FindString(n.text); words != "" && !alternative().MatchString(n.text) {
			r.add(draft.Warning, RuleDependency, n.number, `%q must name its parents as alternatives, with "or".`, words)
		}
	}
}

// The numbers of claims that the basic fee covers.
const (
	usIndependent = 3
	usTotal       = 20
	europeanTotal = 15
)

// fees reports what the claims cost beyond the basic fee.
func (r *report) fees(claims []*node, european bool) {
	over := func(count, limit int, what, office string) {
		if count > limit {
			r.add(draft.Warning, RuleFees, 0, "There are %d %s; in %s each one over %d costs extra.", count, what, office, limit)
		}
	}
	if european {
		over(len(claims), europeanTotal, "claims", "Europe")
		return
	}
	independent := 0
	var multiple []string
	for _, n := range claims {
		if !n.dependent {
			independent++
		}
		if n.multiple {
			multiple = append(multiple, fmt.Sprint(n.number))
		}
	}
	over(independent, usIndependent, "independent claims", "the US")
	over(len(claims), usTotal, "claims", "the US")
	if multiple != nil {
		r.add(draft.Warning, RuleFees, 0, "In the US, multiple dependency costs extra (claims: %s).", strings.Join(multiple, ", "))
	}
}
