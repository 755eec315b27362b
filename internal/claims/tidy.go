package claims

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"logictree/internal/proofread"
	"logictree/internal/proofread/grammar"
	"logictree/internal/prose"
	"logictree/internal/voice"
)

// pattern compiles a regular expression when it is first used.
func pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

func flatten(text string) string { return strings.Join(strings.Fields(text), " ") }

// maxLimitation is the most bytes that one limitation may have.
const maxLimitation = 2000

var (
	numbering = pattern(`(?i)^(?:(?:[-*•–"“]|#+|(?:claim|step|limitation|element) ?\d+[.:)]|\(?(?:\d{1,2}|[ivx]{1,4}|[a-z])\)|\d{1,2}\. ) ?)+|^(?-i:[a-h])\. `)
	// framing is what a model puts before a limitation, and Build words itself.
	framing = pattern(`(?i)^(?:(?:(?:an?|the) [^,:;]{1,60}? )?(?:of|according to|as (?:claimed |recited )?in) (?:any (?:one )?of )?claims? \d+(?:(?:-| to | or )\d+)?,? ` +
		`|(?:wherein )?(?:an?|the|said) (?:method|process|operations)(?: (?:of|for) [^:]+:|,? (?:further )?(?:compris|includ)(?:es?|ing):? (?:the steps? of:? )?)` +
		`|(?:an?|the) [^,:;]{1,60}?,? comprising: ` +
		`|(?:further |also )?(?:compris|includ)(?:es|ing):? |(?:an?|the) steps? of |(?:and|but|optionally|preferably),? ` +
		`|(?:\w+(?:[^b]ly|ably)|however|moreover|furthermore|also|then|next|first|second|third|afterwards|thus|hence|therefore|overall|instead|here|for (?:example|instance)|as a result|in (?:addition|particular|contrast|brief|summary|general|(?:some|one|an|certain|various) embodiments?)), ` +
		`|(?:we|the results|these results|the data) (?:\w+ )?(?:found|find|show|shows|showed|observed?|demonstrated?|noted?|indicate|suggest) that )`)
	clauseOpening = pattern(`(?i)^(?:wherein|whereby|where|in which|characteri[sz]ed in that)[,:]? `)
	unusable      = pattern(`(?i)\bclaims?\b|\b(?:we|our|et al|the (?:inventors|authors|paper|disclosure|data (?:show|summari[sz]e)s?)|this disclosure)\b|\?|https?:`)
	loose         = pattern(`(?i)(?:[\s.,;:!"”。]|[,;] (?:and|or)\b)+$`)
)

// Tidy words what a model wrote as one limitation: an element ("a wiper"), a
// step ("sweeping the window") or a clause that starts with "wherein". It
// returns "" for a text that cannot stand in a claim.
func Tidy(text string) string {
	if len(text) > maxLimitation {
		return ""
	}
	text = flatten(strings.ReplaceAll(strings.ToValidUTF8(text, ""), "**", ""))
	var tidied string
	for _, sentence := range prose.Sentences(numbering().ReplaceAllString(text, "")) {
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

// tidySentence tidies one sentence, which follows the limitation so far.
func tidySentence(text, soFar string) string {
	text, isClause := lower(text), false
	for trimmed := ""; trimmed != text; {
		trimmed = text
		text = strings.TrimSpace(framing().ReplaceAllString(text, ""))
		if opening := clauseOpening().FindString(text); opening != "" && !framing().MatchString(text) {
			text, isClause = text[len(opening):], true
		} else if text != trimmed {
			isClause = false
		}
		if opening := grammar.Tokenize(text).At(0); opening.Class != grammar.Open || opening.Gerund() {
			text = lower(text)
		}
	}
	text = ownAction(text)
	if mended := voice.Mend(text); mended != "" && !slices.Contains(strings.Fields(text), strings.Fields(mended)[0]) {
		text = lower(mended)
	} else {
		text = mended
	}
	text = strings.ReplaceAll(text, "the disclosed ", "the ")
	text = loose().ReplaceAllString(withoutExamples(withoutAsides(text)), "")
	text = inPresent(pointing(text, soFar))

	ts := grammar.Tokenize(text)
	first, verb := ts.At(0), mainVerb(ts)
	switch p, named := subject(ts); {
	case !slices.ContainsFunc(ts, func(t grammar.Token) bool { return t.Class == grammar.Open }),
		first.Class == grammar.Finite, first.Class == grammar.Mark, first.Class == grammar.Conjunction:
		return ""
	case first.Verb() && ts.At(1).Class == grammar.Determiner: // "measure the turbidity"
		return gerundOf(first) + text[first.End:]
	case verb >= 0, (isClause || afterOpener(ts) > 0) && shapeOf(text) != step:
		return wherein + text
	case shapeOf(text) == element && named && p.Article.Text == "" && !first.Symbol && !first.Is("more", "multiple") && countable(head(ts, p)) && !(first.Participle() && len(p.Words) == 1):
		return article(text) + " " + text
	}
	return text
}
