package questionnaire

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"logictree/internal/prose"
)

var (
	quoteMarks = regexp.MustCompile(`(?m)^(?:> ?)+`)
	mailHeader = regexp.MustCompile(`(?m)^(?:On .+\n?.*wrote:|-+ ?(?:Original|Forwarded) [Mm]essage ?-+|From: .+(?:\n(?:Sent|Date|To|Cc|Subject): .*)+)$`)
	ownLine    = regexp.MustCompile(`^(?:[-*+•] |\d+[.)] |\|)`)
	// technical matches sodium and amplitude-shift keying, which only their case tells from "NA" and "ask".
	technical = regexp.MustCompile(`\bNa\b|\bASK\b.*\p{Ll}`)
)

// normalize returns text with plain line ends and spaces, and no mail headers.
func normalize(text string) string {
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(text), "\n")
	for i, line := range lines {
		lines[i] = prose.Line(line)
	}
	return mailHeader.ReplaceAllString(strings.Join(lines, "\n"), "")
}

// quoted reports whether a mail program quoted the line that holds text[at].
// Unless it quoted our words, ">" is the inventor's "greater than".
func quoted(text string, at int) bool {
	return strings.HasPrefix(text[strings.LastIndexByte(text[:at], '\n')+1:], ">")
}

func unquote(text string) string { return normalize(quoteMarks.ReplaceAllString(text, "")) }

// paragraphs returns the paragraphs of text that hold a word, each unwrapped
// but for the lines of a list or a table.
func paragraphs(text string) []string {
	var all []string
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		var joined strings.Builder
		for line := range strings.Lines(paragraph) {
			separator := " "
			if ownLine.MatchString(line) {
				separator = "\n"
			}
			joined.WriteString(separator + strings.TrimSpace(line))
		}
		if word.MatchString(paragraph) {
			all = append(all, strings.TrimSpace(joined.String()))
		}
	}
	return all
}

// nonAnswer matches the words of a paragraph that only declines to answer.
// "No" and "none" are answers.
var nonAnswer = sync.OnceValue(func() *regexp.Regexp {
	const (
		filler  = `sorry|i|we|m|am|re|are|really|still|yet|this|that|one|it|s|is|have|sure|about|for now|at the moment`
		decline = `n a|na|not applicable|tb[acd]|t b d|to ?do|to be (?:determined|decided|confirmed|done)|pending|later|skip|skipped|pass|` +
			`(?:don t|dont|do not) (?:know|remember|recall)|dunno|idk|unknown|not known|unsure|not sure|no (?:idea|answer|comment)|` +
			`(?:can t|cannot) (?:say|answer)|nothing (?:else|to add)|xx+`
		later = `(?:please )?ask(?: \pL+){1,3}|(?:will|ll|need to|have to) (?:check|ask|find out|get back)(?: \pL+){0,4}`
	)
	return regexp.MustCompile(`^(?:(?:` + filler + `) )*(?:` + decline + `|` + later + `)(?: (?:` + filler + `|` + decline + `|` + later + `))*$`)
})

// written joins the paragraphs that say something.
func written(paragraphs []string) string {
	return strings.Join(slices.DeleteFunc(paragraphs, func(p string) bool {
		return !technical.MatchString(p) && nonAnswer().MatchString(strings.Join(prose.Words(p), " "))
	}), "\n\n")
}
