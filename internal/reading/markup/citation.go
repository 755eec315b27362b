package markup

import (
	"strconv"
	"strings"

	"logictree/internal/prose"
)

var (
	citation    = prose.Pattern(`\[(?:[^\[\]@]{0,30}[ -])?@[^\[\]]+\]`)
	citationKey = prose.Pattern(`\B@[\pL\d_][^\s;,\]]*`)
)

// numberCitations turns pandoc's keys, as in [@a; @b], into numbers in order of
// first use, so that a key is not read as part of its sentence.
func numberCitations(blocks []block) {
	numbers := map[string]string{}
	number := func(key string) string {
		if numbers[key] == "" {
			numbers[key] = strconv.Itoa(len(numbers) + 1)
		}
		return numbers[key]
	}
	for i := range blocks {
		if strings.Contains(blocks[i].text, "@") {
			blocks[i].text = citation().ReplaceAllStringFunc(blocks[i].text, func(cited string) string {
				return strings.ReplaceAll(citationKey().ReplaceAllStringFunc(cited, number), ";", ",")
			})
		}
	}
}
