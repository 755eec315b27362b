package grounding

import (
	"fmt"
	"slices"

	"logictree/internal/grounding/token"
)

// conflicts finds the tokens in whose place the quotes have something else:
// another number, another name, or the opposite word. Those that rest on the order
// of words alone are arguable, since code does not parse.
func (c *comparison) conflicts() (firm, arguable []string) {
	for i := range c.tokens {
		x := &c.tokens[i]
		if !x.Content() {
			continue
		}
		j, belonging := c.counterpart(i)
		rival := c.rival(i, belonging)
		var fault string
		switch {
		case rival >= 0 && x.Kind == token.Number && !x.Quantity.Index:
			fault = fmt.Sprintf("the source gives %s%s, not %s", c.quoted[rival].Text, c.subject(rival), x.Text)
		case rival >= 0:
			fault = fmt.Sprintf("the source has %q here, not %q", c.quoted[rival].Text, x.Text)
		case j < 0 && x.Kind == token.Number && !c.source.has(x):
			fault = lacking(x)
		case j < 0 && x.Kind == token.Number, j >= 0 && belonging < related && c.stray(i, j):
			fault = fmt.Sprintf("the source gives %s only for something else", x.Text)
		default:
			continue
		}
		// Only "respectively" takes a number from the place that it has.
		misplaced := x.Kind == token.Number && (!c.inFirst(i) || !hasKey(c.quotes[0].tokens, "respectively"))
		if misplaced || rival >= 0 && token.Opposite(x, &c.quoted[rival]) {
			firm = append(firm, fault)
		} else {
			arguable = append(arguable, fault)
		}
	}
	return firm, arguable
}

// rival returns the quoted token that token i displaces, or -1.
func (c *comparison) rival(i int, belonging float64) int {
	rival, most := -1, 0.0
	for j := range c.quoted {
		least, margin, ok := c.rivalry(i, j)
		if !ok {
			continue
		}
		if a := c.affinity(i, j); a >= least && a > belonging+margin && a > most && (!c.accounted(j, a) || c.swapped(i, j)) {
			rival, most = j, a
		}
	}
	return rival
}

// rivalry says whether i could have displaced j and, if so, what affinity
// shows it, and by what margin over i's own counterpart. The freer a writer is
// to choose another word, the more it takes.
func (c *comparison) rivalry(i, j int) (least, margin float64, ok bool) {
	x, y := &c.tokens[i], &c.quoted[j]
	switch {
	case !y.Content() && !y.Directed() || (x.Kind == token.Number) != (y.Kind == token.Number) || slices.Contains(c.found[i], j):
		return 0, 0, false
	case x.Kind == token.Number:
		a, b := x.Quantity, y.Quantity
		comparable := (a.Unit.Dimension == b.Unit.Dimension || a.Unit.Dimension == "" && b.Shared) && a.Index == b.Index || x.Key == y.Key || len(c.found[i]) == 0
		margin = 0.3
		if c.quotes[0].heading != nil {
			margin = 0.1 // cells differ in nothing but a label or a heading
		} else if j >= len(c.quotes[0].tokens) && c.inFirst(i) && c.belonging(i) >= related && !c.accounted(j, 0) {
			comparable = false // the other quote only supplies what the first leaves unsaid
		}
		return related, margin, comparable && !c.paired(i, j) && (!c.respectively() || !c.accounted(j, 0))
	case token.Opposite(x, y):
		return 0.5, 0.3, negated(c.tokens, i, false) == negated(c.quoted, j, false)
	case c.siblings(i, j):
		if c.saidOf(i+1, j+1) {
			return 1, -1, true
		}
		return 1, 0.3, true
	case c.foreign || !x.Technical() || !y.Technical() || x.Kind == token.Term && (c.inFirst(i) || x.Has(token.Ordinary) || c.implied(i)):
		return 0, 0, false
	case c.kept(j, c.affinity(i, j)/2):
		return 0, 0, false
	case x.Kind >= token.Name && y.Kind >= token.Name:
		return 1, 0.7, true
	}
	return 1.4, 1.2, !c.inFirst(i) && (x.Kind == token.Material || !c.atHand(i))
}

// atHand reports whether token i is in a quote from the first one's chunk, or
// from a chunk that the sentence was written from, and either has some of the
// sentence's words around it there or is the source's theme.
func (c *comparison) atHand(i int) bool {
	return (c.belonging(i) >= related || c.source.theme(&c.tokens[i])) && slices.ContainsFunc(c.quotes, func(p *passage) bool {
		return (p.chunk == c.quotes[0].chunk || c.hinted(p)) && p.holds(&c.tokens[i])
	})
}

// disputed returns the sentence's words, other than names, that displace one of the quotes'.
func (c *comparison) disputed() []*token.Token {
	var words []*token.Token
	for i := range c.tokens {
		if x := &c.tokens[i]; x.Content() && x.Kind <= token.Term && c.rival(i, c.belonging(i)) >= 0 {
			words = append(words, x)
		}
	}
	return words
}

// inFirst reports whether the first quote has token i.
func (c *comparison) inFirst(i int) bool {
	return len(c.found[i]) > 0 && c.found[i][0] < len(c.quotes[0].tokens)
}

// accounted reports whether the sentence has the quoted token j in a place that
// suits it at least so well.
func (c *comparison) accounted(j int, affinity float64) bool {
	for i, places := range c.found {
		if slices.Contains(places, j) && c.affinity(i, j) >= affinity {
			return true
		}
	}
	return false
}

// kept reports whether the sentence uses the quoted word j, or another
// name for it, with at least this affinity.
func (c *comparison) kept(j int, affinity float64) bool {
	for l := max(0, j-window); l < min(len(c.quoted), j+window); l++ {
		if c.quoted[l].Place == c.quoted[j].Place && c.accounted(l, affinity) {
			return true
		}
	}
	return false
}

// stray reports whether a number or a material, which shares no neighbour with
// its counterpart, was taken from a statement about something else.
func (c *comparison) stray(i, j int) bool {
	x := &c.tokens[i]
	first := j < len(c.quotes[0].tokens)
	if x.Kind < token.Material || c.foreign || first && (len(c.quotes) == 1 || x.Kind == token.Material) {
		return false
	}
	return c.subject(j) != ""
}

// subject names what the quoted token j is about, by the nearest term before
// it or else after it.
func (c *comparison) subject(j int) string {
	for _, step := range []int{-1, 1} {
		for l := j + step; l >= 0 && l < len(c.quoted) && abs(c.quoted[l].Place-c.quoted[j].Place) < window; l += step {
			if t := &c.quoted[l]; t.Technical() && t.Kind != token.Number && len(t.Text) > 1 {
				return fmt.Sprintf(" for %q", t.Text)
			}
		}
	}
	return ""
}
