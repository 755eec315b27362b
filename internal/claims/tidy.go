package claims

import (
	"slices"
	"strings"

	"logictree/internal/proofread"
	"logictree/internal/proofread/grammar"
	"logictree/internal/prose"
	"logictree/internal/voice"
)

// maxLimitation is the most bytes that one limitation may have.
const maxLimitation = 2000

var (
	numbering = prose.Pattern(`(?i)^(?:(?:[-*•–"“]|#+|(?:claim|step|limitation|element) ?\d+[.:)]|\(?(?:\d{1,2}|[ivx]{1,4}|[a-z])\.?\)|\d{1,2}\. ) ?)+|^(?-i:[a-h])\. `)
	// framing is what a model puts before a limitation, and Build words itself.
	framing = prose.Pattern(`(?i)^(?:(?:(?:an?|the) [^,:;]{1,60}? )?(?:of|according to|as (?:claimed |recited )?in) (?:any (?:one )?of )?claims? \d+(?:(?:-| to | or )\d+)?,? ` +
		`|(?:wherein )?(?:an?|the|said) (?:method|process|operations)(?: (?:of|for) [^:]+:|,? (?:further )?(?:comprises?|comprising|includes?|including):? (?:the steps? of:? )?)` +
		`|(?:an?|the) [^,:;]{1,60}?,? comprising: ` +
		`|(?:further |also )?(?:comprises|comprising|includes|including):? |(?:an?|the) steps? of |(?:and|but|optionally|preferably),? ` +
		`|(?:\w+(?:[^bp]ly|ably)|however|moreover|likewise|furthermore|also|then|next|first|second|third|afterwards|thus|hence|therefore|overall|instead|here|for (?:example|instance)|as a result|taken together|in (?:addition|particular|contrast|brief|summary|general|(?:some|one|an|certain|various) embodiments?)), ` +
		`|(?:we|the results|these results|the data) (?:\w+ )?(?:found|find|show|shows|showed|observed?|demonstrated?|noted?|indicate|suggest) that )`)
	methodOf      = prose.Pattern(`^(?:an?|the) (?:method|process)(?:(?:,| or) (?:medium|use))* (?:for|of) (\w+ing )`)
	clauseOpening = prose.Pattern(`(?i)^(?:wherein|whereby|where|in which|characteri[sz]ed in that)[,:]? `)
	unusable      = prose.Pattern(`(?i)\bclaims?\b|\b(?:we|our|et al|the (?:inventors|authors|paper (?:show|describe|present|report|propose)s|disclosure|data (?:show|summari[sz]e)s?)|this disclosure|(?:shown|presented|provided|listed|summari[sz]ed|depicted|illustrated) (?:in|under) the data)\b|[?|]|https?:|\b(?:an|the|of|and|or|but)$`)
	loose         = prose.Pattern(`(?i)(?:[\s.,;:!"”。]|[,;] (?:and|or)\b)+$`)
)

// Tidy words what a model wrote as one limitation: an element ("a wiper"), a
// step ("sweeping the window") or a clause that starts with "wherein". It
// returns "" for a text that cannot stand in a claim.
func Tidy(text string) string {
	if len(text) > maxLimitation {
		return ""
	}
	text = prose.Line(strings.ReplaceAll(strings.ToValidUTF8(text, ""), "**", ""))
	var tidied string
	for _, sentence := range sentences(numbering().ReplaceAllString(text, "")) {
		switch part := tidySentence(sentence, tidied); {
		case part == "":
		case tidied == "":
			tidied = part
		case shapeOf(part) == clause && shapeOf(tidied) == clause:
			tidied += ", and " + part
		case shapeOf(part) == clause:
			tidied += ", " + part
		case shapeOf(part) == shapeOf(tidied):
			tidied += " and " + part
		}
	}
	if unusable().MatchString(tidied) || !proofread.OneSentence(tidied) {
		return ""
	}
	return tidied
}

