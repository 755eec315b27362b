package layout

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"logictree/internal/reading/outline"
)

func startsLower(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLower(first) && !outline.ListItem(text)
}

// letterShare returns the part of text's characters, other than spaces, that are letters.
func letterShare(text string) float64 {
	letters, all := 0.0, 1e-9
	for _, r := range text {
		if r != ' ' {
			all++
		}
		if unicode.IsLetter(r) {
			letters++
		}
	}
	return letters / all
}

// longWords counts the words of text that a formula would not have.
func longWords(text string) int {
	count := 0
	for word := range strings.FieldsSeq(text) {
		if strings.ContainsFunc(word, outline.Unspaced) {
			count += outline.CountWords(word) - 1
			continue
		}
		word = strings.Trim(word, ".,;:()")
		if len(word) > 3 && !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) && r != '-' }) {
			count++
		}
	}
	return count
}

// formulaic reports whether text has more of a formula's signs than words.
func formulaic(text string) bool {
	signs := 0
	for _, r := range text {
		if unicode.In(r, unicode.Sm, unicode.Lm) || r == '_' || r == '^' {
			signs++
		}
	}
	return signs > 0 && signs >= longWords(text)
}
