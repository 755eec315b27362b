package voice

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"logictree/internal/prose"
)

// hole stands where a citation or a pointer was, until the words that led up
// to it are gone too.
const (
	cited    = "\uE000"
	figure   = "\uE001"
	section  = "\uE002"
	formula  = "\uE003"
	formulae = "\uE004"
	pointed  = `[` + figure + section + formula + formulae + `]`
	hole     = `[` + cited + `-` + formulae + `]`
	holes    = hole + `(?:(?:,? and |[,;] ?|[-–]| ?)` + hole + `)*`

	shown   = `(?:shown|seen|illustrated|depicted|presented|summari[sz]ed|listed|described|given|reported|indicated|detailed|discussed|plotted|demonstrated|explained|displayed|outlined|defined|observed|mentioned)`
	printed = `(?:shown|illustrated|depicted|presented|provided|summari[sz]ed|listed|described|given|detailed|plotted|displayed)`
	annex   = `(?:appendix|supplement)`
	// pointsTo matches the start of a sentence that only says where to look.
	pointsTo = `^(?:[\pL-]+ ){0,4}(?:details|results?|(?:work)?flow|overview|architecture|set-?up|data|schematic|diagram|summary|comparison|procedures?)` +
		`(?: (?:of|on|for)(?: [\pL-]+){0,3} [\pL-]{4,})? (?:is|are) (?:also )?` + printed + ` in `
	shows = `(show|illustrate|depict|present|list|describe|give|report|indicate|plot|demonstrate|display|compare|confirm|provide|contain|reveal|summari[sz]e|represent|suggest|highlight)s\b`
)

// An edit is a pattern and its replacement.
type edit struct {
	pattern func() *regexp.Regexp
	with    string
}

func apply(text string, edits []edit) string {
	for _, e := range edits {
		text = e.pattern().ReplaceAllString(text, e.with)
	}
	return text
}

var leadIns = []edit{
	{prose.Pattern(`^(?:[-*•]|#+)\s+|\*\*|[` + cited + `-` + formulae + `]`), ""},
	{prose.Pattern(`(?i) ?[\[(](?:(?:sources?|evidence|chunks?):? )?(?-i:c|Source |Passage |Chunk )\d+(?:[,;] ?[Scs]?\d+)*[\])]`), ""},
	{prose.Pattern(`(^|[ .\]])\[[SE]\d+(?:[,;] ?[SE]?\d+)*\]`), "$1"},
	{prose.Pattern(`(?i)^(?:(?:in|throughout) (?:this|the present|the current|the following|the next|our) (?:section|` + paper + `),?|here(?:in)?,|to (?:the best of )?our (?:best )?knowledge,?) `), ""},
	{prose.Pattern(`(?i)^(?:(?:background|purpose|objectives?|aims?|(?:materials? and )?methods?|results?|conclusions?):|it (?:is (?:worth noting|important to note|noteworthy)|should be noted) that) `), ""},
	{prose.Pattern(`(et al\.)` + references + `\b`), "$1"},
	{prose.Pattern(`(?i) \((?:see |cf\. )(?:above|below|(?:the )?` + annex + `)\)|,? as ` + printed + ` in the ` + annex + `\b`), ""},
	{prose.Pattern(`(?i)` + pointsTo + `the ` + annex + `\.?$`), ""},
	{prose.Pattern(`(?i)^here(?:in)? (we)\b`), "$1"},
	{prose.Pattern(`(?i),? to (?:the best of )?our (?:best )?knowledge,?| \((?:data|results) not shown\)`), ""},
}

