package markup

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"logictree/internal/prose"
	"logictree/internal/reading/outline"
)

// unread stands for a formula or a sign that is only a picture, so that its loss shows.
const unread = "\ufffd"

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

// linear writes MathML, or Word's like of it, on one line. Brackets take the
// place of the bars that held terms together.
func linear(n *node) string {
	switch n.name {
	case "annotation", "annotation-xml", "mphantom":
		return ""
	case "":
		return strings.TrimSpace(n.text)
	case "mtext", "t":
		return n.plain()
	case "mspace":
		return " "
	}
	terms := slices.DeleteFunc(slices.Clone(n.children), func(c *node) bool {
		return strings.HasSuffix(c.name, "Pr") || c.name == "" && strings.TrimSpace(c.text) == ""
	})
	parts := make([]string, len(terms))
	for i, c := range terms {
		parts[i] = linear(c)
	}
	var arg [3]string
	copy(arg[:], parts)
	property := func(name, otherwise string) string { return n.child(n.name+"Pr", name).attrOr("val", otherwise) }
	switch n.name {
	case "msup", "sSup":
		return scripted(arg[0], "", arg[1])
	case "msub", "munder", "sSub", "limLow":
		return scripted(arg[0], arg[1], "")
	case "msubsup", "munderover", "sSubSup":
		return scripted(arg[0], arg[1], arg[2])
	case "sPre":
		return scripted("", arg[0], arg[1]) + arg[2]
	case "mmultiscripts":
		at := slices.IndexFunc(append(terms, &node{name: "mprescripts"}), func(c *node) bool { return c.name == "mprescripts" })
		var after, before [3]string
		copy(after[:], parts[:at])
		copy(before[:], parts[at:])
		return scripted("", before[1], before[2]) + scripted(after[0], after[1], after[2])
	case "mover", "limUpp":
		return accented(arg[0], arg[1])
	case "acc":
		return accented(arg[0], property("chr", "^"))
	case "bar":
		return accented(arg[0], map[string]string{"top": "¯", "bot": "\u0332"}[property("pos", "bot")])
	case "mfrac", "f":
		if strings.HasPrefix(n.attr("linethickness")+"p", "0p") || property("type", "") == "noBar" {
			return arg[0] + "; " + arg[1]
		}
		if strings.ContainsAny(arg[0], "+-−±∓/ ") {
			arg[0] = grouped(arg[0])
		}
		return arg[0] + "/" + grouped(arg[1])
	case "msqrt":
		return "√" + grouped(product(terms, parts))
	case "mroot":
		return outline.Superscript(arg[1]) + "√" + grouped(arg[0])
	case "rad":
		return outline.Superscript(arg[0]) + "√" + grouped(arg[1])
	case "nary":
		return scripted(property("chr", "∫"), arg[0], arg[1]) + " " + arg[2]
	case "d":
		return property("begChr", "(") + strings.Join(parts, property("sepChr", "|")) + property("endChr", ")")
	case "mfenced":
		return n.attrOr("open", "(") + strings.Join(parts, cmp.Or(n.attr("separators"), ",")) + n.attrOr("close", ")")
	case "mtable", "eqArr", "m":
		return strings.Join(parts, "; ")
	case "mtr", "mr", "func":
		return strings.Join(parts, " ")
	}
	return product(terms, parts)
}

var (
	// single matches a number or a letter with its scripts, a differential, or one pair of brackets.
	single = prose.Pattern(`^(?:[\d.]+|[d∂Δ]?\pL(?:_\pL+)?|\([^()]*\)|\|[^|]*\|)[\p{Lm}\p{No}\pM⁺⁻]*$`)
	factor = prose.Pattern(`^[\pL\d(\[√∂∑∫]`)
	// openEnded matches a root, a function or a subscript after an underscore, which nothing closes.
	openEnded = prose.Pattern(`^√|^(?:(?:arc)?(?:sin|cos|tan)h?|log|ln|exp|max|min|lim|det)(?:$|[^a-z])|_\pL+$`)
)

// product sets terms side by side, so that none runs into the next: ½mv² is not 1/2mv².
func product(terms []*node, parts []string) string {
	var text strings.Builder
	parts = append(parts, "")
	for i, term := range terms {
		part, followed := parts[i], factor().MatchString(parts[i+1])
		switch {
		case isFraction(term) && (followed || i > 0 && single().MatchString(parts[i-1])):
			part = "(" + part + ")"
		case followed && parts[i+1][0] != '(' && openEnded().MatchString(part):
			part += " "
		}
		text.WriteString(part)
	}
	return text.String()
}

func isFraction(n *node) bool {
	if inner := n.elements(); len(inner) == 1 && (n.name == "mrow" || n.name == "mstyle") {
		return isFraction(inner[0])
	}
	return n.name == "mfrac" || n.name == "f"
}

func grouped(term string) string {
	if single().MatchString(term) {
		return term
	}
	return "(" + term + ")"
}

func scripted(base, lowered, raised string) string {
	if strings.Contains(base, "/") {
		base = grouped(base)
	}
	return base + outline.Subscript(lowered) + outline.Superscript(raised)
}

// accented puts a mark over base: as an accent if it is one, and otherwise raised after it.
func accented(base, mark string) string {
	mark = strings.NewReplacer("^", "\u0302", "ˆ", "\u0302", "~", "\u0303", "˜", "\u0303", "¯", "\u0304", "‾", "\u0304",
		"˙", "\u0307", "¨", "\u0308", "→", "\u20d7").Replace(mark)
	if first, _ := utf8.DecodeRuneInString(mark); first >= 0x300 && first < 0x370 || first == 0x20d7 {
		return grouped(base) + mark
	}
	return base + outline.Superscript(mark)
}
