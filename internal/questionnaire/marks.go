package questionnaire

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"logictree/internal/draft"
)

// role says which of our own words a mark covers.
type role int

const (
	instruction role = iota
	question         // one of those asked, word for word
	number           // a question's id, as a heading
	reply            // an id that opens a line, as in "Q2: 40 °C"
	label            // "Answer:"
)

// mark is a span of the file that the inventor did not write.
type mark struct {
	start, end int
	role       role
	id         string
}

// Pieces of the patterns. Whatever stands between words is ignored, because
// editors, Word and mail change wrapping, quotation marks and Markdown.
const (
	gap        = `[^\pL\pN]*`
	decoration = `[^\pL\pN\n]*`
	questionID = `(?:question )?(Q\d+)`
	trailing   = `[^\pL\pN\s]*`
)

var word = regexp.MustCompile(`[\pL\pN]+`)

func phrase(text string) string { return strings.Join(word.FindAllString(text, -1), gap) }

// findMarks returns the spans of our own words in order, without overlap.
func findMarks(text string, asked []draft.Question) []mark {
	var marks []mark
	// A pattern's first group is the span, and its second the id, if it has one.
	find := func(r role, id, pattern string) {
		for _, at := range regexp.MustCompile(`(?im)`+pattern).FindAllStringSubmatchIndex(text, -1) {
			m := mark{start: at[2], end: at[3], role: r, id: id}
			if id == "" && len(at) > 4 {
				m.id = strings.ToUpper(text[at[4]:at[5]])
			}
			marks = append(marks, m)
		}
	}
	title := phrase(beforeTitle) + `(?:(?:.\n?)*?` + phrase(afterTitle) + trailing + `|(?:.+\n?)*)`
	find(instruction, "", `(`+title+`)`)
	find(instruction, "", `^(`+decoration+phrase(heading)+decoration+`)$`)
	for _, sentence := range []string{afterTitle, howToAnswer, howToSkip, howItIsUsed, noQuestions} {
		find(instruction, "", `(`+trailing+phrase(sentence)+trailing+`)`)
	}
	find(instruction, "", `((?:^`+decoration+phrase(closing)+gap+`)?`+phrase(closingAsked)+trailing+`)`)
	for _, q := range asked {
		if words := phrase(q.Text); words != "" {
			// It must end as a question does: an answer may begin with the same words.
			find(question, q.ID, `^(`+decoration+`(?:`+questionID+decoration+`)?`+words+`(?:`+decoration+`?[?.:？。]`+trailing+`|`+decoration+`$))`)
		}
	}
	if len(marks) == 0 {
		return nil
	}
	find(instruction, "", `^(`+decoration+phrase(closing)+decoration+`)$`)
	find(number, "", `^([#*_> ]*`+questionID+`[#*_: ]*)$`)
	find(reply, "", `^([#*_ ]*`+questionID+`[*_]* ?(?:[:.)]|[-–—] )[*_]*)`)
	find(label, "", `(?:^|[?.] )([#*_> ]*answer[*_ ]*(?:[:：][*_]*|$))`)

	slices.SortStableFunc(marks, func(a, b mark) int { return cmp.Or(a.start-b.start, b.end-a.end) })
	end := 0
	return slices.DeleteFunc(marks, func(m mark) bool {
		if m.start < end {
			return true
		}
		end = m.end
		return false
	})
}
