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
