// Package form holds templates: the headings, fixed text and style of a draft,
// as data.
package form

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"logictree/internal/draft"
	"logictree/internal/prose"
	"logictree/internal/reading/decode"
)

//go:embed *.toml
var builtin embed.FS

// maxStyleTokens keeps room in every prompt for the evidence.
const maxStyleTokens = 400

// Content names what the method writes under a heading.
type Content string

// The contents of a section. One with none holds only fixed text.
const (
	Field       Content = "field"
	Background  Content = "background"
	Summary     Content = "summary"
	Drawings    Content = "drawings"
	Description Content = "description"
	Examples    Content = "examples"
)

var contents = []Content{Field, Background, Summary, Drawings, Description, Examples}

// Form is a template.
type Form struct {
	// Voice is "patent" or "report".
	Voice string `toml:"voice"`
	// Style is passed to the model with every passage.
	Style    string       `toml:"style"`
	Layout   draft.Layout `toml:"layout"`
	Claims   Claims       `toml:"claims"`
	Sections []Section    `toml:"sections"`
}

// Claims bounds the claims. With a Total of 0 there are none.
type Claims struct {
	Independent int `toml:"independent"`
	Total       int `toml:"total"`
	// ReferenceSigns puts each part's numeral after it, in parentheses.
	ReferenceSigns bool `toml:"reference_signs"`
}

// Section is one heading, with fixed paragraphs before and after its content.
type Section struct {
	Heading string   `toml:"heading"`
	Content Content  `toml:"content"`
	Before  []string `toml:"before"`
	After   []string `toml:"after"`
}

// Patent reports whether the form is for an application.
func (f Form) Patent() bool { return f.Voice == "patent" }

// Has reports whether a section holds that content.
func (f Form) Has(content Content) bool {
	return slices.ContainsFunc(f.Sections, func(s Section) bool { return s.Content == content })
}

// Load returns the built-in form of that name, or else the one in that file.
func Load(name string) (Form, error) {
	data, err := builtin.ReadFile(name + ".toml")
	if err != nil {
		data, err = os.ReadFile(name)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return Form{}, fmt.Errorf("no template %q: use us, ep, report or the path of a TOML file", name)
	}
	if err != nil {
		return Form{}, err
	}
	f, err := parse(data)
	if err != nil {
		return Form{}, fmt.Errorf("template %s: %w", name, err)
	}
	return f, nil
}

func parse(data []byte) (Form, error) {
	text, err := decode.Text(data)
	if err != nil {
		return Form{}, err
	}
	f := Form{Voice: "patent", Layout: draft.Layout{Page: "letter"}}
	err = toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(&f)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		return Form{}, fmt.Errorf("unknown key %q", strings.Join(unknown.Errors[0].Key(), "."))
	}
	if malformed, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := malformed.Position()
		return Form{}, fmt.Errorf("line %d: %w", line, err)
	}
	if err != nil {
		return Form{}, err
	}
	return f, f.validate()
}

func (f Form) validate() error {
	var faults []string
	unless := func(ok bool, fault string) {
		if !ok {
			faults = append(faults, fault)
		}
	}
	unless(f.Voice == "patent" || f.Voice == "report", `voice must be "patent" or "report"`)
	unless(f.Layout.Page == "letter" || f.Layout.Page == "a4", `layout.page must be "letter" or "a4"`)
	unless(prose.Tokens(f.Style) <= maxStyleTokens, fmt.Sprintf("style must be at most %d tokens", maxStyleTokens))
	unless(f.Has(Description), `one section must have content = "description"`)
	unless((f.Claims.Total > 0) == (f.Layout.ClaimsHeading != ""), "claims.total and layout.claims_heading go together")
	unless(f.Claims.Total == 0 || 0 < f.Claims.Independent && f.Claims.Independent <= f.Claims.Total,
		"claims.independent must be between 1 and claims.total")
	seen := map[Content]bool{}
	for _, s := range f.Sections {
		unless(strings.TrimSpace(s.Heading) != "", "every section needs a heading")
		if s.Content != "" {
			unless(slices.Contains(contents, s.Content), fmt.Sprintf("content %q is not one of %v", s.Content, contents))
			unless(!seen[s.Content], fmt.Sprintf("content %q stands twice", s.Content))
			seen[s.Content] = true
		}
	}
	if len(faults) > 0 {
		return errors.New(strings.Join(faults, "; "))
	}
	return nil
}
