// Package proofread checks a patent application as an attorney would before
// filing, by rules alone.
package proofread

import (
	"strings"

	"logictree/internal/draft"
)

// Application is the text of a patent application, in its parts.
type Application struct {
	Title string
	// Description is empty for a bare list of claims.
	Description []Paragraph
	Claims      []Claim
	Abstract    string
	// Figures is nil where the drawings are not known.
	Figures []Figure
	// European selects the European Patent Office's rules on fees and form.
	European bool
	// Report marks a technical report, to which patent practice does not apply.
	Report bool
}

// Paragraph is one paragraph of the description.
type Paragraph struct {
	// Number is the N of "[000N]", or 0.
	Number int
	// Heading is the nearest one above.
	Heading string
	Text    string
}

// Claim is a claim as it was typed.
type Claim struct {
	Number int
	// Last ends a run of cancelled claims, as in "2-5. (canceled)", or is 0.
	Last      int
	Text      string
	Cancelled bool
}

// Figure is a drawing and the reference numerals in it.
type Figure struct {
	Number   int
	Numerals []int
}

// FromDraft returns the application that a draft holds.
func FromDraft(d *draft.Draft) Application {
	app := Application{
		Title:    d.Title,
		Abstract: d.Abstract,
		Figures:  []Figure{},
		European: d.Layout.Page == "a4",
		Report:   d.Layout.Page != "" && d.Layout.ClaimsHeading == "" && len(d.Claims) == 0,
	}
	for _, section := range d.Sections {
		for _, paragraph := range section.Paragraphs {
			p := Paragraph{Heading: section.Title, Text: paragraph.Text()}
			if d.Layout.Numbered {
				p.Number = paragraph.Number
			}
			for _, row := range paragraph.Table {
				p.Text += "\n" + strings.Join(row, " | ")
			}
			app.Description = append(app.Description, p)
		}
	}
	for _, claim := range d.Claims {
		app.Claims = append(app.Claims, Claim{Number: claim.Number, Text: claim.Text})
	}
	for _, drawing := range d.Drawings {
		figure := Figure{Number: drawing.Number}
		if drawing.Numeral != 0 {
			figure.Numerals = append(figure.Numerals, drawing.Numeral)
		}
		for _, box := range drawing.Boxes {
			figure.Numerals = append(figure.Numerals, box.Numeral)
		}
		app.Figures = append(app.Figures, figure)
	}
	return app
}
