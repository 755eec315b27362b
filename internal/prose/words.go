package prose

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/kljensen/snowball/english"
	"golang.org/x/text/unicode/norm"
)

// Words returns text's runs of letters and digits in lower case. Each Han
// character counts as a word, since that script has no spaces.
func Words(text string) []string {
	text = strings.ToLower(norm.NFKC.String(text))
	var words []string
	start := -1
	end := func(at int) {
		if start >= 0 {
			words = append(words, text[start:at])
			start = -1
		}
	}
	for i, r := range text {
		switch {
		case r > unicode.MaxLatin1 && unicode.Is(unicode.Han, r):
			end(i)
			words = append(words, string(r))
		case !unicode.IsLetter(r) && !unicode.IsDigit(r):
			end(i)
		case start < 0:
			start = i
		}
	}
	end(len(text))
	return words
}

var stem = memo(func(word string) string { return english.Stem(word, false) })

// Terms returns the stems of text's words, without English function words.
func Terms(text string) []string {
	var terms []string
	for _, word := range Words(text) {
		if !english.IsStopWord(word) {
			terms = append(terms, stem(word))
		}
	}
	return terms
}

// English reports whether text has the function words of English prose.
func English(text string) bool {
	words, common := Words(text), 0
	for _, word := range words {
		if len(word) > 1 && english.IsStopWord(word) {
			common++
		}
	}
	return common*10 >= len(words)
}

// Overlap returns the share of part's terms that whole has too.
func Overlap(part, whole string) float64 {
	terms, among := Terms(part), Terms(whole)
	shared := 0
	for _, term := range terms {
		if slices.Contains(among, term) {
			shared++
		}
	}
	return float64(shared) / float64(max(1, len(terms)))
}

// Line returns text on one line, with single spaces.
func Line(text string) string { return strings.Join(strings.Fields(text), " ") }

// Count returns a number with its noun, as in "1 claim" and "2 claims".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
