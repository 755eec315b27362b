package token

import (
	"slices"
	"strings"
)

// idiom reports whether a word is part of a phrase that states nothing.
func idiom(head, word, rest string) bool {
	follows := func(phrases ...string) bool {
		tail := strings.ToLower(head[max(0, len(head)-16):])
		return slices.ContainsFunc(phrases, func(p string) bool { return strings.HasSuffix(tail, p) })
	}
	precedes := func(phrases ...string) bool {
		return slices.ContainsFunc(phrases, func(p string) bool { return strings.HasPrefix(rest, p) })
	}
	switch word {
	case "not", "without":
		return precedes(" only", " limited to", " limitation", " but also") || follows("whether or ")
	case "limited", "limitation":
		return follows("not ", "without ")
	case "no":
		return precedes(".") && len(rest) > 1
	case "more":
		return follows("one or ") || precedes(" specifically", " particularly", " detail")
	case "addition", "particular", "contrast", "turn", "order", "general", "summary", "conclusion", "operation", "accordance", "practice":
		return follows("in ", "by ") && precedes(",", " to ", " with ")
	case "weight", "volume":
		return follows("% by ", "percent by ")
	case "least":
		return follows("at ")
	case "result":
		return follows("as a ")
	case "well":
		return follows("as ")
	case "b", "c", "d", "i", "ii", "iii", "iv":
		return (follows(" (") || head == "(") && precedes(") ") || word == "i" && precedes(".e")
	case "e", "g":
		return precedes(".g") || follows("e.", "i.")
	}
	return false
}
