package grounding

import (
	"regexp"
	"slices"
	"strings"

	"logictree/internal/grounding/token"
)

// copies reports whether the sentence repeats a stretch of a passage, word for
// word but for its grammar, and leaves out nothing that could turn its sense.
func (q *query) copies(p *passage) bool {
	mine, theirs := q.skeletons(p)
	for start := range theirs {
		if end := follows(mine, theirs, start); end > 0 && q.opens(p, theirs[:start+1]) && !q.sheds(p, &theirs[end-1]) {
			return true
		}
	}
	return false
}

// copiesAll is copies for the whole of a passage.
func (q *query) copiesAll(p *passage) bool {
	mine, theirs := q.skeletons(p)
	end := follows(mine, theirs, 0)
	return end > 0 && !slices.ContainsFunc(theirs[end:], func(t token.Token) bool { return t.Content() && !t.Aside }) && !q.sheds(p, &p.tokens[len(p.tokens)-1])
}

// skeletons returns the sentence's and the passage's, or none if they are too
// slight or too unlike to compare word for word.
func (q *query) skeletons(p *passage) (mine, theirs []token.Token) {
	verb := ownVerb(p.tokens)
	mine, theirs = skeleton(q.tokens, verb), skeleton(p.tokens, verb)
	if q.scope.Claim {
		mine = slices.DeleteFunc(mine, func(t token.Token) bool { return t.Has(token.Claims) && !p.holds(&t) && !q.picks(&t) })
	}
	enough := len(mine) >= 3 || q.scope.Claim && slices.ContainsFunc(mine, func(t token.Token) bool { return t.Technical() }) || len(mine) == 2 && len(theirs) == 2
	if !enough || p.heading != nil || hasKey(q.tokens, "or") && !hasKey(p.tokens, "or") {
		return nil, nil
	}
	return mine, theirs
}

// ownVerb returns the key of the verb after "we", which the passive moves.
func ownVerb(tokens []token.Token) string {
	we := slices.IndexFunc(tokens, func(t token.Token) bool { return t.Key == "we" })
	for i := we + 1; we >= 0 && i < len(tokens) && tokens[i].Kind != token.Negator; i++ {
		if t := &tokens[i]; t.Content() && !strings.HasSuffix(t.Text, "ly") {
			return t.Key
		}
	}
	return ""
}

// skeleton drops the fillers, the given verb, and the links that lead only to
// fillers, as in "in some embodiments".
func skeleton(tokens []token.Token, verb string) []token.Token {
	var kept []token.Token
	for i, t := range tokens {
		if t.Kind == token.Link {
			next := slices.IndexFunc(tokens[i+1:], func(n token.Token) bool { return n.Kind != token.Filler })
			if next < 0 || tokens[i+1+next].Clause != t.Clause || i > 0 && slices.Contains([]string{"configured", "operable", "according"}, tokens[i-1].Key) {
				continue
			}
		}
		if t.Kind != token.Filler && t.Key != verb {
			kept = append(kept, t)
		}
	}
	return kept
}

// follows matches mine against theirs from start, and returns where it ends, or
// 0. It may pass over asides, links and two plain words.
func follows(mine, theirs []token.Token, start int) int {
	at, spare := start, 2
	for n := range mine {
		for ; at < len(theirs) && !identical(&mine[n], &theirs[at]); at++ {
			if t := &theirs[at]; n == 0 || !t.Aside && t.Kind != token.Link && (!plain(t) || spare == 0) {
				return 0
			} else if plain(t) && !t.Aside {
				spare--
			}
		}
		if at++; at > len(theirs) {
			return 0
		}
	}
	return at
}

func identical(x, y *token.Token) bool {
	if x.Kind == token.Number && y.Kind == token.Number {
		a, b := x.Quantity, y.Quantity
		return agrees(x, y, false) && (a.Equal(b) || b.Shared) && a.End == b.End && a.Bound == b.Bound
	}
	return x.Key == y.Key && token.Same(x, y)
}

// plain reports whether a sentence says much the same without a word.
func plain(t *token.Token) bool {
	return t.Kind == token.General && !t.Directed() && !t.Has(token.Hedges|token.Denies)
}

var strayMark = regexp.MustCompile(`^[\d,–-]+ (?:The|This|These|An?|We|It|In|However|Moreover|Furthermore|Therefore|Thus),? `)

// opens reports whether a statement can begin at the last token of head.
// "Inhibiting A raises B" does not say that "A raises B".
func (q *query) opens(p *passage, head []token.Token) bool {
	first, dropped := &head[len(head)-1], head[:len(head)-1]
	// A raised citation mark often ends up as a bare number before the next sentence.
	for len(dropped) > 0 && dropped[0].Kind == token.Number && dropped[0].Quantity.Unit.Dimension == "" && strayMark.MatchString(p.text) {
		dropped = dropped[1:]
	}
	if !slices.ContainsFunc(dropped, func(t token.Token) bool { return t.Content() && !t.Aside && !plain(&t) }) {
		return true
	}
	last := &dropped[len(dropped)-1]
	if q.scope.Claim && !hasKey(q.tokens, "wherein") {
		return true // a limitation may name any part
	}
	if head[0].Kind == token.Link && last.Clause < first.Clause && last.Clause == head[0].Clause {
		return true // "To test this, ..."
	}
	return slices.ContainsFunc(p.tokens, func(t token.Token) bool {
		return t.Place >= last.Place && t.Place < first.Place && slices.Contains([]string{"that", "we", "but", "whereas"}, t.Key)
	})
}

// sheds reports whether the sentence leaves behind a negation, a doubt or a
// condition of the passage, which it copies up to the token last.
func (q *query) sheds(p *passage, last *token.Token) bool {
	count := func(tokens []token.Token, key string) int {
		n := 0
		for _, t := range tokens {
			if t.Key == key && !t.Alias {
				n++
			}
		}
		return n
	}
	end := slices.IndexFunc(p.tokens, func(t token.Token) bool { return t.Clause > last.Clause && t.Key != "if" && t.Key != "unless" })
	bearing := p.tokens
	if end >= 0 {
		bearing = bearing[:end]
	}
	return slices.ContainsFunc(bearing, func(t token.Token) bool {
		modal := t.Kind == token.Filler && (t.Key == "can" || hasKey(q.tokens, "may"))
		return (t.Kind == token.Negator || t.Has(token.Hedges)) && !modal && count(q.tokens, t.Key) < count(bearing, t.Key)
	})
}