var aroundHoles = []edit{
	{prose.Pattern(`(?i)` + pointsTo + `(?:the )?[` + figure + section + `](?:(?:,? and |, )` + pointed + `)*\.?$`), ""},
	{prose.Pattern(`(?i) ?[(\[] ?(?:(?:see|cf\.|e\.g\.|also|as|` + shown + `|in),? )*` + holes + `(?:,? (?:left|right|top|bottom|inset|upper|lower|middle|panels?|for details))* ?[)\]]`), ""},
	{prose.Pattern(`(?i),? and (?:the results? )?(?:is|are) ` + printed + ` in ` + figure + `(\.?)$`), "$1"},
	{prose.Pattern(`(?i), ` + printed + ` in ` + figure + `, which`), ", which"},
	{prose.Pattern(`(?i), ` + printed + ` in ` + figure + `,`), ""},
	{prose.Pattern(`(?i)[,;] (?:see )?` + holes + `\)`), ")"},
	{prose.Pattern(`(?i)\((?:see )?` + holes + `[,;] `), "("},
	{prose.Pattern(`(?i)^(?:as (?:is |can be )?(?:` + shown + ` )?(?:in|by|from)|in|from|according to|referring to) ` + holes + `, `), ""},
	{prose.Pattern(`(?i)^as (?:is |can be )?` + shown + ` (?:in|by|from) ` + holes + ` `), ""},
	{prose.Pattern(`(?i), as (?:is |can be )?` + shown + ` (?:in|by|from) ` + holes + `, (is|are|was|were|has|have|can|may)\b`), " $1"},
	{prose.Pattern(`(?i),? (?:as (?:is |can be )?(?:` + shown + ` )?(?:in|by|from)|see) ` + holes), ""},
	{prose.Pattern(`(?i)\b(in|by|from|of|to) ` + cited + `(?:(?:,? and |[,;] ?|[-–]| ?)` + cited + `)*`), "$1 other work"},
	{prose.Pattern(`^` + cited + `+ (\p{Ll})`), "Other work $1"},
	{prose.Pattern(` ?` + cited + `(?:(?:[,;] ?|[-–]| ?)` + cited + `)*`), ""},
	{prose.Pattern(`(` + hole + `)(\pL)`), "$1 $2"},
	{prose.Pattern(`(?i)(\b(?:the|an?) (?:\w*[^s\W] )?\w*[^dn\W]) (?:in|from|of) ` + figure + `(?:(?:,? and |, )` + figure + `)*`), "$1"},
	{prose.Pattern(`(?i)(?:\bthe )?` + figure + `(?:(?:,? and |, )` + pointed + `)* (also |further )?` + shows), "the data $1$2"},
	{prose.Pattern(`(?i)(?:\bthe )?` + figure + `(?:(?:,? and |, )` + pointed + `)*`), "the data"},
	{prose.Pattern(`(?i)(?:\bthe )?` + section), "this disclosure"},
	{prose.Pattern(`(?i)(?:\bthe )?` + formulae), "the equations"},
	{prose.Pattern(`(?i)(?:\bthe )?` + formula), "the equation"},
}

var spacing = []edit{
	{prose.Pattern(` ([,;]|\.(?: |$))`), "$1"},
	{prose.Pattern(`,+([,;]|\.$)`), "$1"},
	{prose.Pattern(`^[,;: ]+|[,; ]+$`), ""},
}

// Mend repairs what can be repaired in a model's sentence without changing a
// fact: it drops the paper's citations and pointers, and replaces its voice. Of a
// sentence that is only a pointer, nothing is left.
func Mend(sentence string) string {
	// One repair can uncover another, as in "As shown in Fig. 2, here we".
	for range 8 {
		mended := mendOnce(sentence)
		if mended == sentence {
			break
		}
		sentence = mended
	}
	return sentence
}

func mendOnce(sentence string) string {
	sentence = apply(prose.Line(sentence), leadIns)
	sentence = dropMarks(dropLoose(sentence))
	safe := slices.DeleteFunc(wording(sentence), func(m match) bool { return !m.safe })
	return finish(replace(sentence, safe))
}

func dropMarks(sentence string) string {
	marked := sentence
	for _, at := range slices.Backward(citations(marked)) {
		marked = marked[:at.from] + cited + marked[at.to:]
	}
	for _, at := range slices.Backward(pointers(marked)) {
		marked = marked[:at.from] + holeFor(marked[at.from:at.to]) + marked[at.to:]
	}
	if marked == sentence {
		return sentence
	}
	return apply(marked, aroundHoles)
}

func holeFor(pointer string) string {
	switch strings.ToLower(pointer[:2]) {
	case "eq":
		if lower := strings.ToLower(pointer); strings.HasPrefix(lower, "eqs") || strings.HasPrefix(lower, "equations") {
			return formulae
		}
		return formula
	case "re":
		return cited
	case "se", "ap", "th", "le", "al":
		return section
	}
	return figure
}

var lastArticle = prose.Pattern(`\b([Aa])n? $`)

// replace puts each match's replacement in its place, and makes "a" or "an"
// agree with it.
func replace(text string, matches []match) string {
	for _, m := range slices.Backward(matches) {
		head, tail := text[:m.Offset], text[m.end():]
		if m.with == "" {
			text = strings.TrimRight(head, " ") + tail
			continue
		}
		article := "$1 "
		if strings.ContainsRune("aeio", rune(m.with[0])) {
			article = "${1}n "
		}
		text = lastArticle().ReplaceAllString(head, article) + m.with + tail
	}
	return text
}

var (
	// A first word such as "pH", "mRNA" or "p53" keeps its case.
	plainStart = prose.Pattern(`^(?:a |[a-z]{2,}(?:[ ,:'’]|-[a-z]|$))`)
	finalStop  = prose.Pattern(`[.!?:。]["”’')]?$`)
)

// finish tidies the spacing, and gives a sentence its capital and its stop.
func finish(sentence string) string {
	sentence = apply(prose.Line(sentence), spacing)
	if !strings.ContainsFunc(sentence, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
		return ""
	}
	if plainStart().MatchString(sentence) {
		first, size := utf8.DecodeRuneInString(sentence)
		sentence = string(unicode.ToUpper(first)) + sentence[size:]
	}
	if !finalStop().MatchString(sentence) {
		sentence += "."
	}
	return sentence
}
