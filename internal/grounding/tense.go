package grounding

import (
	"slices"
	"strings"

	"logictree/internal/grounding/token"
	"logictree/internal/voice"
)

var (
	pastVerbs    = strings.Fields("was were had did")
	strongPasts  = strings.Fields("became began broke came chose drew drove fell froze gave grew ran shrank took underwent went withstood arose")
	presentVerbs = strings.Fields("is are be may might can could will would should must")
	modals       = strings.Fields("may can could would should must")
	articles     = strings.Fields("a an the")
	// beforeParticiple holds the words after which -ed marks no past: "when injected".
	beforeParticiple = strings.Fields("a an the of each any its their when once if as while being has have")
)

// tense finds what is written as done although the source only plans it, or
// cites it as general knowledge. The past tense is for experiments that took place.
// The second is arguable: some authors give their own protocol in the present.
func (c *comparison) tense() (firm, arguable []string) {
	first := c.quotes[0]
	// Amid a narrative, "would" tells of a habit.
	unreal := hasAny(first.tokens, []string{"will", "might"}) || hasKey(first.tokens, "would") && !hasKey(first.tokens, "was")
	switch {
	case !c.done():
	case first.planned || unreal:
		firm = []string{"the source only plans or suggests this: it was not done, so use the present tense"}
	case !c.scope.Background && c.source.textbook(first):
		arguable = []string{"the source cites this as general knowledge: it was not done here, so use the present tense"}
	}
	return firm, arguable
}

// prescribed reports whether the sentence has "was stained" for the quote's
// "should be stained". Only a reader can tell whether that was done.
func (c *comparison) prescribed() bool { return hasAny(c.quotes[0].tokens, modals) && c.done() }

// textbook reports whether a passage is in the timeless present and carries a
// citation, or is in such a paragraph that ends with one.
func (s *Source) textbook(p *passage) bool {
	if !p.timeless() {
		return false
	}
	paragraph := slices.DeleteFunc(slices.Clone(s.passages), func(o *passage) bool { return o.chunk != p.chunk || o.paragraph != p.paragraph })
	return voice.Credits(p.text) ||
		voice.Credits(paragraph[len(paragraph)-1].text) && !slices.ContainsFunc(paragraph, func(o *passage) bool { return !o.timeless() })
}

// timeless reports whether a passage speaks neither of the past nor of its authors.
func (p *passage) timeless() bool {
	for i := range p.tokens {
		if past(p.tokens, i) {
			return false
		}
	}
	return !p.foreign && len(p.chunk.Rows) == 0 && !voice.FirstPerson(p.text)
}

// done reports whether the sentence has a verb in the past that the quotes do not.
func (c *comparison) done() bool {
	for i := range c.tokens {
		// A limitation has no main verb: "a brush added to the cable".
		if !past(c.tokens, i) && !c.backdated(i) || c.scope.Claim && !isPastVerb(c.tokens[i]) {
			continue
		}
		if text := c.tokens[i].Text; slices.Contains(strongPasts, text) && slices.ContainsFunc(c.quoted, func(t token.Token) bool { return t.Text == text }) {
			continue
		}
		verb := i
		for verb < len(c.tokens)-1 && !c.tokens[verb].Content() {
			verb++
		}
		quoted := func(j int) bool {
			before := recent(c.quoted, j)
			adjective := verb == i && strings.EqualFold(c.quoted[j].Text, c.tokens[i].Text) && !hasAny(before, presentVerbs)
			return adjective || past(c.quoted, j) || slices.ContainsFunc(before, func(t token.Token) bool { return isPastVerb(t) || t.Key == "been" })
		}
		inPast := len(c.found[verb]) == 0 && slices.ContainsFunc(c.quoted, isPastVerb)
		if !inPast && !slices.ContainsFunc(c.found[verb], quoted) {
			return true
		}
	}
	return false
}

// backdated reports whether token i is "occurred" for the quotes' "occurs".
func (c *comparison) backdated(i int) bool {
	return finite(c.tokens, i) && c.tokens[i-1].Clause == c.tokens[i].Clause &&
		slices.ContainsFunc(c.found[i], func(j int) bool {
			return c.quoted[j].Key == c.tokens[i].Key && strings.HasSuffix(c.quoted[j].Text, "s")
		})
}

// past reports whether a token is "was", or the like, or a verb in -ed that is
// neither a passive in the present nor an adjective.
func past(tokens []token.Token, at int) bool {
	t := tokens[at]
	if isPastVerb(t) || slices.Contains(strongPasts, t.Text) || t.Key == "been" && !hasAny(recent(tokens, at), presentVerbs) && !hasKey(recent(tokens, at), "to") {
		return true
	}
	return finite(tokens, at) && (at+1 == len(tokens) || tokens[at+1].Kind != token.Link)
}

// finite reports whether a word in -ed may be its sentence's verb.
func finite(tokens []token.Token, at int) bool {
	return at > 0 && tokens[at].Content() && !tokens[at].Joined && strings.HasSuffix(tokens[at].Text, "ed") && !strings.HasSuffix(tokens[at].Text, "eed") &&
		tokens[at-1].Kind != token.Link && !slices.Contains(beforeParticiple, tokens[at-1].Key) && !present(tokens)
}

// present reports whether a sentence has a verb in the present: "is", or the
// like, or a word in -s with an object, as in "homogenizes the fluid".
func present(tokens []token.Token) bool {
	for i := 1; i+1 < len(tokens); i++ {
		t, next := &tokens[i], &tokens[i+1]
		if t.Content() && strings.HasSuffix(t.Text, "s") && !strings.HasSuffix(t.Text, "ss") && next.Clause == t.Clause && slices.Contains(articles, next.Key) {
			return true
		}
	}
	return hasAny(tokens, presentVerbs)
}

func isPastVerb(t token.Token) bool { return slices.Contains(pastVerbs, t.Key) }

func recent(tokens []token.Token, at int) []token.Token { return tokens[max(0, at-3):at] }

func hasAny(tokens []token.Token, keys []string) bool {
	return slices.ContainsFunc(keys, func(key string) bool { return hasKey(tokens, key) })
}
