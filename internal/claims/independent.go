package claims

import (
	"slices"
	"strings"

	"logictree/internal/draft"
)

// independent words a proposal's own claim, as claim 1.
func independent(p Proposal) (draft.Claim, bool) {
	claim := draft.Claim{Number: 1, Category: p.Category, Preamble: preamble(p.Category, p.Subject), Transition: "comprising"}
	limitations := distinct(p.Limitations)
	if len(limitations) == 0 {
		return claim, false
	}

	// Clauses become elements or steps where they can, as seen from what the
	// elements and steps introduce.
	known := newContext(claim.Preamble)
	var leading, clauses []draft.Limitation
	hasStep := slices.ContainsFunc(limitations, func(l draft.Limitation) bool { return shapeOf(l.Text) == step })
	for _, l := range slices.Concat(withClauses(limitations, false), withClauses(limitations, true)) {
		switch {
		case shapeOf(l.Text) != clause:
		case !performed(claim.Category):
			l.Text = known.asElement(l.Text, noun(claim))
		case !hasStep:
			l.Text = asStep(l.Text)
		}
		if l.Text = known.fit(l.Text, claim); shapeOf(l.Text) == clause {
			clauses = append(clauses, l)
		} else {
			leading = append(leading, l)
			known.add(l.Text)
		}
	}

	known = newContext(claim.Preamble)
	for _, l := range slices.Concat(leading, clauses) {
		l.Text = known.repair(l.Text)
		known.add(l.Text)
		claim.Limitations = append(claim.Limitations, l)
	}
	layOut(&claim, len(leading))
	return claim, true
}

// performed reports whether a category's claims are made of steps.
func performed(c draft.Category) bool {
	return c == draft.Method || c == draft.Medium || c == draft.Use
}

// distinct tidies limitations, and keeps those that say something new.
func distinct(limitations []draft.Limitation) []draft.Limitation {
	var kept []draft.Limitation
	for _, l := range limitations {
		l.Text = Tidy(l.Text)
		own := featuresOf(l.Text)
		repeats := func(earlier draft.Limitation) bool {
			theirs := featuresOf(earlier.Text)
			return theirs.cover(own) && own.cover(theirs)
		}
		if len(own) > 0 && !slices.ContainsFunc(kept, repeats) {
			kept = append(kept, l)
		}
	}
	return kept
}

func withClauses(limitations []draft.Limitation, want bool) []draft.Limitation {
	return slices.DeleteFunc(slices.Clone(limitations), func(l draft.Limitation) bool { return (shapeOf(l.Text) == clause) != want })
}

// layOut sets the text of a claim whose first limitations are elements or
// steps, and whose others are clauses.
func layOut(claim *draft.Claim, leading int) {
	texts := make([]string, len(claim.Limitations))
	for i := range texts {
		if leading == 0 {
			claim.Limitations[i].Text = strings.TrimPrefix(claim.Limitations[i].Text, wherein)
		}
		texts[i] = claim.Limitations[i].Text
	}
	if leading == 0 {
		claim.Transition, leading = "wherein", len(texts)
	}
	text := claim.Preamble
	// Without a comma, "comprising" would describe the last noun of a purpose.
	if claim.Transition == "wherein" || claim.Category != draft.Medium && !strings.HasSuffix(text, noun(*claim)) {
		text += ","
	}
	text += " " + claim.Transition
	if len(texts) == 1 && claim.Category != draft.Medium {
		claim.Text = text + " " + texts[0] + "."
		return
	}
	text += ":\n" + list(texts[:leading], ";")
	if leading < len(texts) {
		text += ",\n" + list(texts[leading:], ",")
	}
	claim.Text = text + "."
}

// list puts each item on a line, with "and" before the last.
func list(items []string, separator string) string {
	last := len(items) - 1
	if last == 0 {
		return items[0]
	}
	return strings.Join(items[:last], separator+"\n") + separator + " and\n" + items[last]
}
