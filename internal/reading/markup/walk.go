package markup

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"logictree/internal/paper"
	"logictree/internal/reading/outline"
)

// walker turns HTML or JATS into blocks. The two differ mostly in their names
// for things, so one walk serves both.
type walker struct {
	pictures Pictures
	blocks   []block
	text     strings.Builder // of the paragraph being gathered
	floats   []block         // that wait for its end
	mark     string          // of the list item that it starts
	labelled bool            // it has begun with a label, and its text may follow in a p
	kind     kind            // of its paragraphs
	depth    int             // of JATS sections
	// notes holds HTML's footnotes by id, until their marks are met.
	notes map[string]*node
}

// readHTML reads what goldmark or pandoc wrote.
func readHTML(front paper.Paper, root *node, pictures Pictures) paper.Paper {
	w := walker{pictures: pictures, notes: map[string]*node{}}
	for item := range root.all("li") {
		if id := item.attr("id"); strings.HasPrefix(id, "fn") {
			w.notes["#"+id] = &node{name: "fn", children: item.children}
			item.children = nil
		}
	}
	w.walk(root)
	w.flush()
	return assemble(front, w.blocks)
}

func (w *walker) flush() {
	if text := outline.Clean(w.text.String()); text != "" {
		w.blocks, w.mark = append(w.blocks, block{kind: w.kind, text: w.mark + text}), ""
	}
	w.blocks, w.floats = append(w.blocks, w.floats...), nil
	w.text.Reset()
	w.labelled = false
}

// textOf returns the text under n as one line.
func (w *walker) textOf(n *node) string {
	if n == nil {
		return ""
	}
	inner := walker{pictures: w.pictures, notes: w.notes}
	inner.children(n)
	inner.flush()
	var texts []string
	for _, b := range inner.blocks {
		if b.kind == footnote && w.notes != nil {
			w.floats = append(w.floats, b)
			continue
		}
		texts = append(texts, slices.Concat([]string{b.text}, slices.Concat(b.rows...))...)
	}
	return outline.Clean(strings.Join(texts, " "))
}

// spaced is textOf with the spaces at n's edges kept.
func (w *walker) spaced(n *node) string {
	text := w.textOf(n)
	if strings.HasSuffix(n.plain(), " ") {
		text += " "
	}
	return text
}

func (w *walker) children(n *node) {
	for i := 0; n != nil && i < len(n.children); i++ {
		w.walk(n.children[i])
	}
}

func (w *walker) walk(n *node) {
	if w.inline(n) || w.float(n) || w.part(n) {
		return
	}
	switch n.name {
	case "head", "script", "style", "object-id", "alt-text", "permissions", "del", "s", "strike", "annotation":
	case "h1", "h2", "h3", "h4", "h5", "h6":
		w.flush()
		w.blocks = append(w.blocks, block{kind: heading, level: int(n.name[1] - '0'), text: w.textOf(n)})
	case "ol", "list":
		w.flush()
		number, err := strconv.Atoi(cmp.Or(n.attr("start"), "1"))
		for _, item := range n.elements() {
			if err == nil && (item.name == "li" || n.attr("list-type") == "order" && item.child("label") == nil) {
				w.mark, number = strconv.Itoa(number)+". ", number+1
			}
			w.walk(item)
		}
	case "p", "li", "ul", "div", "pre", "blockquote", "dd", "title", "list-item", "def-item", "preformat", "disp-quote", "boxed-text", "statement",
		"caption", "figcaption", "verse-line", "attrib":
		if n.name != "p" || !w.labelled {
			w.flush()
		}
		w.text.WriteByte(' ')
		w.children(n)
		w.flush()
		if n.name == "p" && len(n.children) == 1 && n.children[0].name == "strong" && len(w.blocks) > 0 {
			w.blocks[len(w.blocks)-1].emphasis = 1
		}
	default:
		w.children(n)
	}
}

