package grounding

import (
	"fmt"
	"slices"

	"logictree/internal/grounding/token"
)

// pieced finds a clause that joins what the source says in two places with no
// term in common. One word may come from afar, since a paper leaves its subject
// unsaid, and so may the glossary's names.
func (c *comparison) pieced() []string {
	if len(c.quotes) < 2 || c.foreign {
		return nil
	}
	var terms []*token.Token
	for i := range c.tokens {
		x := &c.tokens[i]
		repeated := slices.ContainsFunc(terms, func(t *token.Token) bool { return t.Key == x.Key })
		if x.Technical() && !x.Has(token.Ordinary) && len(c.found[i]) > 0 && !c.source.glossary.named[x.Key] && !repeated {
			terms = append(terms, x)
		}
		if i+1 < len(c.tokens) && c.tokens[i+1].Clause == x.Clause {
			continue
		}
		if apart := c.apart(terms); len(apart) > 1 {
			return []string{fmt.Sprintf("the source does not connect %q and %q with the rest", apart[0].Text, apart[1].Text)}
		}
		terms = nil
	}
	return nil
}

// apart returns the fewest terms that are left when one quote is followed to
// the others of its chunk, and to those that share a term with it.
func (c *comparison) apart(terms []*token.Token) []*token.Token {
	fewest := terms
	for _, home := range c.quotes {
		left := slices.Clone(terms)
		for _, p := range c.quotes {
			bridged := slices.ContainsFunc(terms, func(t *token.Token) bool { return home.holds(t) && p.holds(t) })
			if c.together(p, home) || bridged {
				left = slices.DeleteFunc(left, p.holds)
			}
		}
		if len(left) < len(fewest) {
			fewest = left
		}
	}
	return fewest
}
