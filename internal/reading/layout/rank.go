package layout

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"logictree/internal/reading/outline"
	"logictree/internal/reading/page"
)

// prominence orders the styles of headings.
func prominence(it *item) float64 {
	score := math.Round(it.style.size*2) / 2
	for _, trait := range []struct {
		has    bool
		weight float64
	}{{it.style.caps, 1.2}, {it.style.font.Bold, 0.4}, {it.style.font.Italic, -0.2}, {it.runIn, -100}} {
		if trait.has {
			score += trait.weight
		}
	}
	return score
}

// rankHeadings gives each heading a level, from its number or else from how its style compares with the others'.
func rankHeadings(items []*item) {
	headings := slices.DeleteFunc(slices.Clone(items), func(it *item) bool { return it.kind != heading })
	main := map[*page.Font]bool{}
	times := map[string]int{}
	for _, it := range headings {
		main[it.style.font] = main[it.style.font] || outline.Usual(it.text) && !it.runIn
		times[outline.Key(it.text)]++
	}
	rank := func(it *item) float64 {
		if main[it.style.font] {
			return prominence(it) + 0.1 // where a font does not say that it is bold
		}
		return prominence(it)
	}
	// A style's level is known if its headings have numbers, or the names of main sections.
	numbered, named := map[float64]*tally[int]{}, map[float64]bool{}
	roman := slices.ContainsFunc(headings, func(it *item) bool { return strings.HasPrefix(it.text, "II. ") })
	for _, it := range headings {
		if it.level = depth(it.text, roman); it.level > 0 {
			numbered[rank(it)] = cmp.Or(numbered[rank(it)], &tally[int]{})
			numbered[rank(it)].add(it.level, 1)
		}
		key := outline.Key(it.text)
		named[rank(it)] = named[rank(it)] || outline.Usual(it.text) && !it.runIn && times[key] == 1 && !strings.HasPrefix(key, "conclu")
	}
	slices.SortStableFunc(headings, func(a, b *item) int { return cmp.Compare(rank(b), rank(a)) })
	anchored := len(numbered) == 0 && !slices.ContainsFunc(headings, func(it *item) bool { return named[rank(it)] })
	level := 0
	for i, it := range headings {
		switch r := rank(it); {
		case i > 0 && r == rank(headings[i-1]):
		case numbered[r] != nil:
			level, anchored = numbered[r].most(), true
		case named[r] && (!anchored || len(numbered) == 0 && prominence(it) > prominence(headings[i-1])-0.7 && main[headings[i-1].style.font]):
			level, anchored = 1, true
		case anchored:
			level++
		}
		it.level = cmp.Or(it.level, level, 1)
		if key := outline.Key(it.text); len(numbered) == 0 && !it.runIn && times[key] == 1 && slices.Contains([]string{"introduction", "results", "discussion"}, key) {
			it.level = 1
		}
	}
}

// depth returns the level that a heading's number shows, or 0. Under Roman numerals come letters, then digits.
func depth(text string, roman bool) int {
	number, _ := outline.SplitNumber(text)
	switch {
	case number == "":
		return 0
	case strings.Contains(number, "."):
		return 1 + strings.Count(number, ".")
	case strings.Trim(number, "IVX") == "":
		return 1
	case roman && unicode.IsDigit(rune(number[0])):
		return 3
	case roman:
		return 2
	case unicode.IsDigit(rune(number[0])) && !strings.HasPrefix(text, number+")"):
		return 1
	}
	return 0
}
