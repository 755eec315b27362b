package prompt

import (
	"context"
	"errors"
	"slices"

	"logictree/internal/ask"
	"logictree/internal/draft"
	"logictree/internal/grounding"
	"logictree/internal/passage"
	"logictree/internal/prose"
)

const maxBoxes = 8

// FrontMatter is the answer to "abstract".
type FrontMatter struct {
	Title    string   `json:"title"`
	Field    string   `json:"field"`
	Abstract []string `json:"abstract"`
}

// Figures is the answer to "drawings".
type Figures struct {
	Parts []string `json:"parts"`
	Steps []string `json:"steps"`
}

func (w Writer) abstract(ctx context.Context, b brief, p passage.Passage) (passage.Text, error) {
	answer, err := do(ctx, w, b, ask.Task[FrontMatter]{
		Name: "abstract", Tokens: p.Tokens, Bounds: ask.Bounds{"abstract": {Min: 2, Max: 5}},
		Accept: func(a *FrontMatter) error {
			if !wordy(a.Abstract...) {
				return errors.New("it has no abstract")
			}
			return nil
		},
	})
	return passage.Text{
		Title:      w.title(answer.Title),
		Paragraphs: []passage.Paragraph{passage.Say("", answer.Field), passage.Say("", answer.Abstract...)},
	}, err
}

func (w Writer) drawings(ctx context.Context, b brief, p passage.Passage) (passage.Text, error) {
	b.Count = maxBoxes
	answer, err := do(ctx, w, b, ask.Task[Figures]{
		Name: "drawings", Tokens: p.Tokens, Optional: true,
		Bounds: ask.Bounds{"parts": {Max: maxBoxes}, "steps": {Max: maxBoxes}},
		Accept: func(*Figures) error { return nil },
	})
	text := passage.Text{Paragraphs: []passage.Paragraph{passage.Say("", answer.Steps[:min(len(answer.Steps), maxBoxes)]...)}}
	for _, part := range answer.Parts {
		part = name(part)
		known := slices.ContainsFunc(text.Parts, func(other string) bool { return grounding.Key(other) == grounding.Key(part) })
		named := len(w.Source.Find(part)) > 0 || slices.ContainsFunc(b.Glossary, func(t draft.Term) bool { return prose.Overlap(part, t.Name) == 1 })
		if part != "" && named && !known && len(text.Parts) < maxBoxes {
			text.Parts = append(text.Parts, part)
		}
	}
	return text, err
}
