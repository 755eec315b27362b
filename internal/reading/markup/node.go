package markup

import (
	"encoding/xml"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"logictree/internal/reading/fault"
)

// node is an element of XML or HTML, without its namespace, or else a text, which has no name.
type node struct {
	name     string
	text     string
	attrs    []xml.Attr
	children []*node
}

const maxDepth = 200

// parseXML expands no entity but HTML's, and fetches no DTD.
func parseXML(r io.Reader) (*node, error) {
	decoder := xml.NewDecoder(r)
	decoder.Strict, decoder.Entity = false, xml.HTMLEntity
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // decoded already
	open := []*node{{name: "root"}}
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return open[0], nil
		}
		if err != nil {
			return nil, err
		}
		parent := open[len(open)-1]
		switch t := token.(type) {
		case xml.StartElement:
			child := &node{name: t.Name.Local, attrs: t.Attr}
			parent.children, open = append(parent.children, child), append(open, child)
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			parent.children = append(parent.children, &node{text: string(t)})
		}
		if len(open) > maxDepth {
			return nil, errors.New("nested too deeply")
		}
	}
}

var errNested = fault.New("the text is nested too deeply to be a paper; flatten its lists and quotations")

func parseHTML(r io.Reader) (*node, error) {
	root, err := html.Parse(r)
	if err != nil {
		return nil, errNested
	}
	return fromHTML(root), nil
}

func fromHTML(h *html.Node) *node {
	if h.Type == html.TextNode {
		return &node{text: h.Data}
	}
	n := &node{name: "root"}
	if h.Type == html.ElementNode {
		n.name = h.Data
	}
	for _, a := range h.Attr {
		n.attrs = append(n.attrs, xml.Attr{Name: xml.Name{Local: a.Key}, Value: a.Val})
	}
	for child := range h.ChildNodes() {
		if child.Type != html.CommentNode {
			n.children = append(n.children, fromHTML(child))
		}
	}
	return n
}

// The methods below take a nil node as an empty one, so that they chain.

func (n *node) attr(name string) string { return n.attrOr(name, "") }

// attrOr tells an attribute that is absent from one that is empty.
func (n *node) attrOr(name, otherwise string) string {
	if n == nil {
		return otherwise
	}
	if i := slices.IndexFunc(n.attrs, func(a xml.Attr) bool { return a.Name.Local == name }); i >= 0 {
		return n.attrs[i].Value
	}
	return otherwise
}

// child follows a path of names downward.
func (n *node) child(path ...string) *node {
	for _, name := range path {
		if n == nil {
			return nil
		}
		i := slices.IndexFunc(n.children, func(c *node) bool { return c.name == name })
		if i < 0 {
			return nil
		}
		n = n.children[i]
	}
	return n
}

// all yields the outermost elements under n that have one of the names.
func (n *node) all(names ...string) iter.Seq[*node] {
	return func(yield func(*node) bool) { n.visit(names, yield) }
}

func (n *node) visit(names []string, yield func(*node) bool) bool {
	for i := 0; n != nil && i < len(n.children); i++ {
		if c := n.children[i]; slices.Contains(names, c.name) {
			if !yield(c) {
				return false
			}
		} else if !c.visit(names, yield) {
			return false
		}
	}
	return true
}

// descendants yields every node under n, each before its children.
func (n *node) descendants() iter.Seq[*node] {
	return func(yield func(*node) bool) {
		for _, c := range n.children {
			if !yield(c) {
				return
			}
			for inner := range c.descendants() {
				if !yield(inner) {
					return
				}
			}
		}
	}
}

func (n *node) find(names ...string) *node {
	for found := range n.all(names...) {
		return found
	}
	return nil
}

func (n *node) elements() []*node {
	return slices.DeleteFunc(slices.Clone(n.children), func(c *node) bool { return c.name == "" })
}

// without returns a copy of n that lacks the elements which unwanted picks.
func (n *node) without(unwanted func(*node) bool) *node {
	kept := &node{name: n.name, text: n.text, attrs: n.attrs}
	for _, c := range n.children {
		if !unwanted(c) {
			kept.children = append(kept.children, c.without(unwanted))
		}
	}
	return kept
}

// plain returns all the text under n.
func (n *node) plain() string {
	var text strings.Builder
	for t := range n.all("") {
		text.WriteString(t.text)
	}
	return text.String()
}
