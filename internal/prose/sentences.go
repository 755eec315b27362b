// Package prose measures and divides text: sentences, words, terms and tokens.
package prose

import (
	"regexp"
	"strings"

	"github.com/clipperhouse/uax29/v2/sentences"
)

// abbreviation matches an ending at which Unicode's rules break a sentence and
// a scientist would not.
var abbreviation = regexp.MustCompile(`(?:^|[\s(\[])(?i:figs?|eqs?|eqn|refs?|sec|tab|nos?|dr|prof|mr|ms|st|vs|cf|ca|approx|suppl?|vol|pp|pat|ser|sect|ph|eur|cv|e\.g|i\.e|et al|u\.s)\.$`)

// unit matches the abbreviations above that are also units or words.
var unit = regexp.MustCompile(`(?:\d\s?(?:ms|sec|vol)|\s(?:no|NO|pH|Ca|MS|MR))\.$`)

// maths matches a stretch of LaTeX, whose full stops end no sentence. Between
// single dollars it takes a command to tell it from two prices.
var maths = Pattern(`\\\((?:[^\\]|\\[^()])*\\\)|\\\[(?:[^\\]|\\[^\[\]])*\\\]|\$\$[^$]+\$\$|\$(?:[^\s\d$][^$\n]*)?\\[a-z][^$\n]*[^\s$]\$`)

// bracketed reports whether a short parenthesis runs from the end of one text into
// the next, as in "(Thermal Corp. Ltd., Kyoto)".
func bracketed(before, after string) bool {
	const reach = 100 // bytes
	before, after = before[max(0, len(before)-reach):], after[:min(len(after), reach)]
	opened, closed := strings.LastIndexAny(before, "()\n"), strings.IndexAny(after, "()\n")
	return opened >= 0 && before[opened] == '(' && closed >= 0 && after[closed] == ')'
}

// Sentences divides text into sentences. Each is a substring of text, without
// the space around it.
func Sentences(text string) []string {
	var found []string
	start := 0
	add := func(end int) {
		if s := strings.TrimSpace(text[start:end]); s != "" {
			found = append(found, s)
		}
		start = end
	}
	var formulas [][]int
	if strings.ContainsAny(text, `\$`) {
		formulas = maths().FindAllStringIndex(text, -1)
	}
	for it := sentences.FromString(text); it.Next(); {
		for len(formulas) > 0 && formulas[0][1] <= it.End() {
			formulas = formulas[1:]
		}
		if len(formulas) > 0 && formulas[0][0] < it.End() {
			continue
		}
		piece := strings.TrimRight(it.Value(), " \u00a0")
		tail := piece[max(0, len(piece)-12):]
		// Unicode's rules leave the bracket of "ends.(B) Next" with the first sentence.
		end := it.End()
		if strings.HasSuffix(it.Value(), ".(") {
			end--
		}
		if (!abbreviation.MatchString(tail) || unit.MatchString(tail)) && !bracketed(text[start:end], text[end:]) {
			add(end)
		}
	}
	add(len(text))
	return found
}
