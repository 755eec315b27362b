package prompt

import (
	"context"
	"errors"
	"slices"
	"strings"

	"logictree/internal/ask"
	"logictree/internal/claims"
	"logictree/internal/draft"
	"logictree/internal/grounding"
	"logictree/internal/passage"
	"logictree/internal/prose"
)

const maxBoxes = 8

// FrontMatter is the answer to "abstract".
type FrontMatter struct {
	Title    string   `json:"title"`
	Field    string   `json:"relates_to"`
	Abstract []string `json:"abstract"`
}

// Figures is the answer to "drawings".
type Figures struct {
	Parts []string `json:"parts"`
	Steps []string `json:"steps"`
}

func (w Writer) abstract(ctx context.Context, b brief, p passage.Passage) (passage.Text, error) {
	answer, err := do(ctx, w, b, ask.Task[FrontMatter]{
		Name: "abstract", Tokens: p.Tokens, Bounds: ask.Bounds{"abstract": {Min: 2, Max: 4}},
		Accept: func(a *FrontMatter) error {
			if !slices.ContainsFunc(a.Abstract, passage.Whole) {
				return errors.New("it has no abstract")
			}
			return nil
		},
	})
	return passage.Text{
		Title:      w.title(answer.Title),
		Paragraphs: []passage.Paragraph{passage.Say("", field(answer.Field)), passage.Say("", answer.Abstract...)},
	}, err
}

// field makes the Field of the model's phrase, or returns "" if that is none.
func field(phrase string) string {
	if _, rest, ok := strings.Cut(phrase, " relates to "); ok {
		phrase = rest
	}
	if phrase = strings.TrimRight(prose.Line(phrase), "."); len(prose.Sentences(phrase)) != 1 || strings.Count(phrase, ",") > 3 || statement(phrase) {
		return ""
	}
	return "This disclosure relates to " + prose.LowerFirst(phrase) + "."
}

// statement reports whether a text says something, where it was to name something.
func statement(text string) bool { return strings.HasPrefix(claims.Tidy(text), "wherein ") }

func steps(texts []string) []string {
	worded := make([]string, len(texts))
	for i, text := range texts {
		worded[i] = claims.Step(text)
	}
	return worded
}

func (w Writer) drawings(ctx context.Context, b brief, p passage.Passage) (passage.Text, error) {
	b.Count = maxBoxes
	answer, err := do(ctx, w, b, ask.Task[Figures]{
		Name: "drawings", Tokens: p.Tokens, Optional: true,
		Bounds: ask.Bounds{"parts": {Max: maxBoxes}, "steps": {Max: maxBoxes}},
		Accept: func(*Figures) error { return nil },
	})
	text := passage.Text{Paragraphs: []passage.Paragraph{passage.Say("", steps(answer.Steps[:min(len(answer.Steps), maxBoxes)])...)}}
	for _, part := range answer.Parts {
		part = name(part)
		known := slices.ContainsFunc(text.Parts, func(other string) bool { return grounding.Key(other) == grounding.Key(part) })
		if part != "" && !known && w.drawable(part, b.Glossary) && len(text.Parts) < maxBoxes {
			text.Parts = append(text.Parts, part)
		}
	}
	return text, err
}

// drawable reports whether a part is a thing of the authors' own, under the source's
// name for it or the glossary's.
func (w Writer) drawable(part string, glossary []draft.Term) bool {
	if statement(part) {
		return false
	}
	if !w.Corpus.English && slices.ContainsFunc(glossary, func(t draft.Term) bool { return prose.Overlap(part, t.Name) == 1 }) {
		return true
	}
	listed := slices.ContainsFunc(glossary, func(t draft.Term) bool {
		return grounding.Key(t.Name) == grounding.Key(part) && w.Source.Names(t.Words)
	})
	return (listed || w.Source.Names(part)) && w.Source.Check(part, grounding.Scope{Claim: true}).Outcome != grounding.Failed
}
