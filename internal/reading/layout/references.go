package layout

import (
	"slices"

	"logictree/internal/prose"
	"logictree/internal/reading/outline"
)

var referenceNumber = prose.Pattern(`^(\[\d{1,3}\]|\d{1,3}\.\s|\(\d{1,3}\)\s|\d{1,3}\s+\pL)`)

func startsReference(lines []*line, i int) bool {
	above, l := lines[i-1], lines[i]
	if hangs := slices.ContainsFunc(l.block.lines, func(o *line) bool { return o.X0 > l.block.X0+0.7*l.size }); hangs {
		return l.X0 < l.block.X0+0.7*l.size
	}
	return referenceNumber().MatchString(l.text) || short(above, l)
}

var (
	firstReference  = prose.Pattern(`^(\[1\]|\(1\)|1\.?|¹) ?\p{Lu}`)
	secondReference = prose.Pattern(`^(\[2\]|\(2\)|2\.?|²) ?\pL`)
	initials        = prose.Pattern(`\b\p{Lu}\.[ ,-]|\p{Ll} \p{Lu}{1,2}\b|et al`)
)

// opensReferences reports whether a block starts a numbered list of references that has no heading.
func (f *flow) opensReferences(b *block) bool {
	if 3*(b.sheet.index+1) <= f.pages || b.sheet.index == 0 && f.pages > 1 || !firstReference().MatchString(b.lines[0].text) {
		return false
	}
	var lines []*line
	for _, next := range f.ahead[:min(len(f.ahead), 12)] {
		if next.exhibit == nil && near(next.size, b.size) {
			lines = append(lines, next.lines...)
		} else if next.exhibit == nil && f.prose(next) && len(lines) < 4 {
			return false // footnotes, with the body going on after them
		}
	}
	lines = lines[:min(len(lines), 16)]
	text := f.words.join(lines)
	second := slices.ContainsFunc(lines, func(l *line) bool { return secondReference().MatchString(l.text) })
	return second && outline.CountYears(text) >= max(2, len(lines)/5) && len(initials().FindAllString(text, -1)) >= max(3, len(lines)/3) &&
		(b.lines[0].shift(b.lines[0].glyphs[0]) == 0 || len(lines) > 8 || b.sheet.index == f.pages-1)
}
