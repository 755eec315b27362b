package grounding

import (
	"slices"
	"strings"

	"logictree/internal/grounding/token"
)

// Key is equal for two sentences that say the same in the same words, whatever
// their grammar and their lead-in.
func Key(sentence string) string {
	tokens := token.Read(sentence, false)
	opening := slices.IndexFunc(tokens, func(t token.Token) bool { return t.Clause > 0 })
	if opening > 0 && !slices.ContainsFunc(tokens[:opening], func(t token.Token) bool { return t.Kind > token.Link && !t.Has(token.Connects) }) {
		tokens = tokens[opening:]
	}
	var words []string
	for _, t := range tokens {
		if t.Kind > token.Link {
			held := append([]string{t.Key}, keys(&t)...)
			words = append(words, boundSigns[t.Quantity.Bound+2]+held[len(held)-1])
		}
	}
	if len(words) == 0 {
		return strings.ToLower(strings.TrimSpace(sentence))
	}
	return strings.Join(words, " ")
}

// boundSigns spells the bounds, from Below to Above.
var boundSigns = [...]string{"<", "<", "", ">", ">"}
