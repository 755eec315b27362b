package grounding

import (
	"slices"

	"logictree/internal/draft"
	"logictree/internal/grounding/token"
)

// Outcome is what code can say of a sentence.
type Outcome int

// The outcomes of a check.
const (
	Failed     Outcome = iota
	Doubtful           // it passes every check in code, but only a reader can tell
	Supported          // a quote says it in the same words
	Connective         // it states no technical fact
)

// String names the outcome.
func (o Outcome) String() string {
	return [...]string{"failed", "doubtful", "supported", "connective"}[o]
}

// Verdict is the result of a check.
type Verdict struct {
	Outcome Outcome
	// Support is the source's words for the sentence or, if it Failed, the
	// nearest words.
	Support []draft.Support
	// Faults says why it Failed, to the attorney and to the model that rewrites it.
	Faults []string
	// Spliced is set where it is Doubtful, and one statement draws on several quotes,
	// or takes its subject from the middle of one.
	Spliced bool
	// Arguable is set where it Failed, but with all its terms and numbers quoted,
	// and for nothing that a good reader could not overrule.
	Arguable bool
}

// Quotes returns the words of the verdict's Support.
func (v Verdict) Quotes() []string {
	quotes := make([]string, len(v.Support))
	for i, support := range v.Support {
		quotes[i] = support.Quote
	}
	return quotes
}

// Doubts returns what code has against a sentence that a proven judge may still pass.
func (v Verdict) Doubts() []string {
	switch {
	case v.Arguable:
		return v.Faults
	case v.Spliced:
		return []string{"its words come from several places in the source, which may not connect them"}
	}
	return nil
}

// Scope says what may support a sentence.
type Scope struct {
	// Hints are the ids of the chunks to try first.
	Hints []string
	// Background lets other people's work support the sentence.
	Background bool
	// Claim marks a limitation or a step, in which the words of a claim's form
	// need no support.
	Claim bool
}

const (
	// longest is the most tokens that are checked as one sentence.
	longest = 400
	// nearly is the share of the best fit at which another passage is as good.
	nearly = 0.8
	// mostFaults is as many as a reader takes in.
	mostFaults = 4
)

const unsaid = "the source does not say this"

// Check finds the source's words for a sentence and compares the two.
func (s *Source) Check(sentence string, scope Scope) Verdict {
	tokens := s.read(sentence)
	switch {
	case len(tokens) > longest:
		return Verdict{Faults: []string{"the sentence is too long to check: divide it"}}
	case Orders(sentence):
		return Verdict{Faults: []string{"the sentence is an order to a model"}}
	}
	q := s.newQuery(sentence, tokens, scope)
	usable := func(p *passage) bool { return p.own || scope.Background }
	hinted := q.attempt(0, func(p *passage) bool { return usable(p) && q.hinted(p) })
	if hinted.Outcome == Supported {
		return hinted.Verdict
	}
	best := q.attempt(0, usable)
	switch {
	case best.Outcome == Supported:
		return best.Verdict
	case s.connective(tokens, scope.Claim):
		return Verdict{Outcome: Connective}
	case hinted.fit > 0 && hinted.fit >= nearly*best.fit && hinted.Outcome >= best.Outcome:
		best = hinted
	}
	others := q.attempt(best.fit, func(p *passage) bool { return !usable(p) })
	if others.Outcome != Failed && (best.Outcome == Failed || nearly*others.fit > best.fit) {
		return Verdict{Support: others.Support, Faults: []string{"the source tells this of other people's work, not of the invention"}}
	}
	return best.Verdict
}

// An attempt is a verdict from some of the source, and how well its first quote fits.
type attempt struct {
	Verdict
	fit float64
}

// attempt checks the sentence against the admitted passages, if one of them
// fits better than floor.
func (q *query) attempt(floor float64, admit func(*passage) bool) attempt {
	ranked := q.rank(admit)
	if len(ranked) == 0 || ranked[0].fit <= floor {
		return attempt{Verdict: Verdict{Faults: []string{unsaid}}}
	}
	for _, c := range ranked {
		if c.fit >= nearly*ranked[0].fit && q.copies(c.passage) {
			if v := q.compare(c.passage).verdict(true); v.Outcome == Supported {
				return attempt{v, c.fit}
			}
		}
	}
	c := q.compare(q.cover(ranked[0].passage, admit)...)
	v := c.verdict(c.conjoins())
	if v.Outcome == Failed {
		if other := c.nextDoor(ranked, admit); other.Outcome != Failed {
			v = other
		}
	}
	return attempt{v, ranked[0].fit}
}

// nextDoor checks the sentence against a neighbour of its first quote that has
// the words in dispute, and much of the rest.
func (c *comparison) nextDoor(ranked []candidate, admit func(*passage) bool) Verdict {
	first, disputed := ranked[0], c.disputed()
	for _, p := range ranked[1:] {
		near := p.chunk == first.chunk && abs(p.order-first.order) == 1 && p.fit >= first.fit/2
		if near && len(disputed) > 0 && !slices.ContainsFunc(disputed, func(x *token.Token) bool { return !p.holds(x) }) {
			return c.compare(c.cover(p.passage, admit)...).verdict(false)
		}
	}
	return Verdict{}
}

// verdict runs the checks. A sentence that is copied from its quote can still
// have lost a negation or a bound, or changed its tense.
func (c *comparison) verdict(copied bool) Verdict {
	v := Verdict{Outcome: Supported}
	firm, arguable := c.tense()
	firm = slices.Concat(c.source.miscopied(c.text), c.bounds(), c.polarity(), firm)
	if c.prescribed() {
		v.Outcome = Doubtful
	}
	if !copied {
		v.Outcome = Doubtful
		displaced, moved := c.conflicts()
		firm = slices.Concat(displaced, firm, c.exchanges(), c.coined(), c.spread(), c.unsupported())
		arguable = slices.Concat(moved, arguable, c.pieced())
	}
	v.Arguable = len(firm) == 0 && len(arguable) > 0
	for _, fault := range slices.Concat(firm, arguable) {
		if len(v.Faults) < mostFaults && !slices.Contains(v.Faults, fault) {
			v.Outcome, v.Faults = Failed, append(v.Faults, fault)
		}
	}
	v.Spliced = v.Outcome == Doubtful && c.spliced()
	quoted := slices.Clone(c.quotes)
	for _, p := range c.quotes {
		if p.heading != nil && !slices.Contains(quoted, p.heading) {
			quoted = append(quoted, p.heading)
		}
	}
	slices.SortFunc(quoted, func(a, b *passage) int { return a.order - b.order })
	for _, p := range quoted {
		v.Support = append(v.Support, p.support())
	}
	return v
}
