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
