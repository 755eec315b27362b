package prompt

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"logictree/internal/ask"
	"logictree/internal/chunk"
	"logictree/internal/corpus"
	"logictree/internal/draft"
	"logictree/internal/passage"
)

const maxLimitations = 6

var software = regexp.MustCompile(`(?i)\b(?:algorithm|software|processor|computer|neural|dataset|database|program)|算法|模型`)

// Claims is the answer to "claims".
type Claims struct {
	Claims []Claim `json:"claims"`
}

// Claim is an independent claim.
type Claim struct {
	Category string `json:"category"`
	Subject  string `json:"subject"`
	// Elements is the model's plan. Writing it first keeps the limitations distinct.
	Elements    []string `json:"elements"`
	Limitations []string `json:"limitations"`
}

// Fallbacks is the answer to "fallbacks".
type Fallbacks struct {
	Fallbacks []Fallback `json:"fallbacks"`
}

// Fallback is the limitation of a dependent claim, from one element of the tree.
type Fallback struct {
	Element string `json:"element"`
	Clause  string `json:"clause"`
}

func (w Writer) claims(ctx context.Context, b brief, p passage.Passage) (passage.Text, error) {
	b.Count, b.Terms = max(1, p.Tokens/passage.ClaimTokens), w.categories()
	var text passage.Text
	_, err := do(ctx, w, b, ask.Task[Claims]{
		Name: "claims", Tokens: p.Tokens,
		Bounds: ask.Bounds{
			"claims": {Min: 1, Max: b.Count}, "category": {OneOf: b.Terms},
			"elements": {Min: 3, Max: maxLimitations}, "limitations": {Min: 3, Max: maxLimitations},
		},
		Accept: func(a *Claims) error {
			for _, c := range a.Claims {
				category := draft.Category(strings.ToLower(line(c.Category)))
				taken := slices.ContainsFunc(text.Paragraphs, func(p passage.Paragraph) bool { return p.Category == category })
				if taken || !slices.Contains(b.Terms, string(category)) || !wordy(c.Limitations...) {
					continue
				}
				claim := passage.Say("", c.Limitations...)
				claim.Category, claim.Subject = category, w.title(c.Subject)
				text.Paragraphs = append(text.Paragraphs, claim)
			}
			if len(text.Paragraphs) == 0 {
				return errors.New("it has no claim with limitations, in one of the categories given")
			}
			return nil
		},
	})
	return text, err
}

// categories returns those that the invention could be claimed in. A medium
// that stores instructions is new matter unless the source has software.
func (w Writer) categories() []string {
	categories := []string{string(draft.System), string(draft.Method), string(draft.Composition), string(draft.Use)}
	technical := w.Corpus.Where(chunk.Chunk.Technical)
	if 8*corpus.Tokens(w.Corpus.Where(func(c chunk.Chunk) bool { return c.Technical() && software.MatchString(c.Text) })) > corpus.Tokens(technical) {
		categories = append(categories, string(draft.Medium))
	}
	return categories
}

func (w Writer) fallbacks(ctx context.Context, b brief, p passage.Passage) (passage.Text, error) {
	answer, err := do(ctx, w, b, ask.Task[Fallbacks]{
		Name: "fallbacks", Tokens: p.Tokens, Optional: true,
		Bounds: ask.Bounds{"fallbacks": {Min: 1, Max: len(p.Nodes)}, "element": {OneOf: p.Nodes}},
		Accept: func(*Fallbacks) error { return nil },
	})
	var text passage.Text
	for _, f := range answer.Fallbacks[:min(len(answer.Fallbacks), len(p.Nodes))] {
		fallback := passage.Say("", f.Clause)
		if slices.Contains(p.Nodes, f.Element) {
			fallback.Node = f.Element
		}
		text.Paragraphs = append(text.Paragraphs, fallback)
	}
	return text, err
}
