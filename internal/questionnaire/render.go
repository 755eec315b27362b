// Package questionnaire writes a draft's open questions as a file for the
// inventor to fill in, and reads the inventor's own words back from it.
package questionnaire

import (
	"bytes"
	"fmt"
	"regexp"

	"logictree/internal/draft"
	"logictree/internal/prose"
)

// The file's fixed words. Parse knows a questionnaire by them, so a change
// here must keep the earlier wording readable.
const (
	heading      = "Questions for the inventor"
	beforeTitle  = "This file belongs to the patent draft"
	afterTitle   = "It asks for what the source leaves open."
	howToAnswer  = "Write under each question, in full sentences, with values, units and alternatives where you have them."
	howToSkip    = "Leave blank whatever you cannot answer."
	howItIsUsed  = "Only your own words are used as a source."
	noQuestions  = "The draft has no open questions."
	closing      = "Anything else"
	closingAsked = "Add here whatever else the draft should describe."
)

// Render returns questions.md.
func Render(d *draft.Draft) []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, "# %s\n\n%s “%s”. %s\n\n", heading, beforeTitle, escape(d.Title), afterTitle)
	if len(d.Questions) == 0 {
		fmt.Fprintf(&out, "%s\n\n", noQuestions)
	} else {
		fmt.Fprintf(&out, "%s %s %s\n\n", howToAnswer, howToSkip, howItIsUsed)
	}
	for _, q := range d.Questions {
		fmt.Fprintf(&out, "## %s\n\n%s\n\nAnswer:\n\n\n", q.ID, escape(q.Text))
	}
	fmt.Fprintf(&out, "## %s\n\n%s\n\n", closing, closingAsked)
	return out.Bytes()
}

var (
	inlineMark = regexp.MustCompile("[\\\\`*_\\[\\]<>&|~$#]")
	listMark   = regexp.MustCompile(`^(\d*)([-+.):])`)
	escaped    = regexp.MustCompile(`\\([[:punct:]])`)
)

// escape returns text as one paragraph in which nothing is Markdown.
func escape(text string) string {
	return listMark.ReplaceAllString(inlineMark.ReplaceAllString(prose.Line(text), `\$0`), `$1\$2`)
}
