package wordml

import (
	"iter"
	"slices"
	"strconv"

	"github.com/beevik/etree"
)

// Descendants yields the elements under e in document order.
func Descendants(e *etree.Element) iter.Seq[*etree.Element] {
	return func(yield func(*etree.Element) bool) { descend(e, yield) }
}

func descend(e *etree.Element, yield func(*etree.Element) bool) bool {
	for child := range e.ChildElementsSeq() {
		if !yield(child) || !descend(child, yield) {
			return false
		}
	}
	return true
}

// Prune removes the elements under e that unwanted picks. It asks about an
// element before its children, and takes time in proportion to the tree.
func Prune(e *etree.Element, unwanted func(*etree.Element) bool) {
	for _, token := range drain(e) {
		if child, ok := token.(*etree.Element); ok {
			if unwanted(child) {
				continue
			}
			Prune(child, unwanted)
		}
		e.AddChild(token)
	}
}

// drain detaches e's children and returns them. Removing them one by one from
// anywhere but the end would be quadratic.
func drain(e *etree.Element) []etree.Token {
	children := slices.Clone(e.Child)
	for i := range slices.Backward(children) {
		e.RemoveChildAt(i)
	}
	return children
}

func adopt(e *etree.Element, children []etree.Token) {
	for _, child := range children {
		e.AddChild(child)
	}
}

// find follows a path of local names down from e. It returns nil where there
// is no such element, or e is nil.
func find(e *etree.Element, path ...string) *etree.Element {
	for _, tag := range path {
		if e == nil {
			return nil
		}
		e = e.SelectElement(tag)
	}
	return e
}

// value returns the w:val of the element at path, or "".
func value(e *etree.Element, path ...string) string {
	if e = find(e, path...); e == nil {
		return ""
	}
	return e.SelectAttrValue("val", "")
}

// on reads a switch, which is on when it is present without a value.
func on(e *etree.Element, path ...string) bool {
	return find(e, path...) != nil && !slices.Contains([]string{"0", "false", "off"}, value(e, path...))
}

// integer reads a number, with 0 for one that is absent.
func integer(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

// index returns root's children of one name, by an attribute.
func index(root *etree.Element, tag, attribute string) map[string]*etree.Element {
	found := map[string]*etree.Element{}
	for e := range root.SelectElementsSeq(tag) {
		if key := e.SelectAttrValue(attribute, ""); key != "" {
			found[key] = e
		}
	}
	return found
}
