// Package docx writes a draft as a Word file in the patent office's form, shows
// a revision as tracked changes, and makes the copy for filing.
package docx

import (
	"archive/zip"
	"bytes"
	"embed"
	"encoding/xml"
	"path"
	"time"

	"logictree/internal/draft"
	"logictree/internal/render/flow"
)

//go:embed parts
var fixedParts embed.FS

const (
	contentTypes = "[Content_Types].xml"
	namespace    = ` xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"`
	// author signs comments and tracked changes, which the format requires.
	author = ` w:author="logictree"`
)

// Render returns draft.docx. Paragraphs and claims are numbered by Word, and
// each marked sentence has a comment.
func Render(d *draft.Draft) ([]byte, error) { return Redline(d, d) }

// Redline returns after's draft.docx, with its differences from before as
// tracked changes.
func Redline(before, after *draft.Draft) ([]byte, error) {
	w := newWriter(after.Layout, alignBlocks(flow.Of(before), flow.Of(after)))
	w.document()
	parts := []part{
		fixed(contentTypes, "types.xml"),
		fixed("_rels/.rels", "package.rels"),
		{"word/document.xml", w.body.Bytes()},
		fixed("word/_rels/document.xml.rels", "document.rels"),
		{"word/comments.xml", []byte(xml.Header + "<w:comments" + namespace + ">" + w.comments.String() + "</w:comments>")},
	}
	for _, name := range []string{"styles.xml", "numbering.xml", "settings.xml", "footer.xml"} {
		parts = append(parts, fixed("word/"+name, name))
	}
	return pack(parts)
}

// part is one file in the zip.
type part struct {
	name    string
	content []byte
}

func fixed(name, file string) part {
	content, err := fixedParts.ReadFile(path.Join("parts", file))
	if err != nil {
		panic(err) // the file is compiled in
	}
	return part{name, content}
}

func pack(parts []part) ([]byte, error) {
	// The zip format's first day, which Word also writes.
	epoch := time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)
	var file bytes.Buffer
	z := zip.NewWriter(&file)
	for _, p := range parts {
		w, err := z.CreateHeader(&zip.FileHeader{Name: p.name, Method: zip.Deflate, Modified: epoch})
		if err != nil {
			return nil, err
		}
		if _, err := w.Write(p.content); err != nil {
			return nil, err
		}
	}
	err := z.Close()
	return file.Bytes(), err
}
