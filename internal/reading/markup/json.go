package markup

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"logictree/internal/paper"
	"logictree/internal/reading/fault"
	"logictree/internal/reading/outline"
)

// JSON reads Pap2Pat's shape, and so also what `parse --json` prints.
func JSON(text string) (paper.Paper, error) {
	var given paper.Paper
	err := json.Unmarshal([]byte(text), &given)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line := 1 + strings.Count(text[:min(int(syntax.Offset), len(text))], "\n")
		return paper.Paper{}, fault.New("the JSON is cut short or broken at line %d; mend it there, or export it again", line)
	}
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mistyped.Field != "" {
		return paper.Paper{}, fault.New("the JSON's %q has the wrong type; write it as \"logictree parse --json\" does", mistyped.Field)
	}
	if err != nil || given.Abstract == "" && len(given.Sections) == 0 {
		return paper.Paper{}, fault.New(`the JSON is not a paper; it needs "title", "abstract" and "sections", as "logictree parse --json" prints them`)
	}
	if given.Date != "" && outline.Date(given.Date) == "" {
		return paper.Paper{}, fault.New(`the JSON's "date" is not clear; write it as YYYY-MM-DD, or leave it empty`)
	}
	b := outline.Builder{Paper: paper.Paper{
		Title: given.Title, Authors: given.Authors, Date: outline.Date(given.Date), Abstract: given.Abstract, AbstractPage: given.AbstractPage,
	}}
	for _, f := range given.Figures {
		b.Paper.Figures = append(b.Paper.Figures, paper.Figure{Label: outline.Clean(f.Label), Caption: outline.Clean(f.Caption), Page: f.Page, PNG: asPNG(f.PNG)})
	}
	for _, reference := range given.References {
		b.Paper.References = append(b.Paper.References, outline.Clean(reference))
	}
	for _, s := range given.Sections {
		addSection(&b, s, 1, outline.RoleOf(outline.Clean(s.Title)))
	}
	for _, s := range given.Appendices {
		addSection(&b, s, 1, outline.Appendix)
	}
	for _, s := range given.Declarations {
		addSection(&b, s, 1, outline.Declaration)
	}
	return b.Finish(), nil
}

func addSection(b *outline.Builder, s paper.Section, level int, role outline.Role) {
	b.Part(level, s.Title, role)
	turns, exhibits := map[int][]paper.Turn{}, s.Exhibits
	for i, e := range exhibits {
		if !slices.Contains([]paper.ExhibitKind{paper.Caption, paper.Table, paper.Equation}, e.Kind) {
			exhibits[i].Kind = paper.Footnote
		}
	}
	for _, t := range s.Turns {
		turns[t.Paragraph] = append(turns[t.Paragraph], t)
	}
	for i, text := range s.Paragraphs {
		for ; len(exhibits) > 0 && exhibits[0].After <= i; exhibits = exhibits[1:] {
			b.Exhibit(exhibits[0])
		}
		if text = outline.Clean(text); len(s.Pages) == len(s.Paragraphs) {
			b.Paragraph(text, max(1, s.Pages[i]), turnsWithin(text, turns[i])...)
		} else {
			b.Paragraph(text, 0)
		}
	}
	for _, e := range exhibits {
		b.Exhibit(e)
	}
	for _, sub := range s.Subsections {
		addSection(b, sub, level+1, outline.RoleOf(outline.Clean(sub.Title)))
	}
}

// turnsWithin drops the turns that an edit has left outside their paragraph.
func turnsWithin(text string, turns []paper.Turn) []paper.Turn {
	var kept []paper.Turn
	last := 0
	for _, t := range turns {
		if t.Offset > last && t.Offset < len(text) && utf8.RuneStart(text[t.Offset]) {
			kept, last = append(kept, t), t.Offset
		}
	}
	return kept
}
