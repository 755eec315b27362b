package proofread

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"logictree/internal/draft"
	"logictree/internal/prose"
	"logictree/internal/reading/decode"
	"logictree/internal/wordml"
)

// The limits of what Read accepts.
const (
	MaxBytes  = 64 << 20
	MaxClaims = 1000
)

// Read returns the application in a DOCX, Markdown, text or JSON file.
func Read(name string, data []byte) (Application, error) {
	app, err := read(data, strings.EqualFold(filepath.Ext(name), ".json"))
	switch {
	case err != nil:
		return Application{}, fmt.Errorf("%s: %w", name, err)
	case len(app.Claims) > MaxClaims:
		return Application{}, fmt.Errorf("%s has %d claims; the limit is %d", name, len(app.Claims), MaxClaims)
	case len(app.Claims) == 0 && len(app.Description) == 0 && app.Title == "" && app.Abstract == "":
		return Application{}, fmt.Errorf("%s holds no application: it has neither claims nor a description", name)
	}
	return app, nil
}

func read(data []byte, isJSON bool) (Application, error) {
	starts := func(magic string) bool { return bytes.HasPrefix(data, []byte(magic)) }
	switch {
	case len(data) > MaxBytes:
		return Application{}, fmt.Errorf("it is larger than the limit of %d MiB", MaxBytes>>20)
	case starts("%PDF"), starts("\xd0\xcf\x11\xe0"), starts(`{\rtf`):
		return Application{}, errors.New("PDF, DOC, RTF and password-protected files cannot be proofread; save it as DOCX or text")
	case starts("PK\x03\x04"):
		return readWord(data)
	}
	text, err := decode.Text(data)
	if err != nil {
		return Application{}, err
	}
	if isJSON || strings.HasPrefix(strings.TrimSpace(text), "{") {
		return readJSON([]byte(text))
	}
	return assemble(textLines(text)), nil
}

func readWord(data []byte) (Application, error) {
	paragraphs, err := wordml.Paragraphs(data)
	if err != nil {
		return Application{}, err
	}
	var lines []line
	for _, p := range paragraphs {
		style := strings.ToLower(p.Style)
		for i, text := range strings.Split(p.Label+" "+p.Text, "\n") {
			l := line{text: clean(text), opens: i == 0}
			l.heading = !p.InTable && (strings.HasPrefix(style, "heading") || style == "title")
			if l.text != "" {
				lines = append(lines, l)
			}
		}
	}
	return assemble(lines), nil
}

// patent is Pap2Pat's patent.json.
type patent struct {
	Title, Abstract string
	Sections        []patentSection
	Claims          []string
}

type patentSection struct {
	Title       string
	Paragraphs  []string
	Subsections []patentSection
}

func readJSON(data []byte) (Application, error) {
	var kind struct{ Format int }
	if err := json.Unmarshal(data, &kind); err != nil {
		return Application{}, fmt.Errorf("it is not valid JSON: %w", err)
	}
	if kind.Format != 0 {
		var d draft.Draft
		if err := json.Unmarshal(data, &d); err != nil {
			return Application{}, fmt.Errorf("it is not a draft.json: %w", err)
		}
		return FromDraft(&d), nil
	}
	var p patent
	if err := json.Unmarshal(data, &p); err != nil {
		return Application{}, fmt.Errorf("it is neither a draft.json nor a Pap2Pat patent: %w", err)
	}
	app := Application{Title: prose.Line(p.Title), Abstract: prose.Line(p.Abstract), Description: sectionParagraphs(p.Sections)}
	for i, text := range p.Claims {
		claim, ok := claimStart(clean(text))
		if !ok {
			claim = Claim{Number: i + 1, Text: clean(text)}
		}
		app.Claims = append(app.Claims, claim.withoutStatus())
	}
	return app, nil
}

func sectionParagraphs(sections []patentSection) []Paragraph {
	var all []Paragraph
	for _, section := range sections {
		for _, text := range section.Paragraphs {
			all = append(all, Paragraph{Heading: section.Title, Text: prose.Line(text)})
		}
		all = append(all, sectionParagraphs(section.Subsections)...)
	}
	return all
}
