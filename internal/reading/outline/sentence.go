package outline

import (
	"unicode"
	"unicode/utf8"
)

var (
	sentenceEnd = Lazy(`[.!?:。！？：][)\]"'”’»）]*(\s?\[[\d,–\s-]+\]|[⁰¹²³⁴-⁹⁻,*†\s]+)?$`)
	listMark    = Lazy(`^([•▪◦‣●○■□➢✓∙·]|[–—*-]\s|\(?(\d{1,3}|[a-z]|[ivx]{1,4})[.)]\s|\[\d{1,3}\]\s|（\d{1,2}）)`)
)

// Unfinished reports whether text stops in the middle of a sentence.
func Unfinished(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(text)
	return unicode.IsLetter(last) || !sentenceEnd().MatchString(text[max(0, len(text)-40):])
}

// ListItem reports whether text starts with a bullet or an item's number.
func ListItem(text string) bool { return listMark().MatchString(text) }
