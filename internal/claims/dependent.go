package claims

import (
	"fmt"
	"slices"
	"strings"

	"logictree/internal/draft"
	"logictree/internal/proofread/grammar"
)

// dependent words a fallback as the next claim of set. It fails where the
// fallback would narrow nothing, or speaks of a thing that set lacks and may not gain.
func dependent(set []draft.Claim, f Fallback, mayIntroduce bool) (draft.Claim, bool) {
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
	if known.foreign(l.Text) {
		if !mayIntroduce {
			return draft.Claim{}, false
		}
		l.Text = known.withSubject(l.Text, root.Category)
	}
	l.Text = known.repair(known.fit(l.Text, root))

	claim := draft.Claim{Number: len(set) + 1, Category: root.Category, Transition: "further comprising"}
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
// terms without an antecedent. If the claim of node within has text's subject,
// the choice is among it and its descendants.
func chooseParent(set []draft.Claim, text, within string) draft.Claim {
	about := subjectName(text)
	fromNode := func(c draft.Claim) bool {
		l := c.Limitations[0]
		return within != "" && about != "" && c.Parent != 0 && l.Node == within && subjectName(l.Text) == about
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

// subjectName returns the noun that a limitation speaks of, or "".
func subjectName(text string) string {
	ts := grammar.Tokenize(strings.TrimPrefix(text, wherein))
	p, ok := subject(ts)
	if !ok {
		return ""
	}
	return grammar.Singular(head(ts, p).Text)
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
