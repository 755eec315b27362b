package outline

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"logictree/internal/prose"
)

var terminalCode = prose.Pattern(`\x1b\[[\d;]*[a-zA-Z]`)

// Clean puts text on one line, with plain spaces, no ligatures and nothing invisible.
func Clean(text string) string {
	if strings.Contains(text, "\x1b[") {
		text = terminalCode().ReplaceAllString(text, "")
	}
	var b strings.Builder
	b.Grow(len(text))
	space := false
	for _, r := range text {
		switch {
		case unicode.IsSpace(r):
			space = b.Len() > 0
			continue
		case unicode.IsControl(r), r > unicode.MaxASCII && unicode.Is(unicode.Cf, r) && r != '\u200c' && r != '\u200d':
			continue
		case space:
			b.WriteByte(' ')
			space = false
		}
		if r >= 'ﬀ' && r <= 'ﬆ' || r >= '𝐀' && r <= '𝟿' || r >= '⼀' && r <= '⿕' { // ligatures, mathematical letters, radicals for Han
			b.WriteString(norm.NFKC.String(string(r)))
		} else {
			b.WriteRune(r)
		}
	}
	return norm.NFC.String(b.String())
}

// Superscript writes raised text in Unicode's raised forms, or else after a caret.
func Superscript(text string) string {
	switch strings.TrimSpace(text) {
	case "st", "nd", "rd", "th":
		return text
	case "◦", "∘", "○":
		return "°"
	}
	return shift(text, "^",
		"0123456789+-−–=()abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUVW",
		"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂ")
}

// Subscript writes lowered text in Unicode's lowered forms, or else after an underscore.
func Subscript(text string) string {
	return shift(text, "_", "0123456789+-−–=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ")
}

func shift(text, mark, from, to string) string {
	core := strings.TrimSpace(text)
	forms := []rune(to)
	shifted := make([]rune, 0, len(core))
	for _, r := range core {
		switch i := strings.IndexRune(from, r); {
		case i >= 0:
			shifted = append(shifted, forms[len([]rune(from[:i]))])
		case strings.ContainsRune(" ,*∗†‡§¶®™©°′″'’[]#", r):
			shifted = append(shifted, r)
		case mark == "_" && strings.TrimFunc(core, unicode.IsLetter) == "":
			return strings.Replace(text, core, mark+core, 1)
		default:
			return strings.Replace(text, core, mark+"("+core+")", 1)
		}
	}
	return strings.Replace(text, core, string(shifted), 1)
}

// Unspaced reports whether r is of a script that puts no spaces between words.
func Unspaced(r rune) bool {
	return r >= 0x2e80 && (unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) ||
		r >= 0x3000 && r <= 0x303f || r >= 0xff00 && r <= 0xff65)
}

// CountWords counts words, with two characters of an unspaced script to a word.
func CountWords(text string) int {
	unspaced := 0
	for _, r := range text {
		if Unspaced(r) {
			unspaced++
		}
	}
	return len(strings.Fields(text)) + unspaced/2
}

// Symbol returns what r stands for in a font of symbols, whose characters Word
// puts at U+F020 to U+F0FF.
func Symbol(font string, r rune) rune {
	const (
		low  = " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼"
		high = "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…|—↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑"
	)
	code := int(r & 0xff)
	switch lows, highs := []rune(low), []rune(high); {
	case strings.Contains(font, "dings"):
		return '•'
	case !strings.Contains(font, "Symbol"):
	case code >= 0x20 && code-0x20 < len(lows):
		return lows[code-0x20]
	case code >= 0xa0 && code-0xa0 < len(highs):
		return highs[code-0xa0]
	}
	return unicode.ReplacementChar
}
