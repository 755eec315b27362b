package grounding

import (
	"fmt"
	"slices"

	"logictree/internal/grounding/token"
)

// exchanges finds two things that have changed places, as in "B inhibits A".
// The items of a list may.
func (c *comparison) exchanges() []string {
	var faults []string
	for i := range c.tokens {
		for k := i + 1; k < len(c.tokens) && c.tokens[i].Technical() && len(c.found[i]) > 0; k++ {
			x, y := &c.tokens[i], &c.tokens[k]
			if y.Technical() && x.Key != y.Key && !listed(c.tokens[i:k+1]) && c.moved(i, k) && c.moved(k, i) {
				faults = append(faults, fmt.Sprintf("the source has %q and %q the other way round", x.Text, y.Text))
			}
		}
	}
	return faults
}

// moved reports whether token i stands exactly where the quotes have token k,
// and nowhere that they have i.
func (c *comparison) moved(i, k int) bool {
	inPlace := func(j int) bool {
		return beside(c.tokens, i, -1) == beside(c.quoted, j, -1) && beside(c.tokens, i, 1) == beside(c.quoted, j, 1)
	}
	return slices.ContainsFunc(c.found[k], inPlace) && !slices.ContainsFunc(c.found[i], inPlace)
}

// beside returns the key of the next token, fillers aside, in a direction.
func beside(tokens []token.Token, at, step int) string {
	for at += step; at >= 0 && at < len(tokens) && tokens[at].Key != ""; at += step {
		if t := &tokens[at]; t.Kind != token.Filler && !t.Aside && (t.Kind != token.Link || t.Place > 0) {
			return t.Key
		}
	}
	return ""
}

// listed reports whether only a list's other items lie between two tokens.
func listed(tokens []token.Token) bool {
	for i := 1; i < len(tokens); i++ {
		if tokens[i].Kind == token.Link || tokens[i].Content() && tokens[i-1].Content() && tokens[i].Clause == tokens[i-1].Clause {
			return false
		}
	}
	return tokens[0].Clause != tokens[len(tokens)-1].Clause
}
