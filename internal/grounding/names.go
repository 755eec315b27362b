package grounding

import (
	"slices"
	"strings"

	"logictree/internal/grounding/token"
)

// A name is a noun with the word before it, by their keys: "reference beam".
type name struct{ modifier, head string }

// names holds how the source tells its things apart.
type names struct {
	// used holds the names that follow an article.
	used map[name]bool
	// contrasted lists, for a modifier, those that one sentence sets against it:
	// "a measuring beam and a reference beam".
	contrasted map[string][]string
}

func newNames(passages []*passage) names {
	n := names{map[name]bool{}, map[string][]string{}}
	for _, p := range passages {
		var here []name
		for i := range p.tokens {
			if !introduced(p.tokens, i) {
				continue
			}
			one, _ := nameAt(p.tokens, i)
			for _, other := range here {
				if one.head == other.head && one != other && !n.contrast(one.modifier, other.modifier) {
					n.contrasted[one.modifier] = append(n.contrasted[one.modifier], other.modifier)
					n.contrasted[other.modifier] = append(n.contrasted[other.modifier], one.modifier)
				}
			}
			n.used[one], here = true, append(here, one)
		}
	}
	return n
}

var ordinals = strings.Fields("first second third fourth fifth")

func (n names) contrast(a, b string) bool {
	return slices.Contains(n.contrasted[a], b) || a != b && slices.Contains(ordinals, a) && slices.Contains(ordinals, b)
}

// nameAt returns the name whose modifier is token i.
func nameAt(tokens []token.Token, i int) (name, bool) {
	if i < 0 || i+1 >= len(tokens) {
		return name{}, false
	}
	x, y := &tokens[i], &tokens[i+1]
	words := x.Content() && y.Content() && x.Kind != token.Number && y.Kind != token.Number
	return name{x.Key, y.Key}, words && y.Place == x.Place+1 && !y.Joined && x.Aside == y.Aside
}

// introduced reports whether token i is the modifier of a name after an article.
func introduced(tokens []token.Token, i int) bool {
	_, ok := nameAt(tokens, i)
	return ok && i > 0 && slices.Contains([]string{"a", "an", "the", "said", "each", "its"}, tokens[i-1].Key)
}
