package prompt

import (
	"context"
	"errors"
	"slices"

	"logictree/internal/ask"
	"logictree/internal/corpus"
	"logictree/internal/passage"
	"logictree/internal/tree"
)

const (
	paragraphTokens = 130
	maxSentences    = 6
)

// Paragraphs is the answer to "background", "summary", "detail" and "example".
type Paragraphs struct {
	Paragraphs []Paragraph `json:"paragraphs"`
}

// Paragraph is some sentences, and the source that the model cites for them.
type Paragraph struct {
	Source    string   `json:"source"`
	Sentences []string `json:"sentences"`
}

// Write returns a passage as the model wrote it, not yet checked. claim is the
// first independent claim, which only fallback positions need.
func (w Writer) Write(ctx context.Context, plan *passage.Plan, p passage.Passage, claim string) (passage.Text, error) {
	b := w.briefFor(plan, p)
	switch p.Kind {
	case passage.Abstract:
		return w.abstract(ctx, b, p)
	case passage.Drawings:
		return w.drawings(ctx, b, p)
	case passage.Claims:
		return w.claims(ctx, b, p)
	case passage.Fallbacks:
		b.Heading = claim
		return w.fallbacks(ctx, b, p)
	default:
		return w.paragraphs(ctx, b, p)
	}
}

// Complete writes up the chunks that a passage was to set out and did not.
func (w Writer) Complete(ctx context.Context, plan *passage.Plan, p passage.Passage, missed []string) (passage.Text, error) {
	own := max(1, corpus.Tokens(w.Corpus.Get(p.Chunks...)))
	tokens := corpus.Tokens(w.Corpus.Get(missed...))
	p.Tokens = max(40*len(missed), min(tokens, p.Tokens*tokens/own))
	p.Nodes, p.Chunks, p.Context = nil, missed, nil
	b := w.briefFor(plan, p)
	b.Again = true
	return w.paragraphs(ctx, b, p)
}

func (w Writer) briefFor(plan *passage.Plan, p passage.Passage) brief {
	chunks := w.Corpus.Get(p.Evidence()...)
	b := brief{
		Subject: plan.Nodes[0].Title, Glossary: plan.Glossary, Style: w.Form.Style,
		Nodes: plan.NodesOf(p), Words: words(p.Tokens), Sources: sources(chunks), Required: len(p.Chunks),
	}
	for i, c := range chunks {
		switch {
		case slices.Contains(p.Later, c.ID):
			b.Sources[i].Note = "the inventors' later word; it prevails where another source differs"
		case i < len(p.Chunks) && passage.Carried(c):
			b.Sources[i].Note = "printed in full after your text"
		case i >= len(p.Chunks) && len(p.Chunks) > 0:
			b.Sources[i].Note = "set out elsewhere; take only what the elements need"
		}
	}
	if p.Kind == passage.Background {
		// With the elements' text at hand, a writer discloses the invention here.
		for i, n := range b.Nodes {
			b.Nodes[i] = tree.Node{ID: n.ID, Title: n.Title}
		}
	}
	return b
}

func (w Writer) paragraphs(ctx context.Context, b brief, p passage.Passage) (passage.Text, error) {
	b.Terms = passage.Told(w.Corpus, p)
	if len(b.Terms)+len(p.Nodes) == 0 {
		return passage.Text{}, nil // only tables and equations
	}
	least := max(1, min(len(b.Terms), p.Tokens/60))
	most := max(least, (p.Tokens+paragraphTokens*2/3)/paragraphTokens)
	answer, err := do(ctx, w, b, ask.Task[Paragraphs]{
		Name: string(p.Kind), Tokens: p.Tokens, Optional: b.Again,
		Bounds: ask.Bounds{
			"paragraphs": {Min: least, Max: most},
			"source":     {OneOf: p.Evidence()},
			"sentences":  {Min: 1, Max: min(maxSentences+1, 1+p.Tokens/most/22)},
		},
		Accept: func(a *Paragraphs) error {
			if !slices.ContainsFunc(a.Paragraphs, func(p Paragraph) bool { return wordy(p.Sentences...) }) {
				return errors.New("it has no sentence")
			}
			return nil
		},
	})
	var text passage.Text
	for _, paragraph := range answer.Paragraphs {
		text.Paragraphs = append(text.Paragraphs, passage.Say(paragraph.Source, paragraph.Sentences...))
	}
	return text, err
}
