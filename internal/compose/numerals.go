package compose

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"logictree/internal/draft"
)

// numerals finds the block diagram's parts in text. Its zero value finds none.
type numerals struct {
	// names has one group for each of boxes.
	names *regexp.Regexp
	boxes []draft.Box
}

func numeralsOf(boxes []draft.Box) numerals {
	// The longest name goes first, so that "wiper motor" is not taken for "wiper".
	boxes = slices.SortedStableFunc(slices.Values(boxes), func(a, b draft.Box) int { return len(b.Label) - len(a.Label) })
	groups := make([]string, len(boxes))
	for i, box := range boxes {
		groups[i] = "(" + regexp.QuoteMeta(box.Label) + "s?)"
	}
	return numerals{regexp.MustCompile(`(?i)\b(?:` + strings.Join(groups, "|") + `)\b`), boxes}
}

type mention struct{ start, end, numeral int }

func (n numerals) find(text string) []mention {
	if n.names == nil {
		return nil
	}
	var found []mention
	for _, match := range n.names.FindAllStringSubmatchIndex(text, -1) {
		for i, box := range n.boxes {
			if match[2*i+2] >= 0 {
				found = append(found, mention{match[0], match[1], box.Numeral})
			}
		}
	}
	return found
}

// A name is the whole part, and not a piece of another's name such as "window
// coating", where a determiner opens it and no noun follows. A numeral never
// goes beside a number, where it could be read as a value.
var (
	opensName  = regexp.MustCompile(`(?i)\b(?:an?|the|each|its) $`)
	closesName = regexp.MustCompile(`^(?:[.;:]?$|[,;] \pL| (?:is|are|was|were|has|have|may|can|and|or|of|in|on|to|at|by|for|from|with|that|which|when|through|into|as|also|then|\p{Ll}+[^s\PL](?:s|ed) (?:an?|the|to|in|on|at|by|with|from|its|each))\b)`)
)

// mark returns text with a numeral after each part that seen lacks, and adds
// those parts to seen.
func (n numerals) mark(text, format string, seen map[int]bool) string {
	var marked strings.Builder
	done := 0
	for _, m := range n.find(text) {
		if !seen[m.numeral] && opensName.MatchString(text[:m.start]) && closesName.MatchString(text[m.end:]) {
			fmt.Fprintf(&marked, "%s "+format, text[done:m.end], m.numeral)
			seen[m.numeral], done = true, m.end
		}
	}
	return marked.String() + text[done:]
}

// insert gives each part its numeral where a paragraph first names it.
func (n numerals) insert(paragraph []draft.Sentence) {
	seen := map[int]bool{}
	for i := range paragraph {
		paragraph[i].Text = n.mark(paragraph[i].Text, "%d", seen)
	}
}

// sign puts reference signs into a claim, as Rule 43(7) EPC asks.
func (n numerals) sign(claim *draft.Claim) {
	for i := range claim.Limitations {
		l := &claim.Limitations[i]
		signed := n.mark(l.Text, "(%d)", map[int]bool{})
		claim.Text, l.Text = strings.Replace(claim.Text, l.Text, signed, 1), signed
	}
}
