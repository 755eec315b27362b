package markup

import (
	"slices"
	"strconv"
	"strings"
)

// labelFloats gives the prelude's environments their names, and numbers the
// figures and tables, and the references to them, as LaTeX does.
func labelFloats(root *node) {
	var floats, links []*node
	for n := range root.descendants() {
		if name, ours := strings.CutPrefix(n.attr("class"), "lt-"); ours {
			n.name = name
		}
		if n.name == "fig" || n.name == "table-wrap" {
			floats = append(floats, n)
		} else if n.attr("data-reference-type") == "ref" {
			links = append(links, n)
		}
	}
	counts, numbers := map[string]int{}, map[string]string{}
	for _, float := range floats {
		kind := float.name
		word := map[string]string{"fig": "Figure ", "table-wrap": "Table "}[kind]
		pieces := piecesOf(float)
		// One float may hold several figures, each with its caption over it or under it.
		first := slices.IndexFunc(pieces, func(p *node) bool { return isShown(p) || p.name == "caption" })
		over := first >= 0 && pieces[first].name == "caption"
		float.name, float.children = "div", []*node{{name: kind}}
		for _, piece := range pieces {
			one := float.children[len(float.children)-1]
			if one.child("label") != nil && (piece.name == "caption" || !over && isShown(piece)) {
				one = &node{name: kind}
				float.children = append(float.children, one)
			}
			if one.children = append(one.children, piece); piece.name == "caption" {
				counts[kind]++
				one.children = append(one.children, &node{name: "label", children: []*node{{text: word + strconv.Itoa(counts[kind])}}})
			}
			for n := range piece.descendants() {
				if n.attr("label") != "" && one.child("label") != nil {
					numbers[n.attr("label")] = strconv.Itoa(counts[kind])
				}
			}
		}
	}
	for _, link := range links {
		if number := numbers[link.attr("data-reference")]; number != "" {
			link.children = []*node{{text: number}}
		}
	}
}

// piecesOf returns a float's content, with its captions out of any box but a panel.
func piecesOf(n *node) []*node {
	var pieces []*node
	for _, c := range n.children {
		if c.name == "div" && c.find("caption") != nil {
			pieces = append(pieces, piecesOf(c)...)
		} else {
			pieces = append(pieces, c)
		}
	}
	return pieces
}

// isShown reports whether n is, or holds, what a caption describes.
func isShown(n *node) bool { return n.name == "table" || n.find("img", "embed", "table") != nil }
