package grounding

import (
	"slices"
	"strings"

	"logictree/internal/grounding/token"
)

var (
	pastVerbs    = strings.Fields("was were had did")
	presentVerbs = strings.Fields("is are be may might can could will would should must to")
	unrealVerbs  = strings.Fields("will would might")
)

// tense finds planned work that is written as done. The past tense is for
// experiments that took place.
func (c *comparison) tense() []string {
	first := c.quotes[0]
	if (first.planned || hasAny(first.tokens, unrealVerbs)) && c.done() {
		return []string{"the source only plans or suggests this: it was not done, so use the present tense"}
	}
	return nil
}

// done reports whether the sentence has a verb in the past that the quotes do not.
func (c *comparison) done() bool {
	for i := range c.tokens {
		if !past(c.tokens, i) {
			continue
		}
		verb := i
		for verb < len(c.tokens)-1 && !c.tokens[verb].Content() {
			verb++
		}
		quoted := func(j int) bool {
			return past(c.quoted, j) || slices.ContainsFunc(recent(c.quoted, j), func(t token.Token) bool { return isPastVerb(t) || t.Key == "been" })
		}
		inPast := len(c.found[verb]) == 0 && slices.ContainsFunc(c.quoted, isPastVerb)
		if !inPast && !slices.ContainsFunc(c.found[verb], quoted) {
			return true
		}
	}
	return false
}

// past reports whether a token is "was", or the like, or a verb in -ed that is
// neither a passive in the present nor an adjective.
func past(tokens []token.Token, at int) bool {
	t := tokens[at]
	if isPastVerb(t) || t.Key == "been" && !hasAny(recent(tokens, at), presentVerbs) {
		return true
	}
	if !t.Content() || !strings.HasSuffix(t.Text, "ed") || at == 0 || tokens[at-1].Kind == token.Link || hasAny(tokens[at-1:at], []string{"a", "an", "the"}) {
		return false
	}
	return !slices.ContainsFunc(tokens, func(o token.Token) bool { return o.Key != "to" && slices.Contains(presentVerbs, o.Key) }) &&
		(at+1 == len(tokens) || tokens[at+1].Kind != token.Link)
}

func isPastVerb(t token.Token) bool { return slices.Contains(pastVerbs, t.Key) }

func recent(tokens []token.Token, at int) []token.Token { return tokens[max(0, at-3):at] }

func hasAny(tokens []token.Token, keys []string) bool {
	return slices.ContainsFunc(keys, func(key string) bool { return hasKey(tokens, key) })
}
