package proofread

import (
	"fmt"

	"logictree/internal/draft"
	"logictree/internal/proofread/grammar"
)

// antecedents reports each "the X" with no earlier "an X" in its claim or in
// the claims that it depends on.
func (r *report) antecedents(claims []*node) {
	scopes := map[*node]*grammar.Scope{}
	introduced := map[string]int{} // the latest claim with "an X", by X
	for _, n := range claims {
		if n.orphan {
			continue
		}
		var inherited []*grammar.Scope
		for _, parent := range n.parents {
			inherited = append(inherited, scopes[parent])
		}
		scope := grammar.NewScope(inherited...)
		scopes[n] = scope

		text := n.text
		if n.dependent {
			text = n.opening + "," + n.body
		}
		if n.misnamed { // and reported once already
			cited, _ := n.cited()
			scope.Read(n.opening[cited.Start():])
		}
		references := scope.Read(text)
		for _, ref := range references {
			// "The use of X" may open an independent claim.
			if ref.Definite() && ref.Basis <= grammar.Loose && (ref.Start() > 0 || !ref.Head().Is("use")) {
				r.antecedent(n, text[ref.Start():ref.End()], ref, introduced[ref.Name()])
			}
		}
		for _, ref := range references {
			if ref.Article.Is("a", "an") {
				introduced[ref.Name()] = n.number
			}
		}
	}
}

// antecedent reports one phrase. Elsewhere is an earlier claim that introduces
// it but is no ancestor, or 0.
func (r *report) antecedent(n *node, phrase string, ref grammar.Reference, elsewhere int) {
	hint := ""
	if elsewhere != 0 && n.narrows {
		hint = fmt.Sprintf(" Claim %d introduces it: should this claim depend on that one?", elsewhere)
	}
	switch ref.Basis {
	case grammar.Missing:
		r.add(draft.Error, RuleAntecedent, n.number, "%q has no antecedent.%s", phrase, hint)
	case grammar.Inherent:
		r.add(draft.Warning, RuleAntecedent, n.number, "%q has no antecedent, which is safe only for an inherent property or a proper name.", phrase)
	default:
		r.add(draft.Warning, RuleAntecedent, n.number, "%q is not introduced in these words. Check that it is clear what it points to.", phrase)
	}
}
