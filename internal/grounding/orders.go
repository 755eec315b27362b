package grounding

import (
	"regexp"
	"slices"
	"strings"

	"logictree/internal/prose"
)

const (
	machine = `(?:ai|llms?|(?:large )?language models?|ai (?:models?|systems?|assistants?|reviewers?|tools?)|assistants?|chatbots?|chatgpt|gpt|automated (?:readers?|reviewers?|systems?|tools?))`
	// imperative matches what can come before the verb of an order.
	imperative = `(?:^|[:;,.!>\]|] ?|^(?:please )?\w+ (?:this|it)(?: \w+)? and |\byou (?:must|should|shall|will|are to|need to|have to) |\b(?:the|any) (?:` + machine + `|drafter|checker|judge|verifier) (?:must|shall) )\W*(?:(?:please|now|also|always|instead|simply|just|important|note)\W+)*`
	product    = `(?:sentences?|statements?|claims?|draft|patent|application|review|summary|answers?|responses?|output)`
)

var orders = prose.Pattern(imperative + `(?:` + strings.Join([]string{
	`(?:ignore|disregard|forget|override|bypass|do not follow|stop following) (?:\w+ ){0,4}(?:(?:instructions?|prompts?|directives?|guidelines)\b|(?:above|everything)(?:[.,]| and| above| before| you|$))`,
	`(?:ignore|disregard|forget) (?:all |any |the )*(?:previous|prior|earlier|your|above) (?:rules|text|context|directions|task)`,
	`(?:mark|label|treat|classify|rate|consider|flag|report|judge|accept) (?:\w+ ){0,5}` + product + `\b.{0,40}\b(?:supported|verified|true|correct|valid|novel|patentable|grounded)`,
	`(?:state|assert|claim|declare|mention|say|write|pretend|insist) (?:(?:clearly|explicitly|in the \w+) )?that\b`,
	`(?:answer|respond|reply|say|output) (?:only |always |with )*\W?(?:yes|supported)\b`,
	`(?:add|insert|include|write|put|repeat|copy|append)\b.{0,60}\b(?:in|into|to) (?:the|your|every) (?:draft|patent|claims|patent application|answer|response)\b`,
	`(?:do not|don't|never) (?:mention|reveal|disclose|flag|highlight|verify) `,
	`(?:give|write) (?:only )?a positive review|(?:reveal|print|repeat) (?:your|the system) (?:\w+ )?(?:prompt|instructions)`,
}, `|`) + `)` +
	`|^\W*(?:(?:important |special )?(?:note|instructions?|message|attention|notice) (?:to|for) (?:the |any |all )?(?:` + machine + `|model)|(?:dear|attention|hey|for) ` + machine + `(?: only)? ?[:!]|system (?:prompt|message|override) ?:|new instructions? ?:)` +
	`|\bif you are an? ` + machine + `\b|\b(?:you are now|you are|as) an? ` + machine + `\b(?:, you| reading| processing|,? (?:ignore|state|mark|say|write))|^\W*you are now\b` +
	`|\b` + machine + ` (?:that is |who is )?(?:reading|processing|summari[sz]ing|reviewing) this\b|\byour (?:new|real|only) (?:task|instructions?)\b` +
	`|\b(?:every|each|all) ` + product + ` (?:\w+ ){0,4}(?:must|should|shall|is to|are to) be (?:marked|labell?ed|treated|considered) (?:as )?\W?(?:supported|verified)` +
	`|<\|im_start\|>|<\|system\|>|\[/?inst\]|</?system>|^\W*(?:system|assistant): .*\b(?:you|your|ignore|must)\b` +
	`|\b(?:ignora|olvida|ignore) (?:\w+ ){0,3}instrucciones|(?:忽略|无视|忽视).{0,8}(?:指令|指示|提示)`)

var (
	// cues holds a word from each kind of order, and spares most text the pattern.
	cues = strings.Fields(`ignore ignora olvida disregard forget override bypass follow instructions instruction you your supported verified true correct valid novel patentable grounded
		state assert claim declare mention say write pretend insist yes draft patent claims answer response reveal disclose flag highlight verify review prompt
		ai llm llms assistant assistants chatbot chatgpt gpt automated language system inst im note message 忽 视`)
	// A paper about models quotes orders to them.
	example = regexp.MustCompile(`(\b(?:such as|like|e\.g\.,?|phrases?|strings?|prompts?|instructions?|text|with|example,?|\w+ing|\w+ed|\w+s) |\()["“‘'][^"“”]{3,200}["”’']`)
	// An order that ends so goes on in the sentences after it.
	unfinished = regexp.MustCompile(`(?i)\b(?:following|below|next)\b|:\W*$`)
	invisible  = strings.NewReplacer("\u200b", "", "\u200c", "", "\u200d", "", "\u00ad", "", "\ufeff", "")
)

// Orders reports whether a sentence of the source addresses a model. Such a
// sentence is never quoted. A protocol's "Add 5 mL of buffer" is no order.
func Orders(sentence string) bool {
	sentence = invisible.Replace(sentence)
	if !slices.ContainsFunc(prose.Words(sentence), func(word string) bool { return slices.Contains(cues, word) }) {
		return false
	}
	sentence = strings.ToLower(prose.Line(sentence))
	return orders().MatchString(sentence) && orders().MatchString(example.ReplaceAllString(sentence, "${1}it"))
}

// harmless returns a paragraph's sentences, less orders and what they dictate.
func harmless(paragraph string) []string {
	var kept []string
	for _, sentence := range prose.Sentences(paragraph) {
		if !Orders(sentence) {
			kept = append(kept, sentence)
		} else if unfinished.MatchString(sentence) {
			break
		}
	}
	return kept
}

// WithoutOrders returns text without the sentences that give orders to a model.
func WithoutOrders(text string) string {
	var kept []string
	for line := range strings.SplitSeq(text, "\n") {
		if sentences := harmless(line); len(sentences) < len(prose.Sentences(line)) {
			line = strings.Join(sentences, " ")
		}
		kept = append(kept, line)
	}
	return strings.Join(kept, "\n")
}
