package outline

import (
	"regexp"
	"strings"
	"time"

	"logictree/internal/paper"
	"logictree/internal/prose"
)

const (
	monthPattern = `(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?`
	yearPattern  = `(?:19|20)\d\d`
	datePattern  = `\b(?:` + yearPattern + `[-/]\d\d(?:[-/]\d\d)?|(?:\d\d?(?:st|nd|rd|th)? )?` + monthPattern + `,? (?:\d\d?(?:st|nd|rd|th)?, ?)?` + yearPattern + `)`
)

var (
	anyDate       = prose.Pattern(`(?i)` + datePattern + `|^` + yearPattern + `$`)
	publishedDate = prose.Pattern(`(?i)(?:published|online|posted|publication date|date of publication|generated from \S+)(?: online| on)?:? (` + datePattern + `)`)
	bareDate      = prose.Pattern(`(?i)^(?:\(?dated?:? )?(` + datePattern + `)\)?$`)
	citedYear     = prose.Pattern(`(?:©|Copyright:?|\() ?(` + yearPattern + `)\b`)
	copyrightYear = prose.Pattern(`(?:©|Copyright:?)[^\d.]{0,20}(` + yearPattern + `)\b`)
	looseYear     = prose.Pattern(`(?:^|\s)(` + yearPattern + `)(?:[,;.]|\s|$)`)
	ordinal       = prose.Pattern(`(\d)(?:st|nd|rd|th)|([a-z]{3})[a-z]*\.?`)
)

// Date returns the first date in text as YYYY-MM-DD, YYYY-MM or YYYY, or "".
// It does not guess at the order of 01/02/2024.
func Date(text string) string {
	found := ordinal().ReplaceAllString(strings.ToLower(anyDate().FindString(Clean(text))), "$1$2")
	found = Clean(strings.NewReplacer(",", " ", "/", "-").Replace(found))
	for _, form := range [][2]string{
		{time.DateOnly, time.DateOnly}, {"2 Jan 2006", time.DateOnly}, {"Jan 2 2006", time.DateOnly},
		{"2006-01", "2006-01"}, {"Jan 2006", "2006-01"}, {"2006", "2006"},
	} {
		if t, err := time.Parse(form[0], found); err == nil {
			return t.Format(form[1])
		}
	}
	return ""
}

// IsDate reports whether text is a date and nothing more.
func IsDate(text string) bool { return bareDate().MatchString(text) }

// PublicationDate returns the earliest date of publication in a paper's
// declarations or running heads. Dates of receipt and acceptance are not such.
func PublicationDate(declarations []paper.Section, heads []string) string {
	var texts []string
	for _, s := range declarations {
		texts = append(texts, s.Paragraphs...)
	}
	front := texts[:0:0]
	for _, s := range declarations {
		if s.Title == FrontMatter {
			front = append(front, s.Paragraphs...)
		}
	}
	heads = heads[:min(len(heads), 20)]
	for _, search := range []struct {
		pattern func() *regexp.Regexp
		texts   []string
	}{{publishedDate, append(texts, heads...)}, {bareDate, front}, {citedYear, heads}, {looseYear, heads}, {copyrightYear, front}} {
		earliest := ""
		for _, text := range search.texts {
			for _, m := range search.pattern().FindAllStringSubmatch(text, -1) {
				if date := Date(m[1]); date != "" && (earliest == "" || date < earliest) {
					earliest = date
				}
			}
		}
		if earliest != "" {
			return earliest
		}
	}
	return ""
}

var year = prose.Pattern(`\b` + yearPattern + `[a-z]?\b`)

// CountYears counts the years that text names.
func CountYears(text string) int { return len(year().FindAllStringIndex(text, -1)) }
