package grounding

import (
	"fmt"
	"slices"

	"logictree/internal/grounding/token"
)

// bounds finds "at least 5" for "at most 5", or for plain "5".
func (c *comparison) bounds() []string {
	var faults []string
	for i := range c.tokens {
		if x := &c.tokens[i]; x.Kind == token.Number && len(c.found[i]) > 0 {
			j, belonging := c.counterpart(i)
			fits := func(l int) bool { return x.Quantity.Fits(c.quoted[l].Quantity) && c.affinity(i, l) >= belonging-1 }
			if !slices.ContainsFunc(c.found[i], fits) && !c.boundInWords(i, j) {
				faults = append(faults, fmt.Sprintf("the source gives %q, not %q", c.quoted[j].Text, x.Text))
			}
		}
	}
	return faults
}

// boundInWords reports whether the side that has no bound on its number may
// state one in other words, as "the upper limit is 5" does.
func (c *comparison) boundInWords(i, j int) bool {
	limited := func(tokens []token.Token, at int) bool {
		return tokens[at].Quantity.Bound == 0 && slices.ContainsFunc(tokens[max(0, at-window):at], func(t token.Token) bool { return t.Has(token.Limits) })
	}
	return limited(c.tokens, i) || limited(c.quoted, j) || c.foreign && c.quoted[j].Quantity.Bound == 0
}

// swapped reports whether the number i and the sentence's copy of the quoted
// number j would both fit better in each other's place.
func (c *comparison) swapped(i, j int) bool {
	own, belonging := c.counterpart(i)
	for k, places := range c.found {
		if own >= 0 && c.tokens[k].Kind == token.Number && slices.Contains(places, j) && c.affinity(i, j)+c.affinity(k, own) > belonging+c.belonging(k)+2*related {
			return true
		}
	}
	return false
}

// paired reports whether the number i keeps the company of another number that
// the quotes set beside it and not beside j. In "6% of the drug at pH 5, and
// 83% at pH 8", only the pH tells whose 83% it is.
func (c *comparison) paired(i, j int) bool {
	for k := range c.tokens {
		if k == i || c.tokens[k].Kind != token.Number || c.tokens[k].Clause != c.tokens[i].Clause || len(c.found[k]) != 1 {
			continue
		}
		clause := c.quoted[c.found[k][0]].Clause
		if clause != c.quoted[j].Clause && slices.ContainsFunc(c.found[i], func(l int) bool { return c.quoted[l].Clause == clause }) {
			return true
		}
	}
	return false
}

// respectively reports whether only one side pairs its lists by their order, so
// that nearness cannot tell which number is whose.
func (c *comparison) respectively() bool {
	return hasKey(c.tokens, "respectively") != hasKey(c.quoted, "respectively")
}
