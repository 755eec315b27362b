package voice

import (
	"fmt"
	"slices"
	"strings"

	"logictree/internal/prose"
)

// Faults describes the phrases of a sentence that a draft may not keep. A
// narrowing word may stay where one of the quotes states it as a fact.
func Faults(sentence string, quotes []string) []string {
	var faults []string
	for _, p := range Find(sentence) {
		fault := fmt.Sprintf("%q %s", p.Text, p.Harm)
		if !factual(sentence, p, quotes) && !slices.Contains(faults, fault) {
			faults = append(faults, fault)
		}
	}
	return faults
}

// Soften removes or replaces what Faults finds. Unlike Mend, it may weaken
// what the sentence says.
func Soften(sentence string, quotes []string) string {
	if len(Faults(sentence, quotes)) == 0 {
		return sentence
	}
	sentence = Mend(sentence)
	harmful := slices.DeleteFunc(wording(sentence), func(m match) bool { return factual(sentence, m.Phrase, quotes) })
	return finish(replace(sentence, harmful))
}

var (
	// A finding says what a living thing cannot do without, or states a theorem.
	finding = prose.Pattern(`^ (?:and sufficient|conditions?\b|(?:for|to|in) (?:\S+ ){0,4}?(?:viability|survival|growth|development|replication|binding|activity|activation|expression|differentiation|proliferation|catalysis|virulence|infection|signall?ing|transcription|\w*synthesis|\w+genesis)\b)`)
	// These make "only" a rule for the invention, or praise of it.
	demanding = prose.Pattern(`(?i)\b(?:can|could|may|will|should|must|works?|possible|needs?|requires?) (?:be )?only\b|\bonly (?:way|means|option|possible|works?|needs?|requires?)\b`)
	nextWord  = prose.Pattern(`^ \pL+`)
	// To call one of these critical or essential is to weigh it, and not to name it.
	weighed  = prose.Pattern(`(?i)^ (?:step|feature|part|role|component|element|factor|aspect|requirement|parameter|tool|issue|challenge|need|importan|task|problem|propert|characteristic|consider|information|ingredient|stage|function|piece|prerequisite|design|advantage|condition|process|operation|variable|question|\w+ly$)`)
	observed = prose.Pattern(`\b(?:was|were|had) always\b|\balways \w+ed\b`)
)

// factual reports whether a narrowing word states a fact that a quote states too.
func factual(sentence string, p Phrase, quotes []string) bool {
	if p.Harm != Narrows {
		return false
	}
	around := before(sentence, p.Offset) + after(sentence, p.Offset)
	word := strings.TrimPrefix(strings.ToLower(p.Text), "the ")
	switch word {
	case "only":
		if demanding().MatchString(around) {
			return false
		}
	case "always":
		if !observed().MatchString(around) {
			return false
		}
	case "essential", "critical", "necessary", "crucial", "indispensable":
		if rest := after(sentence, p.end()); !finding().MatchString(rest) {
			return term(word, rest, quotes)
		}
	default:
		return false
	}
	own := neighbours(around, word)
	return slices.ContainsFunc(quotes, func(quote string) bool {
		return slices.ContainsFunc(neighbours(quote, word), func(n string) bool { return slices.Contains(own, n) })
	})
}

// term reports whether an adjective and the noun that opens rest are the source's
// name for a thing, as "critical organs" is. Softened, it would name another.
func term(adjective, rest string, quotes []string) bool {
	noun := nextWord().FindString(rest)
	if len(prose.Terms(noun)) == 0 || weighed().MatchString(noun) || adjective != "critical" && adjective != "essential" {
		return false
	}
	name := adjective + strings.TrimSuffix(strings.ToLower(noun), "s")
	return slices.ContainsFunc(quotes, func(quote string) bool { return strings.Contains(strings.ToLower(quote), name) })
}

// neighbours returns the words within two places of word, less the shortest.
func neighbours(text, word string) []string {
	var all, near []string
	for _, w := range words(strings.ToLower(text)) {
		if len(w) > 3 || w[0] <= '9' {
			all = append(all, w)
		}
	}
	for i, w := range all {
		if w == word {
			near = append(append(near, all[max(0, i-1):i]...), all[i+1:min(len(all), i+3)]...)
		}
	}
	return near
}
