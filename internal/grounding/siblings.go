package grounding

import (
	"fmt"
	"slices"
	"strings"

	"logictree/internal/grounding/token"
)

// siblings reports whether token i and the quoted token j name two different
// things of the source with one noun.
func (c *comparison) siblings(i, j int) bool {
	mine, ok := nameAt(c.tokens, i)
	theirs, also := nameAt(c.quoted, j)
	if !ok || !also || mine.head != theirs.head || c.foreign || c.describes(i, j+1) || c.reordered(i, j) {
		return false
	}
	n := c.source.names
	// "The reflected beam" may be any beam that was just spoken of.
	return n.contrast(mine.modifier, theirs.modifier) || n.used[mine] && n.used[theirs] && !strings.HasSuffix(c.quoted[j].Text, "ed")
}

// describes reports whether the quotes have token i in the run of words before their noun j.
func (c *comparison) describes(i, j int) bool {
	for j--; j >= 0 && c.quoted[j].Content(); j-- {
		if slices.Contains(c.found[i], j) {
			return true
		}
	}
	return false
}

// reordered reports whether the quotes list the names of i and j together, and
// the sentence has both.
func (c *comparison) reordered(i, j int) bool {
	return c.accounted(j, 0) && slices.ContainsFunc(c.found[i], func(l int) bool {
		return abs(l-j) > 2 && listed(c.quoted[min(l, j)+1:max(l, j)+1])
	})
}

// saidOf reports whether the word after the noun i is in the quotes only after the noun j.
func (c *comparison) saidOf(i, j int) bool {
	k := nextContent(c.tokens, i)
	return k >= 0 && len(c.found[k]) == 1 && c.found[k][0] == nextContent(c.quoted, j)
}

// picks reports whether the sentence's word x picks out one of the source's
// things, as "second" does where the source has a "second layer".
func (q *query) picks(x *token.Token) bool {
	for i := range q.tokens {
		if n, ok := nameAt(q.tokens, i); ok && q.tokens[i].Place == x.Place && q.source.names.used[n] {
			return true
		}
	}
	return false
}

// coined finds a thing that the source does not have, set beside one that it
// has: "the measuring signal" beside "the reference signal".
func (c *comparison) coined() []string {
	var faults []string
	for i := range c.tokens {
		if c.foreign || !introduced(c.tokens, i) {
			continue
		}
		mine, _ := nameAt(c.tokens, i)
		for k := range c.tokens {
			other, _ := nameAt(c.tokens, k)
			if other.head == mine.head && other != mine && introduced(c.tokens, k) && c.source.names.used[other] && !c.source.joins(&c.tokens[i], &c.tokens[i+1]) {
				faults = append(faults, fmt.Sprintf("the source has no %q", c.tokens[i].Text+" "+c.tokens[i+1].Text))
			}
		}
	}
	return faults
}

// joins reports whether the source anywhere has two words near each other.
func (s *Source) joins(modifier, head *token.Token) bool {
	for _, p := range s.holders(head) {
		tokens := s.passages[p].tokens
		for j := range tokens {
			near := func(t token.Token) bool { return abs(t.Place-tokens[j].Place) < window && agrees(modifier, &t, false) }
			if tokens[j].Key == head.Key && slices.ContainsFunc(tokens, near) {
				return true
			}
		}
	}
	return false
}

// spread finds what the source says of one of its things, said of them all:
// "two photodiodes, set at 90 degrees" for "a measuring photodiode, set at 90 degrees".
func (c *comparison) spread() []string {
	var faults []string
	for i := 1; i < len(c.tokens); i++ {
		before := &c.tokens[i-1]
		counted := before.Key == "both" || before.Kind == token.Number && before.Quantity.Number > 1 && before.Quantity.Unit.Dimension == ""
		if !counted || !strings.HasSuffix(c.tokens[i].Text, "s") {
			continue
		}
		for _, j := range c.found[i] {
			one, ok := nameAt(c.quoted, j-1)
			sibling := func(modifier string) bool { return c.source.names.used[name{modifier, one.head}] }
			if ok && !strings.HasSuffix(c.quoted[j].Text, "s") && c.saidOf(i, j) && slices.ContainsFunc(c.source.names.contrasted[one.modifier], sibling) {
				faults = append(faults, fmt.Sprintf("the source says this only of the %s %s", c.quoted[j-1].Text, c.quoted[j].Text))
			}
		}
	}
	return faults
}

// nextContent returns the place of the first token with content after i, or -1.
func nextContent(tokens []token.Token, i int) int {
	for i++; i < len(tokens); i++ {
		if tokens[i].Content() {
			return i
		}
	}
	return -1
}
