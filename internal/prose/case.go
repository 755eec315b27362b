package prose

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// UpperFirst returns text with a capital, unless it starts with a word such as
// "pH" or "mRNA".
func UpperFirst(text string) string {
	first, _, _ := strings.Cut(text, " ")
	if first == "" || first != strings.ToLower(first) || first[0] < 'a' || first[0] > 'z' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

var (
	// A word of two letters is taken for a symbol, such as "Si", unless it is listed.
	plainCapital = Pattern(`^(?:A |(?:\p{Lu}\p{Ll}{2,}|A[nst]|I[fnt]|O[fnr]|[TNS]o|By|We|Up)(?:$|[ .,:'’]|-\p{Ll}))`)
	properName   = Pattern(`^(?:\w+(?:sian|ician|acian)|Euclidean|Raman|Fourier|Markov|Kalman|Monte|Poisson|Bragg|Doppler|Hall|Bluetooth|Western|Alzheimer|Parkinson|Arabidopsis|Escherichia)\b`)
)

// LowerFirst takes off the capital that only starts a sentence.
func LowerFirst(text string) string {
	if !plainCapital().MatchString(text) || properName().MatchString(text) {
		return text
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToLower(first)) + text[size:]
}