func (w *walker) inline(n *node) bool {
	switch class := n.attr("class"); {
	case n.name == "":
		w.text.WriteString(n.text)
	case n.name == "br", n.name == "break":
		w.text.WriteByte(' ')
	case n.name == "label", n.name == "term", n.name == "dt":
		w.text.WriteString(w.textOf(n) + " ")
		w.labelled = true
	case n.name == "sup" && n.find("xref").attr("ref-type") == "bibr", n.name == "xref" && n.attr("ref-type") == "bibr" && n.child("sup") != nil:
		w.text.WriteString("[" + strings.Trim(outline.Clean(n.plain()), "[]") + "]")
	case n.name == "sup":
		w.text.WriteString(outline.Superscript(w.spaced(n)))
	case n.name == "sub":
		w.text.WriteString(outline.Subscript(w.spaced(n)))
	case class == "citation" && n.attr("data-cites") != "":
		w.text.WriteString("[@" + strings.Join(strings.Fields(n.attr("data-cites")), "; @") + "]")
	case class == "footnote-ref": // its number would pass for a power
		if note := w.notes[n.attr("href")]; note != nil {
			delete(w.notes, n.attr("href"))
			w.walk(note)
		}
	case class == "footnote-backref", class == "footnote-back":
	case n.name == "math" && n.attr("display") != "block", n.name == "inline-formula" && n.find("math", "tex-math") != nil:
		w.text.WriteString(formulaOf(n))
	case n.name == "inline-graphic":
		w.text.WriteString(unread)
	default:
		return false
	}
	return true
}

// part handles the elements that say which part of a paper they hold.
func (w *walker) part(n *node) bool {
	class := n.attr("class")
	as := func(k kind) {
		w.flush()
		outer := w.kind
		w.kind = k
		w.children(n)
		w.flush()
		w.kind = outer
	}
	switch {
	case class == "abstract-title", class == "CCSXML":
	case class == "title" && n.name == "h1":
		as(title)
	case class == "author" && n.name == "p":
		name := slices.IndexFunc(append(slices.Clip(n.children), &node{name: "br"}), func(c *node) bool { return c.name == "br" })
		w.blocks = append(w.blocks, block{kind: byline, text: strings.TrimRight(w.textOf(&node{children: n.children[:name]}), "¹²³⁴⁵⁶⁷⁸⁹,")})
	case class == "abstract":
		as(abstract)
	case class == "thebibliography":
		as(reference)
	case n.name == "ref":
		w.blocks = append(w.blocks, block{kind: reference, text: citationOf(n)})
	case n.name == "ref-list":
		for ref := range n.all("ref") {
			w.walk(ref)
		}
	case n.name == "sec", n.name == "app", n.name == "ack", n.name == "glossary", n.name == "notes", n.name == "bio":
		w.section(n, map[string]outline.Role{
			"app": outline.Appendix, "glossary": outline.Appendix, "ack": outline.Declaration, "notes": outline.Statement, "bio": outline.Declaration,
		}[n.name])
	case class == "acks", class == "acknowledgments", class == "acknowledgements", class == "ack":
		w.section(n, outline.Declaration)
	default:
		return false
	}
	return true
}

func (w *walker) section(n *node, role outline.Role) {
	w.flush()
	w.depth++
	name := w.textOf(n.child("title"))
	if w.kind == abstract && name != "" {
		w.mark = strings.TrimRight(name, ".:") + ": "
	} else if w.kind != abstract {
		w.blocks = append(w.blocks, block{kind: heading, level: w.depth, text: w.textOf(n.child("label")) + " " + name, role: role})
	}
	for _, c := range n.children {
		if c.name != "title" && c.name != "label" {
			w.walk(c)
		}
	}
	w.flush()
	if w.depth--; w.depth == 0 && w.kind != abstract {
		w.blocks = append(w.blocks, block{kind: end})
	}
}
