package outline

import (
	"unicode"
	"unicode/utf8"

	"logictree/internal/prose"
)

var (
	sentenceEnd  = prose.Pattern(`[.!?:。！？：][)\]"'”’»）]*(\s?\[[\d,–\s-]+\]|[⁰¹²³⁴-⁹⁻,*†\s]+)?$`)
	abbreviation = prose.Pattern(`\b(et al|e\.g|i\.e|vs|cf|Figs?|Eqs?|Refs?)\.$`)
	listMark     = prose.Pattern(`^([•▪◦‣●○■□➢✓∙·]|[–—*-]\s|\(?(\d{1,3}|[a-z]|[ivx]{1,4})[.)]\s|\[\d{1,3}\]\s\p{Lu}|（\d{1,2}）)`)
)

// Unfinished reports whether text stops in the middle of a sentence.
func Unfinished(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(text)
	end := text[max(0, len(text)-40):]
	return unicode.IsLetter(last) || !sentenceEnd().MatchString(end) || abbreviation().MatchString(end)
}

// ListItem reports whether text starts with a bullet or an item's number.
func ListItem(text string) bool { return listMark().MatchString(text) }
