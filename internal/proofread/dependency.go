package proofread

import (
	"slices"
	"strconv"
	"strings"

	"logictree/internal/draft"
	"logictree/internal/proofread/grammar"
	"logictree/internal/prose"
)

// node is a live claim with its references to others resolved.
type node struct {
	number int
	text   string
	// opening is the text before the first reference, "The sensor" in "The sensor
	// of claim 1", and body is the text after it. An independent claim is all body.
	opening, body string
	// narrows is false in a claim that has a subject of its own and only cites
	// another: "A kit comprising the sensor of claim 1".
	dependent, narrows bool
	parents            []*node
	multiple           bool
	// orphan marks a claim whose ancestry is broken, so that its scope is unknown.
	orphan bool
	// misnamed marks a claim that calls its parent by the wrong name.
	misnamed bool
	// root is the nearest ancestor with a subject of its own, or the claim itself.
	root *node
}

const numberList = `\d{1,4}\b(?:\s*(?:[-‐‑–—,]|to\b|through\b|,?\s*(?:and/or|or|and)\b)\s*(?:claims?\s+)?\d{1,4}\b)*`

var (
	reference = prose.Pattern(`(?i)\b(?:(?:preceding|previous|foregoing|above|earlier)\s+)?claims?\s*(?:nos?\.\s*|#)?(` + numberList + `)` +
		`|\b(?:preceding|previous|foregoing|above|earlier)\s+claims?\b|\bclaims?\s+(?:above|preceding)\b`)
	danglingReference = prose.Pattern(`(?i)^(?:the|said)\b[^,:;]*\b(?:of|to|in)\s+(?:claims?\b|,|wherein\b)`)
	listItem          = prose.Pattern(`(?i)\d+|[-‐‑–—]|to|through`)
	anyEarlier        = prose.Pattern(`(?i)\bany\b|\bone\b|claims`)
	ownSubject        = prose.Pattern(`(?i)\b(?:comprising|comprises|including|containing|encoding|by)\b|^(?:a |the )?use of|. (?:an?|the|said) `)
	citation          = prose.Pattern(`(?i)\s*(?:\b(?:of|in|as|to|according|accordance|with|claimed|recited|defined|described|set|forth|out|any|one|either|the|a)\s+)*$`)
)

// link resolves each claim's references, and reports those that lead nowhere.
func (r *report) link(claims []Claim) []*node {
	var nodes []*node
	var latest *node // the last claim with a subject of its own
	byNumber := map[int]*node{}
	for _, claim := range claims {
		if claim.Cancelled {
			continue
		}
		n := &node{number: claim.Number, text: prose.Line(claim.Text)}
		n.body, n.root = n.text, n
		for _, number := range n.parse(nodes) {
			if parent := byNumber[number]; parent != nil && number != n.number {
				n.parents = append(n.parents, parent)
				n.orphan = n.orphan || parent.orphan
			} else if why := whyAbsent(n.number, number, claims); !n.multiple || why != cancelled {
				r.add(draft.Error, RuleDependency, n.number, "It refers to claim %d, %s.", number, why)
				n.orphan = true
				break
			}
		}
		switch {
		case n.dependent && len(n.parents) == 0 && !n.orphan:
			r.add(draft.Error, RuleDependency, n.number, "It reads as a dependent claim, but names no earlier claim that stands.")
			n.orphan = true
		case n.dependent && !n.orphan:
			if n.narrows {
				n.root = n.parents[0].root
			}
			r.parentage(n, latest)
		}
		if !n.narrows {
			latest = n
		}
		nodes, byNumber[n.number] = append(nodes, n), n
	}
	return nodes
}

// parse divides the claim at its first reference, and returns the numbers that
// it refers to.
func (n *node) parse(earlier []*node) []int {
	found := slices.DeleteFunc(reference().FindAllStringSubmatchIndex(n.text, -1), func(at []int) bool {
		return strings.HasSuffix(n.text[:at[0]], "this ")
	})
	if len(found) == 0 {
		n.dependent = danglingReference().MatchString(n.text)
		n.narrows = n.dependent
		return nil
	}
	n.dependent = true
	n.opening, n.body = citation().ReplaceAllString(n.text[:found[0][0]], ""), n.text[found[0][1]:]
	first := grammar.Tokenize(n.opening).At(0)
	n.narrows = first.Is("the", "said") && !strings.Contains(n.opening, ":") || !ownSubject().MatchString(n.opening)

	var numbers []int
	for _, at := range found {
		cited := earlier[max(0, len(earlier)-1):]
		if anyEarlier().MatchString(n.text[max(0, at[0]-len("any one of the ")):at[1]]) {
			cited = earlier
		}
		these := make([]int, len(cited))
		for i, claim := range cited {
			these[i] = claim.number
		}
		if at[2] >= 0 {
			these = expand(n.text[at[2]:at[3]])
		}
		n.multiple = n.multiple || len(these) > 1
		if numbers = append(numbers, these...); len(numbers) > MaxClaims {
			break
		}
	}
	return numbers
}

