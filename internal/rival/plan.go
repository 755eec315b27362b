package rival

import (
	"context"
	"errors"
	"slices"

	"logictree/internal/ask"
	"logictree/internal/prompt"
	"logictree/internal/prose"
)

const (
	// maxSteps keeps a plan within one answer, at stepTokens a step.
	maxSteps   = 40
	stepTokens = 45
)

// Steps is the answer to "rival-plan".
type Steps struct {
	Steps []Step `json:"steps"`
}

// Step is one part, as the model plans it.
type Step struct {
	Heading string `json:"heading"`
	Point   string `json:"point"`
	Words   int    `json:"words"`
}

// plan has the model plan the parts from the paper. Their lengths are scaled to
// the draft's, since a model cannot be trusted to add.
func (w Writer) plan(ctx context.Context) ([]Part, error) {
	headings := Part{Topics: w.headings()}.headings()
	count := min(max(len(headings), w.length()/partTokens), maxSteps)
	b := brief{Headings: headings, Count: count, Words: prompt.Words(w.length())}
	answer, err := do(ctx, w, b, w.Corpus.Chunks, nil, ask.Task[Steps]{
		Name: "rival-plan", Tokens: stepTokens * count,
		Bounds: ask.Bounds{"steps": {Min: count, Max: count}, "heading": {OneOf: headings}},
		Accept: func(a *Steps) error {
			a.Steps = slices.DeleteFunc(a.Steps, func(s Step) bool {
				return !slices.Contains(headings, s.Heading) || len(prose.Terms(s.Point)) == 0
			})
			if len(a.Steps) == 0 {
				return errors.New("it has no step with a point, under one of the headings")
			}
			return nil
		},
	})
	if err != nil {
		return nil, err
	}
	var topics []Topic
	for _, s := range answer.Steps[:min(len(answer.Steps), count)] {
		topics = append(topics, Topic{Heading: s.Heading, Point: prompt.Quote(prose.Line(s.Point)), Tokens: min(max(s.Words, 100), 1000)})
	}
	slices.SortStableFunc(topics, func(a, b Topic) int { return slices.Index(headings, a.Heading) - slices.Index(headings, b.Heading) })
	var parts []Part
	for _, t := range scale(topics, w.length()) {
		t.Tokens = min(t.Tokens, w.Room()/4)
		parts = append(parts, Part{Topics: []Topic{t}})
	}
	return parts, nil
}
