package prompt

import (
	"context"
	"slices"
	"strings"

	"logictree/internal/ask"
	"logictree/internal/passage"
	"logictree/internal/prose"
)

// Verdicts is the answer to "judge".
type Verdicts struct {
	Verdicts []Verdict `json:"verdicts"`
}

// Verdict says whether the source supports sentence N.
type Verdict struct {
	N         int  `json:"n"`
	Supported bool `json:"supported"`
}

// Rewrites is the answer to "rewrite".
type Rewrites struct {
	Rewrites []Rewrite `json:"rewrites"`
}

// Rewrite replaces sentence N.
type Rewrite struct {
	N    int    `json:"n"`
	Text string `json:"text"`
}

// item is a line as the judge or the rewriter sees it. N counts from 1 in each call.
type item struct {
	N                    int
	Text, Quotes, Faults string

	line, tokens int
}

// Judge returns, for each line, whether the model finds it in its quotes. A line
// that it passes over is not supported.
func (w Writer) Judge(ctx context.Context, lines []*passage.Line) ([]bool, error) {
	supported := make([]bool, len(lines))
	for _, cases := range w.cases(lines) {
		answer, err := do(ctx, w, brief{Cases: cases}, ask.Task[Verdicts]{
			Name: "judge", Tokens: 14 * len(cases), Optional: true,
			Bounds: ask.Bounds{"verdicts": {Min: len(cases), Max: len(cases)}},
			Accept: func(*Verdicts) error { return nil },
		})
		if err != nil {
			return nil, err
		}
		for _, c := range cases {
			supported[c.line] = slices.Contains(answer.Verdicts, Verdict{c.N, true}) && !slices.Contains(answer.Verdicts, Verdict{c.N, false})
		}
	}
	return supported, nil
}

// Rewrite returns the model's second try at lines, by their index.
func (w Writer) Rewrite(ctx context.Context, lines []*passage.Line) (map[int]string, error) {
	rewrites := map[int]string{}
	for _, cases := range w.cases(lines) {
		tokens := 0
		for _, c := range cases {
			tokens += c.tokens + 10
		}
		answer, err := do(ctx, w, brief{Cases: cases}, ask.Task[Rewrites]{
			Name: "rewrite", Tokens: tokens, Optional: true,
			Bounds: ask.Bounds{"rewrites": {Min: len(cases), Max: len(cases)}},
			Accept: func(*Rewrites) error { return nil },
		})
		if err != nil {
			return nil, err
		}
		for _, r := range slices.Backward(answer.Rewrites) {
			if 0 < r.N && r.N <= len(cases) {
				rewrites[cases[r.N-1].line] = r.Text
			}
		}
	}
	return rewrites, nil
}

// cases divides lines into as few calls as the model's context allows.
func (w Writer) cases(lines []*passage.Line) [][]item {
	var calls [][]item
	room := 0
	for i, l := range lines {
		c := item{
			Text: quote(l.Text), Quotes: quote(strings.Join(l.Quotes(), "\n")), Faults: strings.Join(l.Faults, "; "),
			line: i, tokens: prose.Tokens(l.Text),
		}
		size := 3*c.tokens + prose.Tokens(c.Quotes+c.Faults) + 2*sourceTags
		if room -= size; room < 0 {
			calls, room = append(calls, nil), w.Window()*2/3-size
		}
		last := &calls[len(calls)-1]
		c.N = len(*last) + 1
		*last = append(*last, c)
	}
	return calls
}
