package claims

import (
	"fmt"
	"slices"
	"strings"

	"logictree/internal/draft"
)

// dependent words a fallback as the next claim of set. It fails where the
// fallback would narrow nothing.
func dependent(set []draft.Claim, f Fallback) (draft.Claim, bool) {
	l := f.Limitation
	l.Text = Tidy(l.Text)
	own := featuresOf(l.Text)
	line := ancestry(set, chooseParent(set, l.Text, f.Within))
	root, parent := line[0], line[len(line)-1]
	for _, claim := range set {
		inherited := slices.ContainsFunc(line, func(c draft.Claim) bool { return c.Number == claim.Number })
		for _, other := range claim.Limitations {
			if theirs := featuresOf(other.Text); theirs.cover(own) && (inherited || own.cover(theirs)) {
				return draft.Claim{}, false
			}
		}
	}
	known := contextOf(line)
	if len(own) == 0 || known.restates(l.Text) {
		return draft.Claim{}, false
	}
	l.Text = known.repair(known.fit(l.Text, root))

	claim := draft.Claim{Number: set[len(set)-1].Number + 1, Category: root.Category, Transition: "further comprising"}
	switch rest, isClause := strings.CutPrefix(l.Text, wherein); {
	case isClause:
		claim.Transition, l.Text = "wherein", rest
	case root.Category == draft.Medium:
		claim.Transition = "wherein the operations further comprise"
	}
	claim.Limitations = []draft.Limitation{l}
	claim = under(root, parent.Number, claim)
	return claim, !slices.ContainsFunc(set, func(c draft.Claim) bool { return strings.EqualFold(c.Text, claim.Text) })
}

// under sets the parent of a claim in root's family, and the words that name it.
func under(root draft.Claim, parent int, claim draft.Claim) draft.Claim {
	claim.Parent = parent
	claim.Preamble = fmt.Sprintf("The %s of claim %d", noun(root), parent)
	claim.Text = fmt.Sprintf("%s, %s %s.", claim.Preamble, claim.Transition, claim.Limitations[0].Text)
	return claim
}

// chooseParent returns the broadest claim that leaves the fewest of text's
// terms without an antecedent, among those that descend from node within.
func chooseParent(set []draft.Claim, text, within string) draft.Claim {
	fromNode := func(c draft.Claim) bool {
		return within != "" && c.Parent != 0 && slices.ContainsFunc(c.Limitations, func(l draft.Limitation) bool { return l.Node == within })
	}
	bound := slices.ContainsFunc(set, fromNode)
	best, fewest := set[0], len(text)+1
	for _, claim := range set {
		line := ancestry(set, claim)
		if bound && !slices.ContainsFunc(line, fromNode) {
			continue
		}
		if missing := contextOf(line).missing(text); missing < fewest {
			best, fewest = claim, missing
		}
		if fewest == 0 {
			break
		}
	}
	return best
}

// ancestry returns the claims from claim's independent claim down to itself.
func ancestry(set []draft.Claim, claim draft.Claim) []draft.Claim {
	line := []draft.Claim{claim}
	for _, earlier := range slices.Backward(set) {
		if earlier.Number == line[0].Parent {
			line = slices.Insert(line, 0, earlier)
		}
	}
	return line
}