var initials = prose.Pattern(`\b\p{Lu}{1,3}\.$`)

// sentences divides text, but not within "SEQ ID. NO. 3".
func sentences(text string) []string {
	var all []string
	for _, s := range prose.Sentences(text) {
		if last := len(all) - 1; last >= 0 && initials().MatchString(all[last]) && prose.LowerFirst(s) == s {
			all[last] += " " + s
		} else {
			all = append(all, s)
		}
	}
	return all
}

// command returns the verb of "measure the flow" or "then measures the flow".
func command(ts grammar.Tokens) (grammar.Token, bool) {
	i := 0
	for ts.At(i).Adverb() {
		i++
	}
	t, next := ts.At(i), ts.At(i+1)
	if t.Class != grammar.Open || t.Symbol || t.Gerund() || t.Participle() {
		return t, false
	}
	byAgent := next.Is(",") && ts.At(i+2).Class == grammar.Preposition
	neverNoun := t.Ends("ify", "ize", "yze") || t.Is("obtain", "determine", "provide", "apply", "remove", "generate", "calculate", "perform", "acquire", "assign")
	return t, t.Verb() && (byAgent || neverNoun || next.Class == grammar.Determiner) || !t.Plural() && next.Is("a", "an", "the", "said") && next.Class == grammar.Determiner
}

// tidySentence tidies one sentence, which follows the limitation so far.
func tidySentence(text, soFar string) string {
	text, isClause := prose.LowerFirst(text), false
	for trimmed := ""; trimmed != text; {
		trimmed = text
		text = strings.TrimSpace(framing().ReplaceAllString(text, ""))
		if opening := clauseOpening().FindString(text); opening != "" && !framing().MatchString(text) {
			text, isClause = text[len(opening):], true
		} else if text != trimmed {
			isClause = false
		}
		if opening := grammar.Tokenize(text).At(0); opening.Class != grammar.Open || opening.Gerund() {
			text = prose.LowerFirst(text)
		}
	}
	text = ownAction(methodOf().ReplaceAllString(text, "$1"))
	if mended := voice.Mend(text); mended != "" && !slices.Contains(strings.Fields(text), strings.Fields(mended)[0]) {
		text = prose.LowerFirst(mended)
	} else {
		text = mended
	}
	text = strings.ReplaceAll(text, "the disclosed ", "the ")
	text = loose().ReplaceAllString(withoutExamples(withoutAsides(text)), "")
	text = inPresent(pointing(text, soFar))

	ts := grammar.Tokenize(text)
	first, verb := ts.At(0), mainVerb(ts)
	order, isCommand := command(ts)
	switch p, named := subject(ts); {
	case !slices.ContainsFunc(ts, func(t grammar.Token) bool { return t.Class == grammar.Open }),
		first.Class == grammar.Finite, first.Class == grammar.Mark, first.Class == grammar.Conjunction, first.Is("let"):
		return ""
	case isCommand:
		return text[:order.Start] + gerund(grammar.Singular(order.Text)) + text[order.End:]
	case verb >= 0, (isClause || afterOpener(ts) > 0) && shapeOf(text) != step:
		return wherein + text
	case shapeOf(text) == element && !namesThing(ts):
		return ""
	case shapeOf(text) == element && named && lacksArticle(ts, p):
		return article(text) + " " + text
	}
	return text
}

// lacksArticle reports whether an element opens as "light source for" does.
func lacksArticle(ts grammar.Tokens, p grammar.Phrase) bool {
	first := p.Words[0]
	if p.Article.Text != "" || first.Symbol || first.Is("more", "most", "many", "several", "various", "multiple", "means") || p.Next.Is("=", "<", ">") {
		return false
	}
	verbal := first.Gerund() && !first.Is("housing", "casing") || first.Participle() && len(p.Words) == 1
	return !verbal && countable(head(ts, p))
}
