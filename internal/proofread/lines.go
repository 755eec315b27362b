package proofread

import (
	"html"
	"strings"

	"logictree/internal/prose"
	"logictree/internal/reading/outline"
)

// line is a line of a text or a paragraph of a Word file, without its markup.
type line struct {
	text string
	// heading is set where the markup says so, and opens after a blank line.
	heading, opens bool
}

var (
	// markup matches an escaped character, which stays, and what goes: our
	// marks on sentences, emphasis and line-breaking tags.
	markup = prose.Pattern(`\\([[:punct:]])|\s*\*\*\\?\[(?:unverified|knowledge)\\?\]\*\*|\*\*|__|\B\*\b|\b\*\B|</?(?:u|b|i|ins|sub|sup|br) ?/?>|<!--.*?-->|\\$`)
	// deleted matches text that an amendment takes out, which may wrap but stays within its paragraph.
	deleted    = prose.Pattern(`\[\[(?:\n?[^\[\]\n])*\]\]|~~(?:\n?[^~\n])+~~|<(?:s|del|strike)>(?:\n?[^<\n])*</(?:s|del|strike)>`)
	decoration = prose.Pattern(`(?i)^(?:[-=_*|: ]+|(?:page )?-? ?\d{1,3} ?-?(?: of \d+)?|(?:att(?:orne)?y\.? )?docket (?:no\b|number|#).{0,40}|` + "```.*" + `)$`)
	// notice matches the lines at the top of our drafts.
	notice = prose.Pattern(`^> A (?:first draft for|sentence marked) `)
)

// textLines reads plain text and Markdown alike, since people mix them.
func textLines(text string) []line {
	var lines []line
	opens := true
	for raw := range strings.Lines(amended(strings.ReplaceAll(text, "\f", "\n"))) {
		raw = outline.Clean(raw)
		if len(lines) <= 1 && notice().MatchString(raw) {
			continue
		}
		raw = strings.TrimLeft(raw, "> ")
		if raw == "" || decoration().MatchString(raw) && !wrapsNumber(lines, opens) {
			opens = true
			continue
		}
		l := line{heading: strings.HasPrefix(raw, "#"), opens: opens}
		raw = strings.TrimPrefix(strings.TrimLeft(raw, "# "), "- ")
		if strings.ContainsAny(raw, `\*_~<`) {
			raw = markup().ReplaceAllString(raw, "$1")
		}
		if l.text = prose.Line(html.UnescapeString(raw)); l.text != "" {
			lines, opens = append(lines, l), l.heading
		}
	}
	return lines
}

// wrapsNumber reports whether a number alone on the next line would finish the
// last line's "of claim", and so is no page number.
func wrapsNumber(lines []line, afterBlank bool) bool {
	return !afterBlank && strings.HasSuffix(lines[len(lines)-1].text, "claim")
}

// amended returns text without what an amendment takes out.
func amended(text string) string { return deleted().ReplaceAllString(text, "") }

// clean also removes invisible characters and odd spaces.
func clean(text string) string { return outline.Clean(amended(text)) }
