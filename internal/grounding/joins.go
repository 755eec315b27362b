package grounding

import (
	"regexp"
	"slices"
	"strings"

	"logictree/internal/grounding/token"
)

// joint is where two statements meet, if each side is one.
var joint = regexp.MustCompile(`, and |; (?:and )?`)

var openers = strings.Fields("after before using when once as although")

// mostJoints bounds the places at which a sentence is tried in two.
const mostJoints = 4

// halves returns the ways to read the sentence as two statements.
func (q *query) halves() [][2]*query {
	var ways [][2]*query
	for _, at := range joint.FindAllStringIndex(q.text, mostJoints) {
		half := func(text string) *query { return q.source.newQuery(text, q.source.read(text), q.scope) }
		ways = append(ways, [2]*query{half(q.text[:at[0]]), half(q.text[at[1]:])})
	}
	return ways
}

// conjoins reports whether the sentence is two neighbours of the source, copied
// whole and set side by side. With less, "it" could come to mean something else.
func (c *comparison) conjoins() bool {
	if len(c.quotes) != 2 || c.scope.Claim {
		return false
	}
	first, second := c.quotes[0], c.quotes[1]
	if first.order > second.order {
		first, second = second, first
	}
	// An opening phrase, a denial or a condition of the first could reach over the second.
	reaches := first.tokens[0].Kind == token.Link || slices.Contains(openers, strings.ToLower(first.tokens[0].Text)) ||
		slices.ContainsFunc(first.tokens, func(t token.Token) bool { return t.Kind == token.Negator && t.Clause == 0 || t.Key == "if" })
	return first.order+1 == second.order && first.chunk == second.chunk && !reaches &&
		slices.ContainsFunc(c.halves(), func(h [2]*query) bool { return h[0].copiesAll(first) && h[1].copiesAll(second) })
}

// spliced reports whether one statement of the sentence takes its terms from
// several quotes, or its subject from the wrong place in one. Each word may then be
// quoted, and the whole be false: "the diode is inside the window", of a diode here
// and a window there.
func (c *comparison) spliced() bool {
	if c.foreign || c.single(c.tokens) {
		return !c.foreign && c.beheads(c.quotes[0])
	}
	return !slices.ContainsFunc(c.halves(), func(h [2]*query) bool {
		return len(phrase(h[1].text)) > 2 && c.single(h[0].tokens) && c.single(h[1].tokens)
	})
}

// beheads reports whether the sentence copies a passage from after a preposition,
// as "the data generalized well" does "models trained on the data generalized well".
func (q *query) beheads(p *passage) bool {
	mine, theirs := q.skeletons(p)
	for start := 1; start < len(theirs) && !q.scope.Claim; start++ {
		if before := &theirs[start-1]; before.Kind == token.Link && before.Clause == theirs[start].Clause && follows(mine, theirs, start) > 0 {
			return true
		}
	}
	return false
}

// single reports whether one quote has all the words that any has. It may borrow
// one everyday word, or what its own "it" or "they" stands for.
func (c *comparison) single(tokens []token.Token) bool {
	return slices.ContainsFunc(c.quotes, func(home *passage) bool {
		borrowed := slices.DeleteFunc(slices.Clone(tokens), func(x token.Token) bool {
			return !x.Content() || home.holds(&x) || !slices.ContainsFunc(c.quotes, func(p *passage) bool { return p.holds(&x) })
		})
		return len(borrowed) == 0 || len(borrowed) == 1 && (!borrowed[0].Technical() || borrowed[0].Has(token.Ordinary)) || c.antecedent(home, borrowed)
	})
}

var pronouns = []string{"it", "its", "they", "them", "their", "this", "these"}

// antecedent reports whether words could be what a pronoun of home stands for.
func (c *comparison) antecedent(home *passage, words []token.Token) bool {
	refers := slices.ContainsFunc(home.tokens, func(t token.Token) bool { return slices.Contains(pronouns, t.Key) })
	return refers && len(words) <= 2 && slices.ContainsFunc(c.quotes, func(p *passage) bool {
		near := p.chunk == home.chunk && p.order < home.order && p.order >= home.order-2
		return near && !slices.ContainsFunc(words, func(x token.Token) bool { return x.Kind == token.Number || !p.holds(&x) })
	})
}
