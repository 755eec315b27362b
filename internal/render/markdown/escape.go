package markdown

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	tag        = regexp.MustCompile(`^<(?:[A-Za-z/!?]|[^\s<>]*@)`)
	entity     = regexp.MustCompile(`^&#?\w+;`)
	listNumber = regexp.MustCompile(`^(\d{1,9})([.)](?: |$))`)
)

// escape keeps a line of text from being read as inline markup. It leaves a
// character alone where its neighbours make it harmless, as in "p < 0.05",
// "a * b" and "x_max".
func escape(text string) string {
	var out strings.Builder
	for i, r := range text {
		switch {
		case r == '<' && tag.MatchString(text[i:]):
			out.WriteString("&lt;")
		case r == '&' && entity.MatchString(text[i:]):
			out.WriteString("&amp;")
		case strings.ContainsRune("\\`*_~]:.@", r) && active(text[:i], r, text[i+1:]):
			out.WriteString(`\` + string(r))
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}

// active reports whether r could be markup between before and after.
func active(before string, r rune, after string) bool {
	previous, _ := utf8.DecodeLastRuneInString(before)
	next, _ := utf8.DecodeRuneInString(after)
	spaced := previous == ' ' && next == ' '
	switch r {
	case '\\':
		return !inWord(next)
	case '*':
		return !spaced
	case '_':
		return !spaced && (!inWord(previous) || !inWord(next))
	case '~': // harmless where it cannot end a strikethrough, as in "(~5 mm)"
		return previous != ' ' && (previous != '(' || !inWord(next))
	case ']':
		return next == '('
	case ':': // this and the next two make a bare address a link
		return strings.HasPrefix(after, "//")
	case '.':
		return strings.HasSuffix(before, "www")
	case '@':
		return previous != ' ' && next != ' '
	}
	return true
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// escapeStart keeps escaped text that starts a line from starting a heading,
// list, quotation, table or link definition.
func escapeStart(text string) string {
	text = strings.TrimLeft(text, " ")
	if text != "" && strings.ContainsRune("#>-+=[|:", rune(text[0])) {
		return `\` + text
	}
	return listNumber.ReplaceAllString(text, `$1\$2`)
}

// escapeHeading also keeps a last "#", which a heading would drop.
func escapeHeading(text string) string {
	if rest, ok := strings.CutSuffix(escape(text), "#"); ok {
		return rest + `\#`
	}
	return escape(text)
}
