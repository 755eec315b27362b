// Package review renders review.html, the page on which a draft is checked
// against its source. It is one file that works offline and loads nothing.
package review

import (
	"bytes"
	"html/template"

	"logictree/internal/draft"
)

// Render returns review.html. The same draft gives the same bytes.
func Render(d *draft.Draft, _ draft.Pictures) ([]byte, error) {
	page, err := template.New("page").Parse(`<!doctype html><meta charset="utf-8"><h1>{{.Title}}</h1>{{range .Sections}}<h2>{{.Title}}</h2>{{range .Paragraphs}}<p>{{.Text}}</p>{{end}}{{end}}`)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = page.Execute(&out, d)
	return out.Bytes(), err
}
