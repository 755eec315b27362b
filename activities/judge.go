package activities

import "context"

// Judge asks the model about the lines of a passage that pass every check in
// code, and that code cannot confirm.
func (a *Activities) Judge(ctx context.Context, in PassageInput) (PassageResult, error) {
	w, err := a.open(ctx, in.Ref, planned)
	if err != nil {
		return PassageResult{}, err
	}
	text, err := w.shelf.Text(in.Passage, in.Round).Get(ctx)
	if err != nil {
		return PassageResult{}, err
	}
	lines := text.Doubtful()
	verdicts, err := w.Judge(ctx, w.plan, lines)
	if err != nil {
		return PassageResult{}, err
	}
	for i, line := range lines {
		line.Judge(verdicts[i])
	}
	return w.save(ctx, in, text)
}
