package modelsim

import (
	"cmp"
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

// A way to say a statement keeps a share of its words, alone or joined to as much
// of the next. No way is so near another that a draft drops it as a repeat.
var ways = []struct {
	share  float64
	joined bool
}{{1, false}, {1, true}, {0.65, false}, {0.42, false}, {0.65, true}, {0.42, true}}

// sayings yields the sources' statements, one from each in turn. When they run
// out it goes round again in another way, so that there is more to say and nothing
// is said twice. It starts at round first.
func sayings(sources []source, first int) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		statements, longest := make([][]string, len(sources)), 0
		for i, s := range sources {
			statements[i] = s.statements()
			longest = max(longest, len(statements[i]))
		}
		for round := range ways {
			way := ways[(first+round)%len(ways)]
			for n := range longest {
				for i, own := range statements {
					if n >= len(own) {
						continue
					}
					text := shorten(own[n], way.share)
					if way.joined {
						text = join(text, shorten(own[(n+1)%len(own)], way.share))
					}
					if text != "" && !yield(i, text) {
						return
					}
				}
			}
		}
	}
}

// join makes one sentence of two different ones, or returns "".
func join(first, second string) string {
	if first == "" || second == "" || first == second {
		return ""
	}
	return strings.TrimSuffix(first, ".") + ", and " + prose.LowerFirst(second)
}

// shorten returns about a share of a sentence, up to a plain word, or "" if too
// little would be left.
func shorten(sentence string, share float64) string {
	if share == 1 {
		return sentence
	}
	words := strings.Fields(sentence)
	for end := int(share * float64(len(words))); end >= minWords; end-- {
		if text := strings.Join(words[:end], " "); plain(words[end-1]) && strings.Count(text, "(") == strings.Count(text, ")") {
			return text + "."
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
	const words = 24
	return cmp.Or(shorten(sentence, min(1, words/float64(len(strings.Fields(sentence))))), sentence)
}
