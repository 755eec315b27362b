// Package claims turns a model's proposals into a well-formed set of claims.
package claims

import (
	"fmt"
	"strings"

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
	// Within is the Node of the fallback that this one narrows further, or ""
	// for the independent claim.
	Within string
}

// Limits bounds the number of claims.
type Limits struct {
	Independent, Total int
}

// Tidy cleans up one limitation.
func Tidy(text string) string {
	return strings.TrimRight(strings.Join(strings.Fields(text), " "), ".;,")
}

// Build returns the claims.
func Build(proposals []Proposal, limits Limits) []draft.Claim {
	var set []draft.Claim
	for _, p := range proposals[:min(len(proposals), limits.Independent)] {
		claim := draft.Claim{Number: len(set) + 1, Category: p.Category, Preamble: "A " + string(p.Category), Transition: "comprising"}
		var texts []string
		for _, l := range p.Limitations {
			l.Text = Tidy(l.Text)
			claim.Limitations = append(claim.Limitations, l)
			texts = append(texts, l.Text)
		}
		claim.Text = claim.Preamble + " comprising:\n" + strings.Join(texts, ";\n") + "."
		set = append(set, claim)
	}
	if len(set) == 0 {
		return nil
	}
	return Append(set, proposals[0].Fallbacks, limits)
}

// Append adds dependent claims while there is room.
func Append(existing []draft.Claim, fallbacks []Fallback, limits Limits) []draft.Claim {
	for _, f := range fallbacks {
		if len(existing) == 0 || len(existing) >= limits.Total {
			break
		}
		f.Limitation.Text = Tidy(f.Limitation.Text)
		preamble := fmt.Sprintf("The %s of claim 1", existing[0].Category)
		existing = append(existing, draft.Claim{
			Number: len(existing) + 1, Parent: 1, Category: existing[0].Category, Preamble: preamble, Transition: "wherein",
			Text: preamble + ", wherein " + f.Limitation.Text + ".", Limitations: []draft.Limitation{f.Limitation},
		})
	}
	return existing
}
