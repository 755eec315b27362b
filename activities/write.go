package activities

import (
	"context"
	"errors"
	"strings"

	"logictree/internal/ask"
	"logictree/internal/draft"
	"logictree/internal/passage"
)

// PassageInput names a passage, and the round of it to start from.
type PassageInput struct {
	Ref
	Passage string `json:"passage"`
	Round   int    `json:"round"`
}

// PassageResult says what a passage still needs after a round.
type PassageResult struct {
	Round int `json:"round"`
	// Doubtful and Faulty count the lines that wait for the judge, and for a rewrite.
	Doubtful int `json:"doubtful"`
	Faulty   int `json:"faulty"`
	// Missed counts the chunks that it was to set out and has not.
	Missed int         `json:"missed"`
	Usage  draft.Usage `json:"usage"`
}

// Write has the model write a passage, and checks each sentence in code.
func (a *Activities) Write(ctx context.Context, in PassageInput) (PassageResult, error) {
	w, err := a.open(ctx, in.Ref, planned)
	if err != nil {
		return PassageResult{}, err
	}
	p := w.plan.Passage(in.Passage)
	claims, err := w.claimsFor(ctx, p)
	if err != nil {
		return PassageResult{}, err
	}
	text, err := w.Write(ctx, w.plan, p, claims)
	for i, paragraph := range text.Paragraphs {
		text.Paragraphs[i] = w.checker(p).Check(paragraph)
	}
	// One passage that defeats the model does not cost the whole draft.
	if fault, ok := errors.AsType[*ask.Error](err); ok && fault.GaveUp && p.Kind.Describes() && w.copies() {
		basis := w.Corpus.Get(passage.Basis(w.Corpus, p)...)
		text.Paragraphs, err = w.checker(p).Copy(passage.Rest{Chunks: basis, Tokens: p.Tokens}), nil
	}
	if err != nil {
		return PassageResult{}, err
	}
	return w.save(ctx, in, text)
}

// copies reports whether the source's own words may stand in for the model's.
func (w *work) copies() bool { return w.Full && w.Corpus.English }

// claimsFor returns, for fallback positions, the independent claims as they
// were first written, so that the positions need not wait for their checks.
func (w *work) claimsFor(ctx context.Context, p passage.Passage) (string, error) {
	for _, q := range w.plan.Passages {
		if p.Kind != passage.Fallbacks || q.Kind != passage.Claims {
			continue
		}
		text, err := w.shelf.Text(q.ID, 1).Get(ctx)
		if err != nil {
			return "", err
		}
		var claims []string
		for _, claim := range text.Paragraphs {
			var limitations []string
			for _, line := range claim.Lines {
				limitations = append(limitations, line.Text)
			}
			claims = append(claims, "- "+string(claim.Category)+": "+strings.Join(limitations, "; "))
		}
		return strings.Join(claims, "\n"), nil
	}
	return "", nil
}

func (w *work) checker(p passage.Passage) passage.Checker {
	return passage.Checker{Corpus: w.Corpus, Source: w.Source, Passage: p, Voice: w.Full && w.Form.Patent()}
}

// reopen returns a passage as a round left it.
func (a *Activities) reopen(ctx context.Context, in PassageInput) (*work, passage.Text, error) {
	w, err := a.open(ctx, in.Ref, planned)
	if err != nil {
		return nil, passage.Text{}, err
	}
	text, err := w.shelf.Text(in.Passage, in.Round).Get(ctx)
	return w, text, err
}

// save stores the next round of a passage.
func (w *work) save(ctx context.Context, in PassageInput, text passage.Text) (PassageResult, error) {
	result := PassageResult{
		Round: in.Round + 1, Doubtful: len(text.Doubtful()), Faulty: len(text.Faulty()),
		Missed: len(w.rest(w.plan.Passage(in.Passage), text).Chunks), Usage: w.Usage,
	}
	return result, w.shelf.Text(in.Passage, result.Round).Put(ctx, text)
}
