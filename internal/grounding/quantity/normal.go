package quantity

import (
	"regexp"
	"strings"
	"sync"

	"logictree/internal/prose"

	"golang.org/x/text/unicode/norm"
)

var (
	raised  = regexp.MustCompile(`[⁺⁻]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+`)
	command = regexp.MustCompile(`\\(?:math\w+|text\w*|rm|left|right|operatorname|[()\[\]!])`)

	// Compatibility forms would turn some of these into other things.
	symbols = sync.OnceValue(func() *strings.Replacer {
		return strings.NewReplacer(
			"º", "°", "˚", "°", "◦", "°", "∘", "°", `^\circ`, "°", `^{\circ}`, "°",
			"−", "-", "–", "-", "‐", "-", "‑", "-", "‒", "-", "—", ", ", "\u00ad", "", "\u200b", "", "\ufeff", "",
			"’", "'", "′", "'", "∼", "~", "˜", "~", "⩽", "≤", "⩾", "≥", "≦", "≤", "≧", "≥", "<=", "≤", ">=", "≥", "⋅", "·", "∙", "·", "∶", ":",
			"½", " 0.5", `\mu `, "μ", `\mu`, "μ", `\times`, "×", `\cdot`, "·", `\pm`, "±", `\%`, "%", `\sim`, "~", `\approx`, "≈",
			`\leq`, "≤", `\geq`, "≥", `\le `, "≤", `\ge `, "≥", `\,`, " ", `\;`, " ", `\ `, " ", "$", "", "{", "", "}", "", "_", "",
		)
	})
)

// Normal writes the many forms of signs, powers and TeX in one way. A
// superscript number gets a caret, and a subscript joins its name.
func Normal(text string) string {
	if strings.Contains(text, `\`) {
		text = command.ReplaceAllString(text, "")
	}
	if strings.ContainsAny(text, "⁰¹²³⁴⁵⁶⁷⁸⁹") {
		text = raised.ReplaceAllString(text, "^$0")
	}
	text = norm.NFKC.String(symbols().Replace(text))
	return prose.Line(strings.ReplaceAll(text, "−", "-"))
}
