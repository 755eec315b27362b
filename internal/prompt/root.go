package prompt

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"logictree/internal/ask"
	"logictree/internal/chunk"
	"logictree/internal/corpus"
	"logictree/internal/tree"
)

const (
	rootTokens         = 160
	introductionTokens = 2000
)

// Description is the answer to "root".
type Description struct {
	Title     string   `json:"title"`
	Sentences []string `json:"sentences"`
}

// Root describes the invention from the introduction, and returns the chunks
// that it was given.
func (w Writer) Root(ctx context.Context) (tree.Unit, []string, error) {
	chunks := w.Corpus.Introduction()
	if w.Full {
		chunks = slices.DeleteFunc(chunks, func(c chunk.Chunk) bool { return !c.Technical() })
		// An opening that says little of the authors' own work is made up from the body.
		if corpus.Tokens(chunks) < 2*rootTokens {
			body := corpus.Within(w.Corpus.Where(chunk.Chunk.Technical), 4*rootTokens)
			chunks = w.Corpus.Get(corpus.IDs(slices.Concat(chunks, body))...)
		}
	}
	if len(chunks) == 0 {
		return tree.Unit{}, nil, &ask.Error{Message: "the paper describes no work of its authors' own, so there is nothing to draft"}
	}
	chunks = corpus.Within(chunks, min(introductionTokens, w.Window()/2))
	title := w.Corpus.Sources[0].Title
	var root tree.Unit
	_, err := do(ctx, w, brief{Heading: Quote(title), Sources: sources(chunks), Words: Words(rootTokens)}, ask.Task[Description]{
		Name: "root", Tokens: rootTokens + 20, Bounds: ask.Bounds{"sentences": {Min: 3, Max: 6}},
		Accept: func(a *Description) error {
			root = tree.Unit{Title: cmp.Or(w.title(a.Title), w.title(title)), Text: w.said(a.Sentences...)}
			if root.Title == "" || root.Text == "" {
				return errors.New("it needs a short title, and sentences that keep to the sources")
			}
			return nil
		},
	})
	return root, corpus.IDs(chunks), err
}
