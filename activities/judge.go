package activities

import "context"

// Judge asks the model about the lines of a passage that pass every check in
// code, and that code cannot confirm.
func (a *Activities) Judge(ctx context.Context, in PassageInput) (PassageResult, error) {
	w, text, err := a.reopen(ctx, in)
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
