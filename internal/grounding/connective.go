package grounding

import (
	"slices"

	"logictree/internal/grounding/token"
)

// connective reports whether a sentence speaks only of the document, and at
// most names one thing that the source names, or is only a claim's form.
func (s *Source) connective(tokens []token.Token, claim bool) bool {
	var named []token.Token
	framed, describes, formal := false, false, claim
	for _, t := range tokens {
		framed = framed || t.Has(token.Frames)
		describes = describes || t.Has(token.Announces)
		formal = formal && (t.Kind < token.Negator || t.Has(token.Claims))
		if t.Content() && !t.Has(token.Connects) {
			named = append(named, t)
		}
	}
	has := func(kind token.Kind) bool {
		return slices.ContainsFunc(tokens, func(t token.Token) bool { return t.Kind == kind })
	}
	switch {
	case claim:
		return formal && slices.ContainsFunc(tokens, func(t token.Token) bool { return t.Has(token.Claims) })
	case len(named) == 0:
		return framed
	}
	adjacent := named[len(named)-1].Place-named[0].Place == len(named)-1
	stated := slices.ContainsFunc(named, func(t token.Token) bool { return !t.Technical() && !t.Has(token.Claims) })
	return describes && adjacent && len(named) <= 3 && !stated && !has(token.Number) && !has(token.Negator) && len(s.using(named)) > 0
}
