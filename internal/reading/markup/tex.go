package markup

import (
	"cmp"
	"strings"
	"unicode"

	"logictree/internal/prose"
	"logictree/internal/reading/outline"
)

var (
	texScript  = prose.Pattern(`([_^])(?:\{([^{}\\]*)\}|([^{}\\\s]))`)
	texCommand = prose.Pattern(`\\(?:math(?:rm|it|bf)|text(?:rm)?)\{([^{}]*)\}|( ?)\\([a-zA-Z]+|%) ?|\\[,; ]|~`)
)

const texSymbols = " alpha α beta β gamma γ delta δ epsilon ε zeta ζ eta η theta θ kappa κ lambda λ mu μ nu ν xi ξ pi π rho ρ sigma σ tau τ phi φ chi χ psi ψ omega ω" +
	" Gamma Γ Delta Δ Theta Θ Lambda Λ Sigma Σ Phi Φ Omega Ω times × cdot · pm ± le ≤ leq ≤ ge ≥ geq ≥ approx ≈ sim ∼ neq ≠ circ ∘ infty ∞ % % "

// simpleTeX writes inline TeX in Unicode if all of it can be, and otherwise leaves it between its dollars.
func simpleTeX(tex string) string {
	text := texCommand().ReplaceAllStringFunc(tex, func(command string) string {
		m := texCommand().FindStringSubmatch(command)
		if m[3] == "" {
			return cmp.Or(m[1], " ")
		}
		_, after, known := strings.Cut(texSymbols, " "+m[3]+" ")
		if !known {
			return command
		}
		space, sign := m[2], strings.Fields(after)[0]
		if unicode.IsLetter([]rune(sign)[0]) {
			return space + sign
		}
		return space + sign + space
	})
	text = texScript().ReplaceAllStringFunc(text, func(script string) string {
		if script[0] == '^' {
			return outline.Superscript(strings.Trim(script[1:], "{}"))
		}
		return outline.Subscript(strings.Trim(script[1:], "{}"))
	})
	if strings.ContainsAny(text, `\{}`) {
		return "$" + tex + "$"
	}
	return strings.TrimSpace(text)
}
