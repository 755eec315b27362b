package grounding

import (
	"fmt"
	"slices"
	"strings"

	"logictree/internal/grounding/token"
)

// polarity finds a negation that the sentence adds to its quotes, or drops.
func (c *comparison) polarity() []string {
	var faults []string
	for i := range c.tokens {
		if c.tokens[i].Kind == token.Negator && (!c.denialQuoted(i) || elides(c.tokens, i, c.quoted)) {
			faults = append(faults, fmt.Sprintf("the source does not say %q", excerpt(c.tokens, i)))
		}
	}
	for j := range c.quoted {
		if c.quoted[j].Kind == token.Negator && (c.denialDropped(j) || elides(c.quoted, j, c.tokens) && c.copiesAround(j)) {
			faults = append(faults, fmt.Sprintf("the source says %q", excerpt(c.quoted, j)))
		}
	}
	return faults
}

// A seat is the keys of the words on either side of a negator.
type seat [2]string

func seatOf(tokens []token.Token, at int) seat {
	var s seat
	for side, step := range []int{-1, 1} {
		for i := at + step; i >= 0 && i < len(tokens) && s[side] == ""; i += step {
			if t := &tokens[i]; t.Content() || t.Kind == token.Negator {
				s[side] = t.Key
			}
		}
	}
	return s
}

func seated(tokens []token.Token, s seat) bool {
	for i := range tokens {
		if tokens[i].Kind == token.Negator && seatOf(tokens, i) == s {
			return true
		}
	}
	return false
}

// elides reports whether the other text runs a negator's two neighbours
// together, with no denial of its own nearby that could be the same one moved.
// It tells two negations of one clause apart.
func elides(tokens []token.Token, at int, other []token.Token) bool {
	s := seatOf(tokens, at)
	if seated(other, s) {
		return false
	}
	for j := range other {
		if other[j].Key != s[1] || seatOf(other, j)[0] != s[0] || other[j].Kind < token.Negator {
			continue
		}
		for l := range other {
			y := &other[l]
			moved := y.Kind == token.Negator && !seated(tokens, seatOf(other, l)) || y.Has(token.Denies) && !hasKey(tokens, y.Key)
			if moved && abs(y.Place-other[j].Place) <= window {
				return false
			}
		}
		return true
	}
	return false
}

// copiesAround reports whether the sentence follows the quotes at token j, and
// not at a like place elsewhere in them.
func (c *comparison) copiesAround(at int) bool {
	next := at + 1 + slices.IndexFunc(c.quoted[at+1:], func(t token.Token) bool { return t.Content() })
	for i := range c.tokens {
		if j, _ := c.counterpart(i); j == next {
			return true
		}
	}
	return false
}

// denialQuoted reports whether the quotes deny what the sentence's negator does.
func (c *comparison) denialQuoted(at int) bool {
	for _, i := range governed(c.tokens, at) {
		if c.deniedOpposite(i) {
			return true
		}
		if _, belonging := c.counterpart(i); len(c.found[i]) > 0 && !c.foreign {
			return slices.ContainsFunc(c.found[i], func(j int) bool { return negated(c.quoted, j, true) && c.affinity(i, j) >= belonging-0.5 })
		}
	}
	// The sentence denies something in its own words.
	for j := range c.quoted {
		if y := &c.quoted[j]; y.Kind == token.Negator || y.Has(token.Denies) && (c.foreign || !c.accounted(j, 0)) {
			return true
		}
	}
	return false
}

// denialDropped reports whether the sentence asserts what a quoted negator denies.
func (c *comparison) denialDropped(at int) bool {
	for _, j := range governed(c.quoted, at) {
		// A further quote is there for its terms, and its plain words may recur by chance.
		if j >= len(c.quotes[0].tokens) && plain(&c.quoted[j]) {
			continue
		}
		used := false
		for i := range c.tokens {
			if token.Opposite(&c.tokens[i], &c.quoted[j]) && c.affinity(i, j) >= related && len(c.found[i]) == 0 {
				return false
			}
			if !slices.Contains(c.found[i], j) {
				continue
			}
			affinity := c.affinity(i, j)
			if negated(c.tokens, i, true) && c.affinity(i, j) >= c.belonging(i)-0.5 {
				return false
			}
			elsewhere := slices.ContainsFunc(c.found[i], func(l int) bool { return l != j && c.affinity(i, l) >= affinity })
			used = used || !elsewhere && affinity >= related
		}
		if used {
			return true
		}
	}
	return false
}

// deniedOpposite reports whether token i says "not stable" for the quotes'
// "unstable", or the reverse.
func (c *comparison) deniedOpposite(i int) bool {
	for j := range c.quoted {
		if token.Opposite(&c.tokens[i], &c.quoted[j]) && negated(c.tokens, i, false) != negated(c.quoted, j, false) && c.affinity(i, j) > c.belonging(i) {
			return true
		}
	}
	return false
}

// governed returns the first few tokens with content that a negator applies to.
func governed(tokens []token.Token, at int) []int {
	var found []int
	for i := at + 1; i < len(tokens) && tokens[i].Clause == tokens[at].Clause && tokens[i].Place <= tokens[at].Place+3; i++ {
		if tokens[i].Content() {
			found = append(found, i)
		}
	}
	return found
}

// negated reports whether a negator comes shortly before a token. Loosely, it
// may also follow, or be a word such as "prevent" or "free".
func negated(tokens []token.Token, at int, loosely bool) bool {
	for i := range tokens {
		t, ahead := &tokens[i], tokens[at].Place-tokens[i].Place
		switch {
		case t.Clause != tokens[at].Clause:
		case t.Kind == token.Negator && i < at && ahead <= 2:
			return true
		case loosely && i != at && abs(ahead) <= 5 && (t.Kind == token.Negator || t.Has(token.Denies)):
			return true
		}
	}
	return false
}

// excerpt returns the words around a token.
func excerpt(tokens []token.Token, at int) string {
	var words []string
	for _, t := range tokens[max(0, at-1):min(len(tokens), at+4)] {
		if t.Clause == tokens[at].Clause && t.Text != "" {
			words = append(words, t.Text)
		}
	}
	return strings.Join(words, " ")
}
