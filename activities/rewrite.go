package activities

import (
	"context"
	"slices"

	"logictree/internal/chunk"
	"logictree/internal/corpus"
	"logictree/internal/passage"
)

// Rewrite gives a passage's failed lines their one second try, and writes up what
// it still leaves out.
func (a *Activities) Rewrite(ctx context.Context, in PassageInput) (PassageResult, error) {
	w, err := a.open(ctx, in.Ref, planned)
	if err != nil {
		return PassageResult{}, err
	}
	text, err := w.shelf.Text(in.Passage, in.Round).Get(ctx)
	if err != nil {
		return PassageResult{}, err
	}
	p := w.plan.Passage(in.Passage)
	checker := w.checker(p)
	rewrites, err := w.Rewrite(ctx, w.plan, text.Faulty())
	if err != nil {
		return PassageResult{}, err
	}
	checker.Replace(&text, rewrites)
	if missed := w.missed(p, text); len(missed) > 0 {
		more, err := w.Complete(ctx, w.plan, p, missed)
		if err != nil {
			return PassageResult{}, err
		}
		checker.Passage.Chunks = corpus.IDs(missed)
		for _, paragraph := range more.Paragraphs {
			text.Add(checker.Check(paragraph))
		}
		checker.Replace(&text, nil)
	}
	return w.save(ctx, in, text)
}

// missed returns what a passage was to set out and has not. A draft
// that is shorter than its source condenses, and may leave out all but a
// revision's.
func (w *work) missed(p passage.Passage, text passage.Text) []chunk.Chunk {
	condenses := w.Corpus.Length(w.job.Settings.Length) < corpus.Tokens(w.Corpus.Where(chunk.Chunk.Technical))
	return slices.DeleteFunc(passage.Missed(w.Corpus, p, text), func(ch chunk.Chunk) bool {
		return condenses && !slices.Contains(p.Later, ch.ID)
	})
}
