package ask

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"logictree/internal/prose"
)

// A loop is a phrase of at most longestPhrase words that is said at least
// leastRepeats times running, over at least leastSpan words.
const (
	longestPhrase = 80
	leastRepeats  = 4
	leastSpan     = 24
)

var jsonKey = regexp.MustCompile(`"source": ?"\w*"|"\w+":`)

// loops reports whether a model got stuck and then broke free, which a cut-off
// answer would not show. A row of equal numbers is data, not a loop, and so is
// a repetition that the prompt itself has.
func loops(text, prompt string) bool {
	words := prose.Words(jsonKey.ReplaceAllString(text, " "))
	given := sync.OnceValue(func() string { return strings.Join(prose.Words(prompt), " ") })
	wordy := func(word string) bool { return strings.ContainsFunc(word, unicode.IsLetter) }
	for period := 1; period <= longestPhrase; period++ {
		run := period
		for i := period; i < len(words); i++ {
			if words[i] != words[i-period] {
				run = period
				continue
			}
			if run++; run >= max(leastRepeats*period, leastSpan) && slices.ContainsFunc(words[i-period:i], wordy) {
				if !strings.Contains(given(), strings.Join(words[i+1-2*period:i+1], " ")) {
					return true
				}
				run = period
			}
		}
	}
	return false
}
