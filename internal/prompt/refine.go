package prompt

import (
	"context"
	"slices"

	"logictree/internal/ask"
	"logictree/internal/prose"
	"logictree/internal/tree"
)

const termTokens = 45

// Refinement is the answer to "refine".
type Refinement struct {
	Sentences []string `json:"sentences"`
}

// Explanations is the answer to "explain".
type Explanations struct {
	Explanations []tree.Explanation `json:"explanations"`
}

// Refine returns a node's text with what the evidence says of its terms.
func (w Writer) Refine(ctx context.Context, subject string, node tree.Node, terms, evidence []string) (string, error) {
	tokens := prose.Tokens(node.Text) + termTokens*len(terms)
	b := brief{Subject: subject, Nodes: []tree.Node{node}, Terms: terms, Words: Words(tokens), Sources: sources(w.Corpus.Get(evidence...))}
	text := node.Text
	_, err := do(ctx, w, b, ask.Task[Refinement]{
		Name: "refine", Tokens: tokens, Optional: true, Bounds: ask.Bounds{"sentences": {Min: 1, Max: 2 + len(terms)}},
		Accept: func(a *Refinement) error {
			// An answer that has lost the element adds to it, and does not replace it.
			if text = w.said(a.Sentences...); prose.Overlap(node.Text, text) < 0.6 {
				text = w.said(node.Text, text)
			}
			return nil
		},
	})
	return text, err
}

// Explain returns what the model knows of terms that the source leaves open.
// An explanation that gives specifics of its own is dropped, and leaves only
// its term, to be asked of the inventor.
func (w Writer) Explain(ctx context.Context, subject string, node tree.Node, terms []string) ([]tree.Explanation, error) {
	answer, err := do(ctx, w, brief{Subject: subject, Nodes: []tree.Node{node}, Terms: terms}, ask.Task[Explanations]{
		Name: "explain", Tokens: termTokens * len(terms), Optional: true,
		Bounds: ask.Bounds{"explanations": {Min: len(terms), Max: len(terms)}, "term": {OneOf: terms}},
		Accept: func(*Explanations) error { return nil },
	})
	explanations := make([]tree.Explanation, len(terms))
	for i, term := range terms {
		explanations[i].Term = term
		if j := slices.IndexFunc(answer.Explanations, func(e tree.Explanation) bool { return prose.Overlap(term, e.Term) == 1 }); j >= 0 {
			explanations[i].Text = w.said(answer.Explanations[j].Text)
		}
	}
	return explanations, err
}
