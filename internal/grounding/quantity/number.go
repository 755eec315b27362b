package quantity

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Text taken from a publisher's markup loses its superscripts: ten to the
// minus three arrives as "10 -3", and a hundred thousand as "1 × 105".
var (
	timesTen  = regexp.MustCompile(`^(?:[eE]([-+]?\d{1,3})\b| ?[×x*·] ?10(?: ?\^ ?\(?([-+]?\d{1,3})\)?| ?(- ?\d{1,2})\b| ?([1-9]\d?)\b))`)
	powerOf10 = regexp.MustCompile(`^10(?: ?\^ ?\(?([-+]?\d{1,3})\)?| ?(-[1-9])\b| ([2-9])\b)(?:[^.]|\.\D|\.?$)`)
)

// numeral reads the number in digits that text starts with, and returns its
// length in bytes, or 0.
func numeral(text string, decimalComma bool) (float64, int) {
	number, size := decimal(text, true, decimalComma)
	if size == 0 {
		return 0, 0
	}
	near := text[:min(len(text), size+16)]
	if m := timesTen.FindStringSubmatch(near[size:]); m != nil {
		return shift(number, strings.Join(m[1:], "")), size + len(m[0])
	}
	if m := powerOf10.FindStringSubmatchIndex(near); m != nil {
		end := slices.Max(m[2:])
		return shift(1, strings.Trim(near[2:end], " ^(")), end
	}
	return magnify(text, number, size)
}

// shift multiplies by a power of ten without a rounding error.
func shift(number float64, exponent string) float64 {
	shifted, _ := strconv.ParseFloat(strconv.FormatFloat(number, 'f', -1, 64)+"e"+strings.ReplaceAll(exponent, " ", ""), 64)
	return shifted
}

// decimal reads digits with a fraction and, if grouped, separators of thousands.
func decimal(text string, grouped, decimalComma bool) (float64, int) {
	whole := digits(text)
	size := len(whole)
	next := func(separators string) string {
		if size < len(text) && strings.ContainsRune(separators, rune(text[size])) {
			return digits(text[size+1:])
		}
		return ""
	}
	thousands, point := ",", "."
	if decimalComma {
		thousands, point = ".", ",."
	}
	if grouped && 0 < size && size <= 3 && whole[0] != '0' {
		for len(next(thousands)) == 3 || next(" ") == "000" {
			whole, size = whole+text[size+1:size+4], size+4
		}
	}
	fraction := next(point)
	if fraction != "" {
		size += 1 + len(fraction)
	}
	if size == 0 {
		return 0, 0
	}
	// Digits always parse; too many of them give infinity, which equals nothing.
	number, _ := strconv.ParseFloat("0"+whole+"."+fraction, 64)
	return number, size
}

var (
	small      = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen")
	tens       = strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")
	repeats    = map[string]float64{"twice": 2, "thrice": 3, "twofold": 2, "threefold": 3, "fourfold": 4, "fivefold": 5, "tenfold": 10, "dozen": 12}
	magnitudes = map[string]string{"hundred": "2", "thousand": "3", "million": "6", "billion": "9"}
)

// spelled reads the number in words that text starts with.
func spelled(text string) (float64, int) {
	word := strings.ToLower(letters(text))
	size := len(word)
	if n, ok := repeats[word]; ok {
		return n, size
	}
	if exponent, ok := magnitudes[word]; ok {
		return shift(1, exponent), size
	}
	if n := slices.Index(small, word); n >= 0 {
		return magnify(text, float64(n), size)
	}
	n := slices.Index(tens, word)
	if n < 0 {
		return 0, 0
	}
	n = 20 + 10*n
	if ones := slices.Index(small[:10], nextWord(text, size)); ones > 0 {
		n, size = n+ones, size+1+len(small[ones])
	}
	return magnify(text, float64(n), size)
}

// magnify takes in the "million" of "2 million".
func magnify(text string, number float64, size int) (float64, int) {
	for word := nextWord(text, size); magnitudes[word] != ""; word = nextWord(text, size) {
		number, size = shift(number, magnitudes[word]), size+1+len(word)
	}
	return number, size
}

func nextWord(text string, at int) string {
	if at < len(text) && (text[at] == ' ' || text[at] == '-') {
		return letters(text[at+1:])
	}
	return ""
}
