// Package review renders review.html, the page on which a draft is checked
// against its source. It is one file that works offline and loads nothing.
//
// All of the text is laid out here, so the page reads and prints without its
// script. The script only follows the links between the two sides.
package review

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"sync"

	"logictree/internal/chunk"
	"logictree/internal/draft"
	"logictree/internal/prose"
)

var (
	//go:embed page/*.html
	markup embed.FS

	//go:embed page/layout.css
	layoutCSS string
	//go:embed page/text.css
	textCSS string
	//go:embed page/parts.css
	partsCSS string
	//go:embed page/media.css
	mediaCSS string

	//go:embed page/explain.js
	explainJS string
	//go:embed page/navigate.js
	navigateJS string
)

var templates = sync.OnceValue(func() *template.Template {
	functions := template.FuncMap{"count": prose.Count, "kind": kindName, "status": statusName}
	return template.Must(template.New("page.html").Funcs(functions).ParseFS(markup, "page/*.html"))
})

// page is what the templates are given.
type page struct {
	Draft *draft.Draft
	Tally draft.Tally
	// Application is false for a report, which is not filed.
	Application bool
	Dates       []disclosure
	Sections    []section
	Claims      []claim
	Abstract    []sentence
	Figures     []figure
	Tree        []*node
	Terms       []term
	Questions   []question
	Changed     []int
	Sources     []source
	Traces      []trace

	Style  template.CSS
	Script template.JS
	Policy string
}

// Render returns review.html. The same draft gives the same bytes.
func Render(d *draft.Draft, pictures draft.Pictures) ([]byte, error) {
	t := newTracer(d)
	style, script := layoutCSS+textCSS+partsCSS+mediaCSS, explainJS+navigateJS
	p := &page{
		Draft:       d,
		Tally:       d.Tally(),
		Application: d.Layout.ClaimsHeading != "" || len(d.Claims) > 0,
		Dates:       disclosures(d.Sources),
		Sections:    t.sections(),
		Claims:      t.claims(),
		Abstract:    t.sentences(d.AbstractSentences),
		Figures:     figures(d.Drawings, pictures),
		Tree:        t.tree(),
		Terms:       t.terms(),
		Questions:   t.questions(),
		Changed:     changedParagraphs(d),

		Style:  template.CSS(style),
		Script: template.JS(script),
		// The hashes let our own style and script run, and no other.
		Policy: fmt.Sprintf("default-src 'none'; img-src data:; style-src '%s'; script-src '%s'; base-uri 'none'; form-action 'none'",
			hash(style), hash(script)),
	}
	// The source is laid out last, once every sentence has said what it quotes.
	p.Sources, p.Traces = t.sources(), t.traces

	var out bytes.Buffer
	if err := templates().Execute(&out, p); err != nil {
		return nil, fmt.Errorf("cannot write the review page: %w", err)
	}
	return out.Bytes(), nil
}

// Label returns a paragraph's number as the draft's other files print it.
func (p *page) Label(number int) string {
	if p.Draft.Layout.Numbered {
		return fmt.Sprintf("[%04d]", number)
	}
	return fmt.Sprintf("¶ %d", number)
}

// Changes counts the paragraphs and claims that a revision wrote.
func (p *page) Changes() int { return len(p.Changed) + len(p.Draft.Revision.Claims) }

// LeftOut counts the technical passages that the draft does not use.
func (p *page) LeftOut() int { return p.Tally.Technical - p.Tally.Used }

func hash(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

func statusName(s draft.Status) string {
	switch s {
	case draft.Supported:
		return "Supported"
	case draft.Knowledge:
		return "Model’s knowledge"
	case draft.Boilerplate:
		return "Boilerplate"
	default:
		return "Unverified"
	}
}

func kindName(k chunk.Kind) string {
	switch k {
	case chunk.Own:
		return "Own work"
	case chunk.Proposed:
		return "Proposed"
	case chunk.Cited:
		return "Others’ work"
	default:
		return "Not technical"
	}
}
