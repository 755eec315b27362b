// Package voice knows how a paper speaks and how a patent must: it finds and
// repairs wording that would harm an application, and tells whose work, done
// or planned, a paper's sentence reports.
package voice

import (
	"cmp"
	"iter"
	"slices"
	"unicode"
)

// Harm says what a phrase does to an application.
type Harm string

// The kinds of harm.
const (
	Narrows  Harm = "narrows the claims"
	Admits   Harm = "admits prior art"
	LeftOver Harm = "is left over from the paper"
)

// Phrase is a piece of harmful wording, at a byte offset of the text.
type Phrase struct {
	Text   string
	Offset int
	Harm   Harm
}

func (p Phrase) end() int { return p.Offset + len(p.Text) }

// Find returns text's harmful and left-over wording, in order. It passes over
// a patent's own "FIG. 3", "TABLE 2" and "[0012]", and over fixed technical
// terms such as "essential amino acid".
func Find(text string) []Phrase {
	var found []Phrase
	for _, m := range wording(text) {
		found = append(found, m.Phrase)
	}
	for _, at := range citations(text) {
		found = append(found, Phrase{text[at.from:at.to], at.from, LeftOver})
	}
	for _, at := range pointers(text) {
		if name := text[at.from:at.to]; !patentStyle(name) {
			found = append(found, Phrase{name, at.from, LeftOver})
		}
	}
	slices.SortStableFunc(found, func(a, b Phrase) int { return cmp.Compare(a.Offset, b.Offset) })

	// "et al." inside a citation is one fault, not two.
	outer := found[:0]
	for _, p := range found {
		if len(outer) == 0 || p.Offset >= outer[len(outer)-1].end() {
			outer = append(outer, p)
		}
	}
	return outer
}

// span is text[from:to].
type span struct{ from, to int }

// reach bounds how far around a word a pattern looks, which keeps Find linear.
const reach = 120

func before(text string, at int) string { return text[max(0, at-reach/3):at] }
func after(text string, at int) string  { return text[at:min(len(text), at+reach)] }

// words yields text's runs of letters and digits with their offsets.
func words(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		start := -1
		for i, r := range text {
			switch inWord := unicode.IsLetter(r) || unicode.IsDigit(r); {
			case inWord && start < 0:
				start = i
			case !inWord && start >= 0:
				if !yield(start, text[start:i]) {
					return
				}
				start = -1
			}
		}
		if start >= 0 {
			yield(start, text[start:])
		}
	}
}
