package eval

import (
	"slices"
	"strings"
	"unicode"
)

// profileSize is how many of a corpus's n-grams make its profile.
const profileSize = 1000

// Style returns, from 0 to 100, how alike the commonest n-grams of two corpora are.
func Style(texts, references []string) float64 {
	return newProfile(texts).likeness(newProfile(references))
}

// profile holds for each n a corpus's commonest n-grams, as a distribution.
type profile [longestGram]distribution

type distribution struct {
	grams []string
	share map[string]float64
}

func newProfile(texts []string) (p profile) {
	documents := make([][]string, len(texts))
	for i, text := range texts {
		for word := range strings.FieldsSeq(strings.ToLower(text)) {
			if word = strings.TrimFunc(word, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }); word != "" {
				documents[i] = append(documents[i], word)
			}
		}
	}
	for n := range p {
		p[n] = commonest(documents, n+1)
	}
	return p
}

// commonest takes, of equally common n-grams, those that come first, as Pap2Pat does.
func commonest(documents [][]string, n int) distribution {
	var grams []string
	counts := map[string]int{}
	for _, words := range documents {
		for i := 0; i+n <= len(words); i++ {
			gram := strings.Join(words[i:i+n], " ")
			if counts[gram]++; counts[gram] == 1 {
				grams = append(grams, gram)
			}
		}
	}
	slices.SortStableFunc(grams, func(a, b string) int { return counts[b] - counts[a] })
	d := distribution{grams: slices.Clone(grams[:min(len(grams), profileSize)]), share: map[string]float64{}}
	total := 0
	for _, gram := range d.grams {
		total += counts[gram]
	}
	for _, gram := range d.grams {
		d.share[gram] = float64(counts[gram]) / float64(total)
	}
	return d
}

func (p profile) likeness(reference profile) float64 {
	var scores []float64
	for n, ref := range reference {
		var each []float64
		for _, gram := range ref.grams {
			gap := (ref.share[gram] - p[n].share[gram]) / (ref.share[gram] + p[n].share[gram])
			each = append(each, 1-gap*gap)
		}
		if len(each) > 0 {
			scores = append(scores, mean(each))
		}
	}
	return 100 * mean(scores)
}
