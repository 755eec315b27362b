package prompt

import (
	"context"
	"errors"
	"slices"

	"logictree/internal/ask"
	"logictree/internal/chunk"
	"logictree/internal/corpus"
	"logictree/internal/passage"
	"logictree/internal/tree"
)

const (
	paragraphTokens = 130
	sentenceTokens  = 26
	maxSentences    = 7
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

// Write returns a passage as the model wrote it, not yet checked. claims are the
// independent claims, which only fallback positions need.
func (w Writer) Write(ctx context.Context, plan *passage.Plan, p passage.Passage, claims string) (passage.Text, error) {
	b := w.briefFor(plan, p, w.Corpus.Get(p.Evidence()...))
	switch p.Kind {
	case passage.Abstract:
		return w.abstract(ctx, b, p)
	case passage.Drawings:
		return w.drawings(ctx, b, p)
	case passage.Claims:
		return w.claims(ctx, b, p)
	case passage.Fallbacks:
		b.Heading = claims
		return w.fallbacks(ctx, b, p)
	default:
		return w.paragraphs(ctx, b, p)
	}
}

// Complete writes up what a passage was to set out and did not.
func (w Writer) Complete(ctx context.Context, plan *passage.Plan, p passage.Passage, missed passage.Rest) (passage.Text, error) {
	p.Nodes, p.Chunks, p.Context = nil, corpus.IDs(missed.Chunks), nil
	p.Tokens = min(missed.Tokens, passage.LimitsFor(w.Window()).Write)
	b := w.briefFor(plan, p, missed.Chunks)
	b.Again = true
	return w.paragraphs(ctx, b, p)
}

func (w Writer) briefFor(plan *passage.Plan, p passage.Passage, chunks []chunk.Chunk) brief {
	b := brief{
		Subject: plan.Nodes[0].Title, Glossary: plan.Glossary, Style: w.Form.Style,
		Nodes: plan.NodesOf(p), Words: Words(p.Tokens), Sources: sources(chunks), Required: len(p.Chunks),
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
	if p.Kind == passage.Background && w.Full {
		// With the elements at hand, a writer discloses the invention here.
		b.Nodes = nil
	}
	return b
}

func (w Writer) paragraphs(ctx context.Context, b brief, p passage.Passage) (passage.Text, error) {
	b.Terms = passage.Told(w.Corpus, p)
	if len(b.Terms)+len(p.Nodes) == 0 {
		return passage.Text{}, nil // only tables and equations
	}
	// Elements whose chunks other passages set out may leave nothing more to say.
	spare := p.Kind == passage.Detail && len(b.Terms) == 0 && w.Full && p.Nodes[0] != tree.RootID
	answer, err := do(ctx, w, b, ask.Task[Paragraphs]{
		Name: string(p.Kind), Tokens: p.Tokens, Optional: b.Again || spare, Bounds: w.bounds(p, spare),
		Accept: func(a *Paragraphs) error {
			if !spare && !slices.ContainsFunc(a.Paragraphs, func(p Paragraph) bool { return slices.ContainsFunc(p.Sentences, passage.Whole) }) {
				return errors.New("it has no sentence")
			}
			return nil
		},
	})
	var text passage.Text
	for _, paragraph := range answer.Paragraphs {
		for i, sentence := range paragraph.Sentences {
			paragraph.Sentences[i] = unlabelled(sentence, b.Nodes)
		}
		text.Paragraphs = append(text.Paragraphs, passage.Say(paragraph.Source, paragraph.Sentences...))
	}
	return text, err
}

func (w Writer) bounds(p passage.Passage, spare bool) ask.Bounds {
	evidence, told := passage.Basis(w.Corpus, p), len(passage.Told(w.Corpus, p))
	if p.Kind == passage.Background {
		told = len(evidence)
	}
	paragraphs, sentences := Lengths(p.Tokens, corpus.Tokens(w.Corpus.Get(evidence...)), min(told, p.Tokens/60))
	if spare {
		paragraphs.Min, sentences.Min = 0, 1
	}
	return ask.Bounds{"paragraphs": paragraphs, "sentences": sentences, "source": {OneOf: evidence}}
}

// Lengths holds an answer on some subjects near that many tokens. A small model
// stops after one sentence unless the schema demands more, so it demands as many
// as that many tokens of evidence can surely bear.
func Lengths(tokens, evidence, subjects int) (paragraphs, sentences ask.Bound) {
	sure := min(tokens, evidence)
	least := max(1, subjects, sure/(paragraphTokens*5/4))
	most := max(least, (tokens+paragraphTokens*2/3)/paragraphTokens)
	longest := min(maxSentences, 2+tokens/most/sentenceTokens)
	shortest := max(1, min(4, longest-1, sure/least/(sentenceTokens*5/4)))
	return ask.Bound{Min: least, Max: most}, ask.Bound{Min: shortest, Max: longest}
}
