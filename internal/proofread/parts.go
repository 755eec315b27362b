package proofread

import (
	"slices"
	"strconv"
	"strings"

	"logictree/internal/prose"
)

var (
	claimsHeading   = prose.Pattern(`(?i)^(?:[\dIVX]+\.? )?\[?(?:(?:the |patent )?claims?(?:\(s\))?|(?:listing of|amendments? to)(?: the)? claims|(?:what|that which) (?:is|we|i) claim(?:ed)?\b.{0,60}?|(?:i|we|i/we) (?:hereby )?claim|the invention claimed is|it is claimed)(?: ?\(\d+\))?\]?(?:[:.]?$|: )`)
	abstractHeading = prose.Pattern(`(?i)^(?:\(57\) |[\dIVX]+\.? )?\[?abstract(?: of the (?:disclosure|invention))?\]?(?:[:.]?$|[:.] | [-–—] )`)
	knownHeading    = prose.Pattern(`(?i)^(?:(?:technical )?field|background|(?:brief )?summary|(?:brief |detailed )?description|cross.references?|industrial applica\w+)(?: (?:of|to) [\pL ]+| art)?:?$`)
	paragraphNumber = prose.Pattern(`^\[(\d{4,5})\] ?`)
	europeanStyle   = prose.Pattern(`(?i)characteri[sz]ed (?:in that|by)|\pL \(\d+\)[ ,;.]`)
)

// assemble sorts a document's lines into its parts.
func assemble(lines []line) Application {
	var app Application
	for i, l := range lines {
		lines[i].heading = l.heading || looksLikeHeading(l)
	}
	if from, start := findClaims(lines); start >= 0 {
		var used int
		app.Claims, used = readClaims(lines[start:])
		lines = slices.Concat(lines[:from], lines[start+used:])
	}
	if i := slices.IndexFunc(lines, func(l line) bool { return abstractHeading().MatchString(l.text) }); i >= 0 {
		texts := []string{abstractHeading().ReplaceAllString(lines[i].text, "")}
		end := i + 1
		for ; end < len(lines) && !lines[end].heading && !paragraphNumber().MatchString(lines[end].text); end++ {
			texts = append(texts, lines[end].text)
		}
		app.Abstract = prose.Line(strings.Join(texts, " "))
		lines = slices.Delete(lines, i, end)
	}
	if len(lines) > 0 && !knownHeading().MatchString(lines[0].text) && (lines[0].heading || !strings.HasSuffix(lines[0].text, ".") && !paragraphNumber().MatchString(lines[0].text)) {
		app.Title, lines = strings.TrimPrefix(lines[0].text, "Title: "), lines[1:]
	}
	app.Description = paragraphs(lines)
	app.European = slices.ContainsFunc(app.Claims, func(c Claim) bool { return europeanStyle().MatchString(c.Text) }) ||
		slices.ContainsFunc(app.Description, func(p Paragraph) bool { return strings.HasPrefix(strings.ToLower(p.Heading), "industrial applica") })
	return app
}

// looksLikeHeading knows the headings of a text that has no markup.
func looksLikeHeading(l line) bool {
	const longest = 80
	capitals := l.opens && l.text == strings.ToUpper(l.text) && capitalWords().MatchString(l.text)
	return len(l.text) <= longest && (capitals || knownHeading().MatchString(l.text) && (l.opens || l.text[0] < 'a'))
}

var capitalWords = prose.Pattern(`^\p{Lu}{2}[\p{Lu} ,/()-]{3,}:?$`)

// findClaims returns where the claims' heading starts and where the first
// claim does, or -1. A description may list numbered clauses of its own and a
// table of contents may say "Claims", so the last candidate wins.
func findClaims(lines []line) (from, start int) {
	from, start = -1, -1
	for i, l := range lines {
		if heading := claimsHeading().FindString(l.text); heading != "" {
			if _, ok := claimStart(l.text[len(heading):]); ok {
				lines[i].text = l.text[len(heading):]
				from, start = i, i
			}
			const preface = 4 // lines such as "What is claimed is:"
			for j := i + 1; j < min(len(lines), i+preface) && start < i; j++ {
				if _, ok := claimStart(lines[j].text); ok {
					from, start = i, j
				}
			}
		}
	}
	if start < 0 {
		start = firstUnheadedClaim(lines)
		from = start
	}
	for from > 0 && (lines[from-1].heading && from > 1 || claimsHeading().MatchString(lines[from-1].text)) {
		from--
	}
	return from, start
}

var claimLanguage = prose.Pattern(`(?i)\b(?:comprising|comprises|consisting|wherein|characteri[sz]ed|cancell?ed|claim \d)`)

func firstUnheadedClaim(lines []line) int {
	const reach = 6 // lines in which a claim comes to its transition
	start := -1
	for i, l := range lines {
		claim, ok := claimStart(l.text)
		if !ok || claim.Number != 1 && start >= 0 || i > 0 && !l.opens && !opensClaim().MatchString(claim.Text) {
			continue
		}
		worded := slices.ContainsFunc(lines[i:min(len(lines), i+reach)], func(l line) bool { return claimLanguage().MatchString(l.text) })
		if (claim.Text == "" || opensClaim().MatchString(claim.Text)) && worded || i == 0 && worded {
			start = i
		}
	}
	return start
}

// paragraphs joins hard-wrapped lines.
func paragraphs(lines []line) []Paragraph {
	var all []Paragraph
	var heading string
	for i := 0; i < len(lines); i++ {
		if lines[i].heading {
			heading = lines[i].text
			continue
		}
		texts := []string{lines[i].text}
		for ; i+1 < len(lines) && !lines[i+1].opens && !lines[i+1].heading && !paragraphNumber().MatchString(lines[i+1].text); i++ {
			texts = append(texts, lines[i+1].text)
		}
		p := Paragraph{Heading: heading, Text: strings.Join(texts, " ")}
		if match := paragraphNumber().FindStringSubmatch(p.Text); match != nil {
			p.Number, _ = strconv.Atoi(match[1]) // the pattern admits only digits
			p.Text = p.Text[len(match[0]):]
		}
		all = append(all, p)
	}
	return all
}
