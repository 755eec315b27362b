package layout

import (
	"strings"
	"unicode"

	"logictree/internal/reading/outline"
	"logictree/internal/reading/page"
)

const softHyphen = '\u00ad'

// accent returns the combining form of glyphs[i], if that is an accent printed
// over glyphs[letter], as TeX prints them.
func accent(glyphs []page.Glyph, i, letter int) (rune, bool) {
	const spacing, combining = "´`¨ˆ˜¸ˇ˘˚¯˙˝", "\u0301\u0300\u0308\u0302\u0303\u0327\u030c\u0306\u030a\u0304\u0307\u030b"
	g := glyphs[i]
	if g.Rune < '`' || g.Rune > '˝' || g.Rune > '`' && g.Rune < '¨' || letter < 0 || letter >= len(glyphs) {
		return 0, false
	}
	at, middle, under := strings.IndexRune(spacing, g.Rune), (g.X0+g.X1)/2, glyphs[letter]
	if at < 0 || !unicode.IsLetter(under.Rune) || middle <= under.X0 || middle >= under.X1 {
		return 0, false
	}
	return []rune(combining)[len([]rune(spacing[:at]))], true
}

func dotted(r rune) rune {
	if r == 'ı' {
		return 'i'
	}
	return r
}

// symbol returns the character that a glyph stands for. One that the PDF does
// not name is shown as U+FFFD, so that "5 µm" cannot turn into "5 m" unseen.
func symbol(g page.Glyph) rune {
	switch {
	case g.Rune >= 0xf020 && g.Rune <= 0xf0ff:
		return outline.Symbol(g.Font.Name, g.Rune)
	case g.Rune < ' ' && !unicode.IsSpace(g.Rune):
		return unicode.ReplacementChar
	}
	return g.Rune
}

// tidier mends the glyphs of one page as they come.
type tidier struct {
	recent []*page.Glyph
	bolds  map[*page.Font]*page.Font // shared by all pages
}

// tidy adds the spaces that tight setting hides, and takes a glyph that is printed again on the spot for a bold one.
func (t *tidier) tidy(run []page.Glyph) []page.Glyph {
	glyphs := make([]page.Glyph, 0, len(run)+2)
	for i, g := range run {
		if t.overprints(g) {
			continue
		}
		if i > 0 && spaceBefore(run, i) {
			space := run[i-1]
			space.Rune, space.X0, space.X1 = ' ', space.X1, g.X0
			glyphs = append(glyphs, space)
		}
		glyphs = append(glyphs, g)
		t.recent = append(t.recent[max(0, len(t.recent)-3):], &glyphs[len(glyphs)-1])
	}
	return glyphs
}

func (t *tidier) overprints(g page.Glyph) bool {
	for _, first := range t.recent {
		dx, dy := g.X0-first.X0, g.Y-first.Y
		if first.Rune != g.Rune || g.Rune == ' ' || dx*dx+dy*dy > 0.005*g.Size*g.Size || min(g.X1-g.X0, first.X1-first.X0) < 0.2*g.Size {
			continue
		}
		if t.bolds[g.Font] == nil {
			t.bolds[g.Font] = &page.Font{Name: g.Font.Name, Bold: true}
		}
		first.Font = t.bolds[g.Font]
		return true
	}
	return false
}

func spaceBefore(run []page.Glyph, i int) bool {
	before, g := run[i-1], run[i]
	gap, least := (g.X0-before.X1)/max(g.Size, before.Size), float32(0.11)
	if before.Font != g.Font || g.Font.Italic {
		least = 0.17
	}
	if gap < least || before.Rune == ' ' || !unicode.IsLetter(g.Rune) && !unicode.IsDigit(g.Rune) && g.Rune != '(' ||
		outline.Unspaced(g.Rune) || outline.Unspaced(before.Rune) || before.X1 == before.X0 {
		return false
	}
	// Letters that are all spaced out are still one word.
	spaced := func(j int) bool { return j > 0 && j < len(run) && run[j].X0-run[j-1].X1 > 0.06*g.Size }
	return !spaced(i-1) && !spaced(i+1) || gap > 0.2
}
