package voice

import (
	"slices"
	"strings"

	"logictree/internal/prose"
)

const (
	references = `[1-9]\d{0,2}(?: ?[-–—,;] ?[1-9]\d{0,2})*`
	year       = `(?:19|20)\d\d[a-z]?`
	surname    = `(?:(?:van|von|de|der|den|la|di) )*\p{Lu}[\p{L}'’-]*\p{Ll}`
	authors    = surname + `(?: ` + surname + `)?(?: et\.? al\.?,?|(?:, ` + surname + `)*,? (?:and|&) ` + surname + `,?|,)`
	authorYear = `(?:(?:see|e\.g\.|cf\.|also|reviewed in),? )*` + authors + ` ?` + year + `(?:, ?(?:` + year + `|[a-z]\b))*`

	label = `\(?(?:[A-Z]\.?)?\d+(?:\.\d+)*(?:[A-Za-z]\b)?\)?(?: ?\([a-zA-Z](?:(?:[-–,]|,? and |, )[a-zA-Z])*\))?`
	panel = `(?:` + label + `|\(?[b-hB-H]\b\)?)`
	// pointer matches the name of a part of the paper.
	pointer = `(?:(?i:supplementary|supplemental|supporting information|suppl?\.|extended data|SI) )?` +
		`(?:(?i:fig(?:ure)?s?\.?|eqs?\.|eqn\.?)[ \x{a0}]?|(?i:tables?|equations?)[ \x{a0}]|` +
		`(?:Sections?|Subsection|Sect?\.|§|Appendix|Scheme|Algorithm|Theorem|Lemma|Movie|Video|File|Additional file|Refs?\.|refs?\.)[ \x{a0}])` +
		`(?:` + label + `|S?[IVX]+\b(?:-[A-Z]\b)?|[A-F]\b)(?:(?:[-–,]|,? and |, )` + panel + `)*` +
		`|(?i:supplementary|supplemental|supporting) (?i:information|materials?|data|methods|notes?)\b(?: \d+)?`
)

var (
	bracketed  = prose.Pattern(`^\[ ?(?:` + references + `|` + authorYear + `(?:; ?` + authorYear + `)*) ?\]`)
	named      = prose.Pattern(`^\((?:` + authorYear + `(?:; ?` + authorYear + `)*)\)`)
	dated      = prose.Pattern(`^\(` + year + `\)`)
	afterName  = prose.Pattern(`(?:et al\.?|(?:and|&|by) ` + surname + `),? $`)
	afterMaths = prose.Pattern(`(?:\b(?:range|interval|vector|array|shape|size|set|between|within)(?: of| is)? |[=∈×] ?|\b\w{1,2}|\b(?:calix|cucurbit|cyclo|spiro|benzo))$`)
	crystal    = prose.Pattern(`^(?: ?(?:direction|axis|zone|orient|crystal|plane)|-?\pL)`)
	raised     = prose.Pattern(`(?:\p{Ll}{4}|\pL[.,;])([¹²³⁴⁵⁶⁷⁸⁹][⁰¹²³⁴⁵⁶⁷⁸⁹]{0,2}(?:[,˒⁻–-][⁰¹²³⁴⁵⁶⁷⁸⁹]{1,3})*)(?:[\s.,;:)]|$)`)
	pointerAt  = prose.Pattern(`^(?:` + pointer + `)`)
	ownStyle   = prose.Pattern(`^(?:FIGS?\b|TABLES?\b|EQ|Equation|Scheme|Algorithm)|^(?:tables?|figures?) \d{2,}`)

	// loose matches "(4, 5)" and a bare " 28 " at the end of a clause. These are
	// citations in a paper, but reference numerals in a patent.
	loose     = prose.Pattern(`(?:(\pL{3,}|\)) \(` + references + `\)|\b(\p{Ll}{4,}) ` + references + ` )([.,;]|$)`)
	takesSign = prose.Pattern(`(?i)^(?:numbers?|counts?|totals?|compounds?|formula|steps?|groups?|version|type|level|layer|week|value|alpha|beta|gamma|sigma|size|point|position|was|were|are|and|than|about|from|equals?|with|for)$`)
)

// citations returns the marks in text that can only be citations.
func citations(text string) []span {
	var found []span
	for at := range len(text) {
		mark := ""
		switch text[at] {
		case '[':
			mark = bracketed().FindString(text[at:min(len(text), at+4*reach)])
			if mark != "" && (afterMaths().MatchString(before(text, at)) || crystal().MatchString(after(text, at+len(mark)))) {
				mark = ""
			}
		case '(':
			mark = named().FindString(text[at:min(len(text), at+4*reach)])
			if y := dated().FindString(after(text, at)); y != "" && afterName().MatchString(before(text, at)) {
				mark = y
			}
		}
		if mark != "" {
			found = append(found, span{at, at + len(mark)})
		}
	}
	if strings.ContainsAny(text, "¹²³⁴⁵⁶⁷⁸⁹") {
		for _, m := range raised().FindAllStringSubmatchIndex(text, -1) {
			found = append(found, span{m[2], m[3]})
		}
	}
	slices.SortFunc(found, func(a, b span) int { return a.from - b.from })
	return found
}

var pointerStarts = []string{"fig", "tab", "eq", "sec", "sub", "sup", "ext", "app", "sch", "alg", "theo", "lem", "mov", "vid", "fil", "add", "ref"}

// pointers returns the places where text names a figure, table or section.
func pointers(text string) []span {
	var found []span
	done := 0
	for at, word := range words(text) {
		starts := func(s string) bool { return len(word) >= len(s) && strings.EqualFold(word[:len(s)], s) }
		if at < done || !slices.ContainsFunc(pointerStarts, starts) {
			continue
		}
		name := pointerAt().FindString(after(text, at))
		if strings.Count(name, ")") > strings.Count(name, "(") {
			name = name[:strings.LastIndex(name, ")")]
		}
		if name != "" {
			done = at + len(name)
			found = append(found, span{at, done})
		}
	}
	return found
}

func patentStyle(pointer string) bool { return ownStyle().MatchString(pointer) }

// Cites reports whether a paper's sentence has a citation mark.
func Cites(sentence string) bool {
	return len(citations(sentence)) > 0 || strings.Contains(sentence, "et al") || dropLoose(sentence) != sentence
}

func dropLoose(sentence string) string {
	return loose().ReplaceAllStringFunc(sentence, func(s string) string {
		m := loose().FindStringSubmatch(s)
		if takesSign().MatchString(m[1] + m[2]) {
			return s
		}
		return m[1] + m[2] + m[3]
	})
}

// Blank returns text with spaces in place of its citation marks and the names
// of its figures and sections, whose numbers measure nothing.
func Blank(text string) string {
	blanked := []byte(text)
	for _, at := range append(citations(text), pointers(text)...) {
		for i := at.from; i < at.to; i++ {
			blanked[i] = ' '
		}
	}
	return string(blanked)
}
