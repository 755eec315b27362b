// Package claims turns what a model proposes, in claim language or in a
// paper's sentences, into a numbered set of claims in which the proofreader
// finds no error.
package claims

import (
	"slices"

	"logictree/internal/draft"
)

// Proposal is one independent claim and its fallback positions.
type Proposal struct {
	Category draft.Category
	// Subject is what is claimed, in the model's words: "a turbidity sensor",
	// "measuring turbidity".
	Subject     string
	Limitations []draft.Limitation
	Fallbacks   []Fallback
}

// Fallback is the limitation of one dependent claim.
type Fallback struct {
	Limitation draft.Limitation
	// Within is the Node of a fallback that this one may narrow further, or "".
	// It counts only if both speak of the same thing.
	Within string
}

// Limits bounds the number of claims.
type Limits struct {
	Independent, Total int
}

// Build returns each independent claim followed by its dependents. It passes
// over a limitation that Tidy empties, one that repeats another or narrows
// nothing, and a proposal that is left with none.
func Build(proposals []Proposal, limits Limits) []draft.Claim {
	var families [][]draft.Claim
	for _, proposal := range proposals {
		if len(families) >= min(limits.Independent, limits.Total) {
			break
		}
		claim, ok := independent(proposal)
		if ok && !slices.ContainsFunc(families, func(f []draft.Claim) bool { return same(f[0], claim) }) {
			families = append(families, family(claim, proposal.Fallbacks, limits.Total, len(families) == 0))
		}
	}
	var set []draft.Claim
	for i, size := range share(families, limits.Total) {
		offset := len(set)
		for _, claim := range families[i][:size] {
			claim.Number += offset
			if claim.Parent != 0 {
				claim = under(set[offset], claim.Parent+offset, claim)
			}
			set = append(set, claim)
		}
	}
	return set
}

// family returns root and a dependent claim for each fallback, up to total.
// Only the first family may bring in the thing that a fallback speaks of: the
// others are offered the same fallbacks, and take those that concern them.
func family(root draft.Claim, fallbacks []Fallback, total int, first bool) []draft.Claim {
	set := []draft.Claim{root}
	for _, fallback := range fallbacks {
		if len(set) >= total {
			break
		}
		if claim, ok := dependent(set, fallback, first); ok {
			set = append(set, claim)
		}
	}
	return set
}

// share returns how many of each family's claims fit in total. The families
// take turns, and the first takes two claims a turn.
func share(families [][]draft.Claim, total int) []int {
	sizes := slices.Repeat([]int{1}, len(families))
	room := total - len(families)
	for grew := len(families) > 0; grew; {
		grew = false
		for turn := range len(families) + 1 {
			if i := max(0, turn-1); room > 0 && sizes[i] < len(families[i]) {
				sizes[i]++
				room--
				grew = true
			}
		}
	}
	return sizes
}

// same reports whether two independent claims have one category and one scope.
func same(a, b draft.Claim) bool {
	whole := func(c draft.Claim) features { return featuresOf(c.Text[len(c.Preamble):]) }
	return a.Preamble == b.Preamble && whole(a).cover(whole(b)) && whole(b).cover(whole(a))
}