// expand returns the numbers in a list such as "1, 3 or 5 to 7".
func expand(list string) []int {
	var numbers []int
	run := false
	for _, item := range listItem().FindAllString(list, -1) {
		number, err := strconv.Atoi(item)
		if err != nil {
			run = len(numbers) > 0
			continue
		}
		for run && numbers[len(numbers)-1]+1 < number && len(numbers) < MaxClaims {
			numbers = append(numbers, numbers[len(numbers)-1]+1)
		}
		numbers, run = append(numbers, number), false
	}
	return numbers
}

const cancelled = "which is cancelled"

func whyAbsent(from, to int, claims []Claim) string {
	i := slices.IndexFunc(claims, func(c Claim) bool { return c.Number <= to && to <= max(c.Number, c.Last) })
	switch {
	case from == to:
		return "which is itself"
	case i < 0:
		return "which does not exist"
	case claims[i].Cancelled:
		return cancelled
	}
	return "which comes after it"
}

// parentage reports a parent that exists but looks like the wrong one.
func (r *report) parentage(n, latest *node) {
	parent := n.parents[0]
	cited, ok := n.cited()
	switch {
	case ok && !slices.ContainsFunc(n.parents, func(p *node) bool { return p.claims(cited) }):
		n.misnamed = true
		severity := draft.Error
		if !n.narrows {
			severity = draft.Warning
		}
		r.add(severity, RuleDependency, n.number, "It refers to %q, but claim %d is to %q.",
			n.opening[cited.Start():cited.End()], parent.number, parent.subject())
	case n.multiple && slices.ContainsFunc(n.parents, func(p *node) bool { return p.multiple }):
		r.add(draft.Warning, RuleDependency, n.number, "It is a multiple dependent claim that depends on another, which Europe allows and the US does not (35 USC 112(e)).")
	case !n.multiple && n.narrows && latest != nil && n.root != latest:
		r.add(draft.Warning, RuleDependency, n.number, "It depends on claim %d but follows the group of claim %d. Check the parent, or move it to its group.", parent.number, latest.number)
	}
}

// cited returns the phrase by which the claim calls its parent.
func (n *node) cited() (grammar.Phrase, bool) {
	phrases := grammar.Tokenize(n.opening).Phrases()
	switch last := len(phrases) - 1; {
	case last < 0:
		return grammar.Phrase{}, false
	case n.narrows:
		return phrases[0], true
	default:
		return phrases[last], phrases[last].Definite()
	}
}

var preambleEnd = prose.Pattern(`(?i)[:;]|\b(?:comprising|comprises|consisting|wherein|characteri[sz]ed|storing|that|which)\b`)

// preamble returns the words in which a claim says what it is to.
func (n *node) preamble() string {
	if n.narrows && n.opening != "" {
		return n.opening
	}
	if at := preambleEnd().FindStringIndex(n.text); at != nil {
		return n.text[:at[0]]
	}
	return n.text
}

// subject returns the first phrase of the claim's family, for a message.
func (n *node) subject() string {
	phrases := grammar.Tokenize(n.root.text).Phrases()
	if len(phrases) == 0 {
		return n.root.text
	}
	return n.root.text[phrases[0].Start():phrases[0].End()]
}

// claims reports whether subject names what this claim is to.
func (n *node) claims(subject grammar.Phrase) bool {
	head := grammar.Singular(subject.Words[len(subject.Words)-1].Text)
	if head == "invention" {
		return true
	}
	words := grammar.Tokenize(n.preamble() + " " + n.root.preamble())
	return slices.ContainsFunc(words, func(t grammar.Token) bool {
		word := grammar.Singular(t.Text)
		return strings.HasSuffix(word, head) || word == grammar.Singular(subject.Head().Text)
	})
}
