package proofread

import (
	"html"
	"strings"
	"unicode"

	"logictree/internal/prose"
)

// line is a line of a text or a paragraph of a Word file, without its markup.
type line struct {
	text string
	// heading is set where the markup says so, and opens after a blank line.
	heading, opens bool
}

var (
	// markup matches an escaped character, which stays, and what goes: our
	// marks on sentences, deleted text, emphasis and line-breaking tags.
	markup     = prose.Pattern(`\\([[:punct:]])|\s*\*\*\\?\[(?:unverified|knowledge)\\?\]\*\*|~~[^~]*~~|\*\*|__|\B\*\b|\b\*\B|</?(?:u|b|i|sub|sup|br) ?/?>|<!--.*?-->|\\$`)
	deleted    = prose.Pattern(`\[\[[^\[\]]*\]\]`)
	decoration = prose.Pattern(`(?i)^(?:[-=_*|: ]+|(?:page )?-? ?\d{1,3} ?-?(?: of \d+)?|` + "```.*" + `)$`)
)

// textLines reads plain text and Markdown alike, since people mix them.
func textLines(text string) []line {
	var lines []line
	opens := true
	for raw := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\f", "\n").Replace(text)) {
		raw = clean(raw)
		quoted := strings.HasPrefix(raw, ">")
		if quoted && len(lines) <= 1 { // the notice at the top of our drafts
			continue
		}
		if raw == "" || decoration().MatchString(raw) && !wrapsNumber(lines, opens) {
			opens = true
			continue
		}
		l := line{heading: strings.HasPrefix(raw, "#"), opens: opens}
		raw = strings.TrimPrefix(strings.TrimLeft(raw, "#> "), "- ")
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

// clean removes invisible characters, odd spaces and text amended away.
func clean(text string) string {
	text = strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII && unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, text)
	if strings.Contains(text, "[[") {
		text = deleted().ReplaceAllString(text, "")
	}
	return prose.Line(text)
}
