package drawings

import (
	"fmt"
	"strings"
	"sync"
	"unicode"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"
)

var typeface = sync.OnceValue(func() *sfnt.Font {
	f, err := sfnt.Parse(dejavusans.TTF)
	if err != nil {
		panic(err) // the font is compiled in
	}
	return f
})

// glyph returns r's glyph, or 0 if it cannot be drawn. The PDF writer reaches
// only the Basic Multilingual Plane.
func glyph(r rune) sfnt.GlyphIndex {
	if r > 0xffff {
		return 0
	}
	g, _ := typeface().GlyphIndex(nil, r)
	return g
}

// width measures a line of type.
func width(line string, size float64) float64 {
	const em = 2048
	var scratch sfnt.Buffer
	total := 0
	for _, r := range line {
		advance, _ := typeface().GlyphAdvance(&scratch, glyph(r), em, font.HintingNone)
		total += int(advance)
	}
	return float64(total) * size / em
}

// drawable replaces each character that the font lacks by its plain form
// ("𝑥" by "x") or else by its code ("[U+6C34]"), so that none is lost unseen.
func drawable(label string) string {
	lacking := func(r rune) bool { return glyph(r) == 0 }
	var out strings.Builder
	for _, r := range norm.NFC.String(label) {
		switch {
		case unicode.IsSpace(r) || unicode.IsControl(r):
			out.WriteByte(' ')
		case unicode.Is(unicode.Cf, r): // a soft hyphen or the like, which has no shape
		case !lacking(r):
			out.WriteRune(r)
		case !strings.ContainsFunc(norm.NFKC.String(string(r)), lacking):
			out.WriteString(norm.NFKC.String(string(r)))
		default:
			fmt.Fprintf(&out, "[%U]", r)
		}
	}
	return out.String()
}

// wrap breaks a label into lines no wider than limit.
func wrap(label string, size, limit float64) []string {
	var lines []string
	for word := range strings.FieldsSeq(drawable(label)) {
		if last := len(lines) - 1; last >= 0 && width(lines[last]+" "+word, size) <= limit {
			lines[last] += " " + word
			continue
		}
		for word != "" {
			n := fitting(word, size, limit)
			lines, word = append(lines, word[:n]), word[n:]
		}
	}
	return lines
}

// fitting returns how many bytes of word go on one line. A word that is too
// long breaks after its last hyphen or the like, or else at the line's end.
func fitting(word string, size, limit float64) int {
	used, joint := 0.0, 0
	for i, r := range word {
		if used += width(string(r), size); used > limit && i > 0 {
			if joint > 0 {
				return joint
			}
			return i
		}
		if strings.ContainsRune("-/,_)]", r) {
			joint = i + 1
		}
	}
	return len(word)
}
