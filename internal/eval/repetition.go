package eval

import (
	"math"
	"regexp"
	"sync"

	"github.com/tiktoken-go/tokenizer/codec"
)

// Repetition is measured in windows of tokens, on n-grams of up to longestGram.
const (
	repetitionWindow = 256
	repetitionStride = 64
	longestGram      = 4
)

var tokenizer = sync.OnceValue(codec.NewCl100kBase)

// piece matches a word and the space before it, or as much of it as the
// tokenizer, which is quadratic, can take at once.
var piece = regexp.MustCompile(` ?\S{1,200}\n{0,200}|\s`)

// Repetition returns, from 0 to 100, how much of a text's wording recurs nearby.
func Repetition(text string) float64 {
	var tokens []uint
	for _, p := range piece.FindAllString(text, -1) {
		ids, _, _ := tokenizer().Encode(p) // fails only on a timeout, and it sets none
		tokens = append(tokens, ids...)
	}
	var rates []float64
	for start := 0; start == 0 || start+repetitionWindow < len(tokens); start += repetitionStride {
		rates = append(rates, repetitionRate(tokens[start:min(len(tokens), start+repetitionWindow)]))
	}
	return 100 * mean(rates)
}

// repetitionRate is the geometric mean, over n, of the share of distinct n-grams
// that occur more than once.
func repetitionRate(tokens []uint) float64 {
	product := 1.0
	for n := 1; n <= longestGram; n++ {
		counts, repeated := map[[longestGram]uint]int{}, 0
		for i := 0; i+n <= len(tokens); i++ {
			var gram [longestGram]uint
			copy(gram[:], tokens[i:i+n])
			if counts[gram]++; counts[gram] == 2 {
				repeated++
			}
		}
		product *= float64(repeated) / float64(max(1, len(counts)))
	}
	return math.Pow(product, 1.0/longestGram)
}
