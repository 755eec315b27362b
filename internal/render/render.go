// Package render turns a draft into the files of its folder. Each format has a
// package under this one.
package render

import (
	"bytes"
	"encoding/json"
	"maps"

	"logictree/internal/draft"
	"logictree/internal/questionnaire"
	"logictree/internal/render/docx"
	"logictree/internal/render/drawings"
	"logictree/internal/render/markdown"
	"logictree/internal/render/review"
)

// The names of the files that other code looks for.
const (
	Word      = "draft.docx"
	Filing    = "filing.docx"
	Review    = "review.html"
	Questions = "questions.md"
)

// Files returns a draft's files by name.
func Files(d *draft.Draft, pictures draft.Pictures) (map[string][]byte, error) {
	d.Complete()
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	err := encoder.Encode(d)
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{"draft.json": data.Bytes(), "draft.md": markdown.Render(d), Questions: questionnaire.Render(d)}
	if files[Word], err = docx.Render(d); err != nil {
		return nil, err
	}
	if files[Review], err = review.Render(d, pictures); err != nil {
		return nil, err
	}
	if len(d.Claims)+len(d.Drawings) > 0 {
		if files["drawings.pdf"], err = drawings.PDF(d, pictures); err != nil {
			return nil, err
		}
	}
	maps.Copy(files, pictures)
	return files, nil
}
