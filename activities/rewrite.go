package activities

import (
	"context"
	"slices"

	"logictree/internal/chunk"
	"logictree/internal/corpus"
	"logictree/internal/passage"
)

// Rewrite gives a passage's failed lines their one second try, and writes up the
// chunks that it still leaves out.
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
		checker.Passage.Chunks = missed
		for _, paragraph := range more.Paragraphs {
			text.Paragraphs = append(text.Paragraphs, checker.Check(paragraph))
		}
		checker.Replace(&text, nil)
	}
	return w.save(ctx, in, text)
}

// missed returns the chunks that a passage was to set out and has not. A draft
// that is shorter than its source condenses, and may leave out all but a
// revision's.
func (w *work) missed(p passage.Passage, text passage.Text) []string {
	condenses := w.Corpus.Length(w.job.Settings.Length) < corpus.Tokens(w.Corpus.Where(chunk.Chunk.Technical))
	return slices.DeleteFunc(passage.Told(w.Corpus, p), func(id string) bool {
		return text.Cites(id) || condenses && !slices.Contains(p.Later, id)
	})
}
