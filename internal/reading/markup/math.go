package markup

import (
	"cmp"
	"strings"

	"logictree/internal/prose"
	"logictree/internal/reading/outline"
)

// formulaOf returns the MathML or, failing that, the TeX in a JATS formula as one line.
func formulaOf(n *node) string {
	if n.name == "math" {
		return linear(n)
	}
	if math := n.find("math"); math != nil {
		return linear(math)
	}
	tex := n.find("tex-math").plain()
	if _, body, ok := strings.Cut(tex, `\begin{document}`); ok {
		tex = strings.TrimSuffix(strings.TrimSpace(body), `\end{document}`)
	}
	return strings.Trim(tex, "$ \n")
}

// linear writes MathML, or Word's like of it, on one line.
func linear(n *node) string {
	if n == nil || strings.HasSuffix(n.name, "Pr") || n.name == "annotation" || n.name == "del" {
		return ""
	}
	if n.name == "" {
		return strings.TrimSpace(n.text)
	}
	var parts []string
	for _, c := range n.children {
		if c.name != "" && !strings.HasSuffix(c.name, "Pr") || strings.TrimSpace(c.text) != "" {
			parts = append(parts, linear(c))
		}
	}
	var arg [3]string
	copy(arg[:], parts)
	property := func(name, otherwise string) string {
		return cmp.Or(n.child(n.name+"Pr", name).attr("val"), otherwise)
	}
	switch n.name {
	case "msup", "sSup":
		return arg[0] + outline.Superscript(arg[1])
	case "msub", "munder", "sSub", "limLow":
		return arg[0] + outline.Subscript(arg[1])
	case "msubsup", "munderover", "sSubSup":
		return arg[0] + outline.Subscript(arg[1]) + outline.Superscript(arg[2])
	case "mfrac", "f":
		return grouped(arg[0]) + "/" + grouped(arg[1])
	case "msqrt":
		return "√" + grouped(strings.Join(parts, ""))
	case "mroot":
		return outline.Superscript(arg[1]) + "√" + grouped(arg[0])
	case "rad":
		return outline.Superscript(arg[0]) + "√" + grouped(arg[1])
	case "nary":
		return property("chr", "∫") + outline.Subscript(arg[0]) + outline.Superscript(arg[1]) + " " + arg[2]
	case "d":
		return property("begChr", "(") + strings.Join(parts, property("sepChr", "|")) + property("endChr", ")")
	case "mfenced":
		return cmp.Or(n.attr("open"), "(") + strings.Join(parts, ",") + cmp.Or(n.attr("close"), ")")
	case "mtable", "eqArr", "m":
		return strings.Join(parts, "; ")
	case "mtr", "mr", "func":
		return strings.Join(parts, " ")
	case "mspace":
		return " "
	}
	return strings.Join(parts, "")
}

func grouped(term string) string {
	if strings.ContainsAny(term, "+-−±×·⋅*/ ") {
		return "(" + term + ")"
	}
	return term
}

var texScript = prose.Pattern(`([_^])(?:\{([^{}\\]*)\}|([^{}\\\s]))`)
var texCommand = prose.Pattern(`\\(?:(?:math(?:rm|it|bf)|text(?:rm)?)\{([^{}]*)\}|([a-zA-Z]+) ?|([%,; ]))`)

const texSymbols = " alpha α beta β gamma γ delta δ epsilon ε zeta ζ eta η theta θ kappa κ lambda λ mu μ nu ν xi ξ pi π rho ρ sigma σ tau τ phi φ chi χ psi ψ omega ω" +
	" Gamma Γ Delta Δ Theta Θ Lambda Λ Sigma Σ Phi Φ Omega Ω times × cdot · pm ± le ≤ leq ≤ ge ≥ geq ≥ approx ≈ sim ∼ neq ≠ circ ∘ infty ∞ % % "

// simpleTeX writes inline TeX in Unicode if all of it can be, and otherwise leaves it between its dollars.
func simpleTeX(tex string) string {
	text := texCommand().ReplaceAllStringFunc(tex, func(command string) string {
		m := texCommand().FindStringSubmatch(command)
		if _, after, known := strings.Cut(texSymbols, " "+m[2]+m[3]+" "); known && m[1] == "" {
			return strings.Fields(after)[0]
		}
		if m[2] != "" {
			return command
		}
		return cmp.Or(m[1], " ")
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
	return text
}
