package activities

import (
	"context"

	"logictree/internal/corpus"
	"logictree/internal/passage"
)

// Rewrite gives a passage's failed lines their one second try, and writes up what
// it still leaves out.
func (a *Activities) Rewrite(ctx context.Context, in PassageInput) (PassageResult, error) {
	w, text, err := a.reopen(ctx, in)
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
	if rest := w.rest(p, text); len(rest.Chunks) > 0 {
		more, err := w.Complete(ctx, w.plan, p, rest)
		if err != nil {
			return PassageResult{}, err
		}
		checker.Passage.Chunks = corpus.IDs(rest.Chunks)
		for _, paragraph := range more.Paragraphs {
			text.Add(checker.Check(paragraph))
		}
		checker.Replace(&text, nil)
	}
	return w.save(ctx, in, text)
}

func (w *work) rest(p passage.Passage, text passage.Text) passage.Rest {
	return passage.Owed(w.Corpus, w.job.Settings.Length, p, text)
}
