package docx

import (
	"regexp"
	"slices"

	"logictree/internal/render/flow"
)

var (
	claimReference = regexp.MustCompile(`\b[Cc]laim(?: \d+(?: or \d+)?|s \d+(?:(?:,? (?:or|and|to) |, |[-–])\d+)*)\b`)
	digits         = regexp.MustCompile(`\d+`)
	// A word keeps the space before it, so that spaces alone never count as unchanged text.
	word = regexp.MustCompile(` ?(?:[\pL\pN\pM]+(?:[.,]\d+)*|.)`)
)

// piece is a stretch of a paragraph that is written in one way.
type piece struct {
	text string
	// target is set on a claim's number in a reference, and names that claim's bookmark.
	target string
	// marked is the marked sentence that the piece is in, if any.
	marked *flow.Span
	change change
	// halfPoints is the type size, or 0 for the style's own.
	halfPoints int
}

// bookmarks names the bookmark of each claim, by the claim's number.
type bookmarks map[string]string

// pieces divides a block at its marks and, in a claim, at its references.
func pieces(b *passage, claims bookmarks) []piece {
	var all []piece
	for i, span := range b.Spans {
		var marked *flow.Span
		if span.Mark != "" {
			marked = &b.Spans[i]
		}
		done := 0
		if b.Kind == flow.Claim || b.Kind == flow.ClaimLine {
			for _, at := range referenceNumbers(span.Text) {
				number := span.Text[at[0]:at[1]]
				all = append(all, piece{text: span.Text[done:at[0]], marked: marked}, piece{text: number, target: claims[number], marked: marked})
				done = at[1]
			}
		}
		all = append(all, piece{text: span.Text[done:], marked: marked})
	}
	return slices.DeleteFunc(all, func(p piece) bool { return p.text == "" && p.marked == nil })
}

// referenceNumbers locates the numbers in "claim 1" and "claims 1 to 3".
func referenceNumbers(text string) [][2]int {
	var found [][2]int
	for _, phrase := range claimReference.FindAllStringIndex(text, -1) {
		for _, at := range digits.FindAllStringIndex(text[phrase[0]:phrase[1]], -1) {
			found = append(found, [2]int{phrase[0] + at[0], phrase[0] + at[1]})
		}
	}
	return found
}

// compare returns a paragraph's pieces with what became of each.
func compare(before, after []piece) []piece {
	same := func(a, b piece) bool { return a.text == b.text && a.target == b.target }
	if slices.EqualFunc(before, after, same) {
		return after
	}
	var all []piece
	for _, p := range align(words(before), words(after), func(a, b *piece) float32 {
		if same(*a, *b) {
			return 1
		}
		return 0
	}) {
		next := *p.latest()
		if next.change = p.change(); next.change == deleted {
			next.marked = nil
		}
		if last := len(all) - 1; last >= 0 && next.target == "" && all[last].target == "" &&
			all[last].marked == next.marked && all[last].change == next.change {
			all[last].text += next.text
		} else {
			all = append(all, next)
		}
	}
	return all
}

func words(pieces []piece) []piece {
	var all []piece
	for _, p := range pieces {
		if p.text == "" {
			all = append(all, p)
		}
		for _, p.text = range word.FindAllString(p.text, -1) {
			all = append(all, p)
		}
	}
	return all
}
