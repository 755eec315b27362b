// Package outline writes the logic tree as a list that an attorney can edit,
// and applies the edits. It is deterministic, so that workflows can call it.
package outline

import (
	"bytes"
	"fmt"
	"strings"

	"logictree/internal/prose"
	"logictree/internal/tree"
)

const instructions = `# Logic tree

Each line is one element that the draft will describe. Edit the list, save it, and send it back.

To drop an element, delete its line and the lines indented under it.
To rename one, change the words between its id and the bar.
To move one, move its line and indent it under its new parent.

Keep each id as it is, and the first line first. What follows the bar is there to be read: changing it has no effect.

`

// indent is as wide as a tab, so that the two can be mixed.
const indent = "    "

// excerptLength is how many characters of an element's text are shown.
const excerptLength = 240

// Render returns tree.md for nodes, which are in breadth-first order.
func Render(nodes []tree.Node) []byte {
	out := bytes.NewBufferString(instructions)
	children := byParent(nodes)
	var list func(parent, margin string)
	list = func(parent, margin string) {
		for _, n := range children[parent] {
			fmt.Fprintf(out, "%s- [%s] %s | %s\n", margin, n.ID, escape(prose.Line(n.Title)), escape(excerpt(n)))
			list(n.ID, margin+indent)
		}
	}
	list("", "")
	return out.Bytes()
}

func byParent(nodes []tree.Node) map[string][]tree.Node {
	children := map[string][]tree.Node{}
	for _, n := range nodes {
		children[n.Parent] = append(children[n.Parent], n)
	}
	return children
}

func excerpt(n tree.Node) string {
	text := prose.Line(n.Text)
	if runes := []rune(text); len(runes) > excerptLength {
		text = string(runes[:excerptLength])
		if space := strings.LastIndexByte(text, ' '); space > len(text)/2 {
			text = text[:space]
		}
		text += "…"
	}
	if n.Skipped {
		return "(Covered by other branches.) " + text
	}
	return text
}

// escape keeps text from being read as Markdown, or as the end of a title.
func escape(text string) string {
	var out strings.Builder
	for _, r := range text {
		if strings.ContainsRune("\\`*_[]<>&|~$", r) {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	return out.String()
}
