package docx

import (
	"bytes"
	"encoding/xml"
	"slices"
	"strings"

	"github.com/beevik/etree"

	"logictree/internal/wordml"
)

// private reports whether a kind of relationship leads to comments, to the
// names of people or their folders, or to a picture of the uncleaned first page.
func private(kind string) bool {
	return strings.HasPrefix(kind, "comments") || slices.Contains([]string{
		"people", "documenttasks", "attachedTemplate", "thumbnail",
		"core-properties", "extended-properties", "extendedProperties", "custom-properties", "customProperties",
	}, kind)
}

// inset reports whether a kind of relationship leads to something that stands
// at one place in the text, and so must go when that place is deleted.
func inset(kind string) bool {
	return strings.HasPrefix(kind, "diagram") || slices.Contains([]string{"image", "hdphoto", "chart", "oleObject", "package", "hyperlink"}, kind)
}

// trackable reports whether a kind of relationship leads to a part that can
// hold tracked changes, or the switch for them.
func trackable(kind string) bool {
	return slices.Contains([]string{
		"header", "footer", "footnotes", "endnotes", "glossaryDocument",
		"styles", "stylesWithEffects", "numbering", "settings",
	}, kind)
}

// Clean returns the filing copy of a Word file: tracked changes accepted,
// comments and personal metadata removed, and all else kept. marked counts the
// knowledge and unverified sentences of which some words remain.
func Clean(docx []byte) (clean []byte, marked int, err error) {
	a, err := wordml.Open(docx)
	if err != nil {
		return nil, 0, err
	}
	document, err := a.Document()
	if err != nil {
		return nil, 0, err
	}
	c := cleaner{archive: a, edited: map[string]*etree.Element{}, wanted: map[string]bool{}, comments: map[string]bool{}}
	c.edited[strings.ToLower(a.Main)] = document
	if err := c.follow("", true); err != nil {
		return nil, 0, err
	}
	marked = countMarked(document, c.comments)
	if err := refreshReferences(a, document); err != nil {
		return nil, 0, err
	}
	c.edit(a.Main, document)
	parts, err := c.parts()
	if err != nil {
		return nil, 0, err
	}
	clean, err = pack(parts)
	return clean, marked, err
}

// cleaner sorts a file's parts. Its maps are by name in lower case, since the
// names of parts ignore case.
type cleaner struct {
	archive *wordml.Archive
	edited  map[string]*etree.Element
	// wanted is false for a part that only removed relationships lead to.
	wanted map[string]bool
	// comments holds the ids of our own comments.
	comments map[string]bool
}

// follow sorts the parts that source relates to, and theirs in turn.
func (c *cleaner) follow(source string, wanted bool) error {
	list := wordml.RelationshipsOf(source)
	if was, seen := c.wanted[strings.ToLower(source)]; was || seen && !wanted {
		return nil
	}
	c.wanted[strings.ToLower(source)], c.wanted[strings.ToLower(list)] = wanted, wanted
	if !c.archive.Has(list) {
		return nil
	}
	entries, err := c.archive.XML(list)
	if err != nil {
		return err
	}
	used, err := c.usedIDs(source, entries)
	if err != nil {
		return err
	}
	goes := func(entry *etree.Element) bool {
		kind, _ := wordml.Relationship(list, entry)
		return private(kind) || used != nil && inset(kind) && !used[entry.SelectAttrValue("Id", "")]
	}
	for entry := range entries.ChildElementsSeq() {
		kind, target := wordml.Relationship(list, entry)
		if !c.archive.Has(target) {
			continue
		}
		if err := c.read(kind, target); err != nil {
			return err
		}
		if err := c.follow(target, wanted && !goes(entry)); err != nil {
			return err
		}
	}
	wordml.Prune(entries, goes)
	c.edited[strings.ToLower(list)] = entries
	return nil
}

// usedIDs holds, among all else that its attributes say, the ids of the
// relationships that a part still uses. It is nil for a part that is kept as it is.
func (c *cleaner) usedIDs(source string, entries *etree.Element) (map[string]bool, error) {
	root := c.edited[strings.ToLower(source)]
	if root == nil {
		return nil, nil
	}
	used := map[string]bool{}
	note := func(root *etree.Element) {
		for e := range wordml.Descendants(root) {
			for _, a := range e.Attr {
				used[a.Value] = true
			}
		}
	}
	note(root)
	for entry := range entries.ChildElementsSeq() {
		// Only a SmartArt diagram's data names its drawing.
		kind, target := wordml.Relationship(wordml.RelationshipsOf(source), entry)
		if kind == "diagramData" && used[entry.SelectAttrValue("Id", "")] && c.archive.Has(target) {
			data, err := c.archive.XML(target)
			if err != nil {
				return nil, err
			}
			note(data)
		}
	}
	return used, nil
}

// read takes in a part, if it is of a kind that cleaning concerns.
func (c *cleaner) read(kind, name string) error {
	if kind != "comments" && !trackable(kind) {
		return nil
	}
	root, err := c.archive.XML(name)
	if err != nil {
		return err
	}
	wordml.Accept(root)
	c.edit(name, root)
	for comment := range root.SelectElementsSeq("comment") {
		if text := textOf(comment); strings.Contains(text, unverifiedComment) || strings.Contains(text, knowledgeComment) {
			c.comments[idOf(comment)] = true
		}
	}
	return nil
}

// edit removes the traces of review from a part, and keeps it to be written.
func (c *cleaner) edit(name string, root *etree.Element) {
	marks := map[string]bool{}
	wordml.Prune(root, func(e *etree.Element) bool {
		switch e.Tag {
		case "commentRangeStart", "commentRangeEnd", "commentReference", "trackRevisions", "attachedTemplate":
			return true
		case "bookmarkStart":
			marks[idOf(e)] = isMark(e)
			return isMark(e)
		case "bookmarkEnd":
			return marks[idOf(e)]
		}
		return false
	})
	c.edited[strings.ToLower(name)] = root
}

// parts returns the parts that stay, in their own order.
func (c *cleaner) parts() ([]part, error) {
	dropped := func(name string) bool {
		wanted, seen := c.wanted[strings.ToLower(strings.TrimPrefix(name, "/"))]
		return seen && !wanted
	}
	types, err := c.archive.XML(contentTypes)
	if err != nil {
		return nil, err
	}
	wordml.Prune(types, func(e *etree.Element) bool { return dropped(e.SelectAttrValue("PartName", "")) })
	c.edited[strings.ToLower(contentTypes)] = types

	var parts []part
	for _, name := range c.archive.Names {
		if dropped(name) {
			continue
		}
		var content []byte
		if root := c.edited[strings.ToLower(name)]; root != nil {
			text := bytes.NewBufferString(xml.Header)
			root.WriteTo(text, &etree.WriteSettings{CanonicalText: true, CanonicalAttrVal: true})
			content = text.Bytes()
		} else if content, err = c.archive.Read(name); err != nil {
			return nil, err
		}
		parts = append(parts, part{name, content})
	}
	return parts, nil
}
