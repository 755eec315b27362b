package prose

import (
	"regexp"
	"sync"

	"github.com/tiktoken-go/tokenizer/codec"
)

var tokenizer = sync.OnceValue(codec.NewCl100kBase)

// Byte-pair encoding is quadratic in the length of a word, so a gene sequence
// or an encoded picture is counted in pieces.
var longRun = regexp.MustCompile(`\S{200}|\s{200}`)

// Tokens counts text's tokens under cl100k_base, the measure of every length
// and budget in the product.
func Tokens(text string) int {
	total, start := 0, 0
	for _, run := range longRun.FindAllStringIndex(text, -1) {
		total += count(text[start:run[1]])
		start = run[1]
	}
	return total + count(text[start:])
}

func count(text string) int {
	// Count fails only when its pattern times out, and it sets no timeout.
	n, _ := tokenizer().Count(text)
	return n
}
