package modelsim

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"logictree/internal/prose"
	"logictree/internal/voice"
)

// minWords is the length of the shortest sentence that is worth saying.
const minWords = 6

// statements returns the source's sentences that a writer would take up.
func (s source) statements() []string {
	own := slices.DeleteFunc(slices.Clone(s.sentences), func(sentence string) bool {
		return len(prose.Words(sentence)) < minWords || voice.Attributed(sentence)
	})
	if len(own) == 0 {
		return s.sentences
	}
	return own
}

// sayings yields the sources' statements, one from each in turn. When they run
// out it goes round again with each cut shorter, so that there is more to say
// and nothing is said twice. It starts at round first.
func sayings(sources []source, first int) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		statements, longest := make([][]string, len(sources)), 0
		for i, s := range sources {
			statements[i] = s.statements()
			longest = max(longest, len(statements[i]))
		}
		const rounds = 16
		for round := range rounds {
			for n := range longest {
				for i, own := range statements {
					if n >= len(own) {
						continue
					}
					if text := shorten(own[n], (first+round)%rounds); text != "" && !yield(i, text) {
						return
					}
				}
			}
		}
	}
}

// shorten returns a sentence without its last n plain words, or "" if too little
// would be left.
func shorten(sentence string, n int) string {
	if n == 0 {
		return sentence
	}
	words := strings.Fields(sentence)
	for end := len(words) - 1; end >= minWords; end-- {
		if text := strings.Join(words[:end], " "); plain(words[end-1]) && strings.Count(text, "(") == strings.Count(text, ")") {
			if n--; n == 0 {
				return text + "."
			}
		}
	}
	return ""
}

// plain reports whether a word is a technical one, of lower-case letters alone.
func plain(word string) bool {
	return len(word) > 3 && !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLower(r) }) && len(prose.Terms(word)) == 1
}

// say returns up to n sentences, starting at a place that the prompt decides.
func (q question) say(n int) []string {
	var all []string
	for _, s := range q.sources {
		all = append(all, s.statements()...)
	}
	at := q.turn % len(all)
	return slices.Concat(all[at:], all[:at])[:min(n, len(all))]
}

// phrase returns a name for what a sentence is about: its first two plain words
// that follow "the" or "a", or failing that its first words.
func phrase(sentence string) string {
	words := strings.Fields(sentence)
	for i := 1; i < len(words); i++ {
		if slices.Contains([]string{"the", "a", "an"}, strings.ToLower(words[i-1])) && plain(words[i]) {
			if i+1 < len(words) && plain(words[i+1]) && !strings.HasSuffix(words[i+1], "s") && !strings.HasSuffix(words[i+1], "ed") {
				return words[i] + " " + words[i+1]
			}
			return words[i]
		}
	}
	runes := []rune(strings.Join(words[:min(3, len(words))], " "))
	return strings.TrimRight(string(runes[:min(len(runes), 20)]), ".,;:")
}

// names returns up to n distinct phrases of the sources.
func (q question) names(n int) []string {
	var names []string
	for _, sentence := range q.say(4 * n) {
		if name := phrase(sentence); len(names) < n && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// clause returns the start of a sentence, at about the length of a limitation.
func clause(sentence string) string {
	for n := 1; len(strings.Fields(sentence)) > 24 && shorten(sentence, n) != ""; n++ {
		if shorter := shorten(sentence, n); len(strings.Fields(shorter)) <= 24 {
			return shorter
		}
	}
	return sentence
}
