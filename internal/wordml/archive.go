// Package wordml reads anyone's Word file: its parts, its text with tracked
// changes accepted, and the numbers that Word would put before its paragraphs.
//
// Elements are matched by local name, so any namespace prefix will do, and so
// will Strict as well as Transitional OOXML.
package wordml

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	"github.com/beevik/etree"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Limits says how many bytes a file may unpack to. Its XML is held as a tree,
// which takes many times the room of its pictures.
type Limits struct{ All, XML uint64 }

func (l Limits) exceeded() error {
	return fmt.Errorf("this Word file unpacks to more than the limit of %d MB of text or %d MB in all: divide it", l.XML>>20, l.All>>20)
}

// usual is ample for a patent application.
var usual = Limits{All: 512 << 20, XML: 32 << 20}

var (
	errOldFormat = errors.New("this is an old .doc file: open it in Word and save it as .docx")
	errEncrypted = errors.New("this Word file is encrypted: remove its password and save it again")
	errDamaged   = errors.New("this Word file is damaged or cut short: copy it again, or open it in Word and save it")
	errNotWord   = errors.New("this is not a Word document: save it from Word as .docx")
)

// Archive is an open Word file.
type Archive struct {
	// Names lists its parts, in the order in which they are stored.
	Names []string
	// Main names the part that holds the document's body.
	Main string

	byName map[string]*zip.File
	limits Limits
	parsed uint64
}

// Open opens a Word file. Its errors are fit to show to a user.
func Open(docx []byte) (*Archive, error) { return usual.Open(docx) }

// Open opens a Word file within these limits.
func (l Limits) Open(docx []byte) (*Archive, error) {
	if !bytes.HasPrefix(docx, []byte("PK")) {
		return nil, whyNoZip(docx)
	}
	r, err := zip.NewReader(bytes.NewReader(docx), int64(len(docx)))
	if err != nil {
		return nil, errDamaged
	}
	a := &Archive{byName: map[string]*zip.File{}, limits: l}
	var unpacked uint64
	for _, f := range r.File {
		// Package zip fails a read that goes past the declared size.
		if f.UncompressedSize64 > l.All-unpacked {
			return nil, l.exceeded()
		}
		unpacked += f.UncompressedSize64
		if !f.FileInfo().IsDir() && !a.Has(f.Name) {
			a.Names = append(a.Names, f.Name)
			a.byName[strings.ToLower(f.Name)] = f
		}
	}
	if a.Main, err = a.related("", "officeDocument"); err != nil {
		return nil, err
	}
	if a.Main == "" && a.Has("word/document.xml") {
		a.Main = "word/document.xml"
	}
	if a.Main == "" {
		return nil, errNotWord
	}
	return a, nil
}

// whyNoZip tells apart the two kinds of Word file that are OLE containers.
func whyNoZip(file []byte) error {
	switch {
	case !bytes.HasPrefix(file, []byte("\xd0\xcf\x11\xe0")):
		return errNotWord
	case bytes.Contains(file, []byte("E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P\x00")):
		return errEncrypted
	default:
		return errOldFormat
	}
}

// Has reports whether there is a part of that name, in any case.
func (a *Archive) Has(name string) bool { return a.byName[strings.ToLower(name)] != nil }

// Read returns a part's bytes.
func (a *Archive) Read(name string) ([]byte, error) {
	if !a.Has(name) {
		return nil, errDamaged
	}
	r, err := a.byName[strings.ToLower(name)].Open()
	if err != nil {
		return nil, errDamaged
	}
	defer r.Close()
	content, err := io.ReadAll(r)
	if err != nil {
		return nil, errDamaged
	}
	return content, nil
}

// XML parses a part and returns its root element.
func (a *Archive) XML(name string) (*etree.Element, error) {
	if f := a.byName[strings.ToLower(name)]; f != nil {
		a.parsed += f.UncompressedSize64
	}
	if a.parsed > a.limits.XML {
		return nil, a.limits.exceeded()
	}
	content, err := a.Read(name)
	if err != nil {
		return nil, err
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), content)
	doc := etree.NewDocument()
	if err != nil || doc.ReadFromBytes(text) != nil || doc.Root() == nil {
		return nil, errDamaged
	}
	return doc.Root(), nil
}

// Document returns the root of the main part, with tracked changes accepted.
func (a *Archive) Document() (*etree.Element, error) {
	root, err := a.XML(a.Main)
	if err != nil {
		return nil, err
	}
	if root.SelectElement("body") == nil {
		return nil, errNotWord
	}
	Accept(root)
	return root, nil
}

// Companion returns the root of the main part's styles, numbering or notes,
// which is empty where the file has none.
func (a *Archive) Companion(kind string) (*etree.Element, error) {
	name, err := a.related(a.Main, kind)
	if err != nil || !a.Has(name) {
		return etree.NewElement(kind), err
	}
	return a.XML(name)
}

// related names the part that source relates to as kind, if there is one.
func (a *Archive) related(source, kind string) (string, error) {
	list := RelationshipsOf(source)
	if !a.Has(list) {
		return "", nil
	}
	root, err := a.XML(list)
	if err != nil {
		return "", err
	}
	for e := range root.ChildElementsSeq() {
		if k, target := Relationship(list, e); k == kind {
			return target, nil
		}
	}
	return "", nil
}

// RelationshipsOf names the part that lists a part's relationships, or for ""
// the whole file's.
func RelationshipsOf(part string) string {
	dir, base := path.Split(part)
	return dir + "_rels/" + base + ".rels"
}

// Relationship reads one entry of the .rels part named list. It returns the
// last word of its type, such as "comments", and the name of its target.
func Relationship(list string, entry *etree.Element) (kind, target string) {
	target = entry.SelectAttrValue("Target", "")
	if !path.IsAbs(target) {
		target = path.Join("/", path.Dir(path.Dir(list)), target)
	}
	return path.Base(entry.SelectAttrValue("Type", "")), target[1:]
}
