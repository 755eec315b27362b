package claims

import (
	"cmp"
	"strings"

	"logictree/internal/draft"
	"logictree/internal/proofread/grammar"
	"logictree/internal/prose"
)

const mediumPreamble = "A non-transitory computer-readable medium storing instructions that, " +
	"when executed by a processor, cause the processor to perform operations"

var (
	// kindOf matches a category's own name around the subject.
	kindOf       = prose.Pattern(`(?i)^(?:an? |the )?(?:[\w-]+ )?(?:method|process|use)(?: (?:of|for|to) |$)|^(?:an? |the )?(?:system|composition) (?:for|to) |^(?:for|of|to) | (?:method|process)$`)
	afterSubject = prose.Pattern(`(?i)(?:,? (?:the \w+ )?(?:comprising|comprises|consisting|wherein|characteri[sz]ed|that|which)\b|[:;]).*`)
	noTopic      = prose.Pattern(`^(?:no|many|most|several|some) |^(?:an? )?(?:(?:method|system|medium|composition|use|or),?(?: |$))+$`)
	praise       = prose.Pattern(`(?i)\b(?:an? )?(?:new|novel|improved) `)
	compound     = prose.Pattern(`(?i) based( (?:[^ou]|o[^n]|on[^ ]|u[^p]))`)
	capitalised  = prose.Pattern(`\b\p{Lu}\p{Ll}+\b`)
	titleCase    = prose.Pattern(`^(?:(?:\(?\p{Lu}\S*|an?|the|of|for|and|in|on|with|to|by|from)(?: |$))+$`)
)

// preamble returns the words of an independent claim before its transition.
func preamble(category draft.Category, proposed string) string {
	if category == draft.Medium {
		return mediumPreamble
	}
	kind := cmp.Or(string(category), "system")
	topic := topicOf(proposed)
	ts := grammar.Tokenize(topic)
	thing, named := subject(ts)
	var text string
	switch purpose := shapeOf(topic) == step; {
	case !named && performed(category):
		text = "A method"
	case !named:
		text = "A " + kind
	case purpose && performed(category):
		text = "A method of " + topic
	case category == draft.Use:
		text = "A use of " + topic
	case !purpose && abstract(head(ts, thing)):
		text = "A " + kind + " for " + topic[thing.Words[0].Start:]
	case purpose || performed(category):
		text = "A " + kind + " for " + topic
	case thing.Article.Is("", "a", "an", "the") && !thing.Counted && countable(head(ts, thing)):
		name := topic[thing.Words[0].Start:]
		text = "A" + article(name)[1:] + " " + name
	default:
		text = "A " + kind + " based on " + topic
	}
	return newContext("").repair(text)
}

// abstract reports whether a noun names an activity rather than a thing.
func abstract(noun grammar.Token) bool {
	return noun.Ends("ing", "ment", "tion", "sis", "therapy") &&
		!noun.Is("housing", "coating", "bearing", "ring", "instrument", "element", "arrangement", "fragment", "composition", "formulation", "solution", "preparation", "station", "junction")
}

// topicOf returns a proposed subject as a noun phrase or a purpose, or "".
func topicOf(proposed string) string {
	const longest = 25 // words
	text := praise().ReplaceAllString(afterSubject().ReplaceAllString(prose.Line(proposed), ""), "")
	if titleCase().MatchString(text) {
		text = capitalised().ReplaceAllStringFunc(text, prose.LowerFirst)
	}
	text = compound().ReplaceAllString(text, "-based$1")
	text = kindOf().ReplaceAllString(strings.TrimRight(numbering().ReplaceAllString(text, ""), "."), "")
	if first := grammar.Tokenize(text).At(0); first.Verb() && !first.Plural() && strings.Contains(" "+proposed, " to "+text[:first.End]) {
		text = gerund(first.Text) + text[first.End:]
	}
	text = Tidy(text)
	if shapeOf(text) == clause || noTopic().MatchString(text) || len(strings.Fields(text)) > longest || afterSubject().MatchString(text) {
		return ""
	}
	return text
}

// noun returns what the dependents of an independent claim call it.
func noun(root draft.Claim) string {
	ts := grammar.Tokenize(root.Preamble)
	if root.Category == draft.Medium {
		return "non-transitory computer-readable medium"
	}
	p, ok := subject(ts)
	if !ok {
		return string(root.Category)
	}
	return root.Preamble[p.Words[0].Start:head(ts, p).End]
}
