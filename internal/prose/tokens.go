package prose

import (
	"sync"
	"unicode/utf8"

	"github.com/tiktoken-go/tokenizer/codec"
)

// Byte-pair encoding is quadratic in the length of a word, so a gene sequence
// or an encoded picture is counted in pieces of at most longestWord bytes.
const longestWord = 200

var tokenizer = sync.OnceValue(codec.NewCl100kBase)

var count = memo(func(word string) int {
	// Count fails only when its pattern times out, and it sets no timeout.
	n, _ := tokenizer().Count(word)
	return n
})

// Tokens counts text's tokens under cl100k_base, the measure of every length
// and budget in the product.
func Tokens(text string) int {
	total, start := 0, 0
	for i := 1; i < len(text)-1; i++ {
		// No token reaches across the start of a word's leading space.
		between := text[i] == ' ' && text[i-1] > ' ' && text[i+1] > ' '
		if between || i-start >= longestWord && utf8.RuneStart(text[i]) {
			total, start = total+count(text[start:i]), i
		}
	}
	return total + count(text[start:])
}
