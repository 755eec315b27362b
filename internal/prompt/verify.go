package prompt

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"logictree/internal/ask"
	"logictree/internal/corpus"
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
	N                            int
	Text, Source, Quotes, Faults string

	line, tokens int
}

// Judge returns, for each line, whether the model finds it in the chunks that it
// quotes. A line that code has doubts of is put only to a model that has passed the trial.
func (w Writer) Judge(ctx context.Context, plan *passage.Plan, lines []*passage.Line) ([]bool, error) {
	asked := lines
	if disputed := func(l *passage.Line) bool { return len(l.Doubts) > 0 }; slices.ContainsFunc(lines, disputed) {
		trusted, err := w.discerning(ctx)
		if err != nil {
			return nil, err
		}
		if !trusted {
			asked = slices.DeleteFunc(slices.Clone(lines), disputed)
		}
	}
	supported := make([]bool, len(lines))
	for _, b := range w.cases(plan, asked) {
		verdicts, err := w.verdicts(ctx, b)
		if err != nil {
			return nil, err
		}
		for i, c := range b.Cases {
			supported[slices.Index(lines, asked[c.line])] = verdicts[i]
		}
	}
	return supported, nil
}

// verdicts asks about one call's cases. One that the model passes over is not supported.
func (w Writer) verdicts(ctx context.Context, b brief) ([]bool, error) {
	n := len(b.Cases)
	answer, err := do(ctx, w, b, ask.Task[Verdicts]{
		Name: "judge", Tokens: 14 * n, Optional: true,
		Bounds: ask.Bounds{"verdicts": {Min: n, Max: n}},
		Accept: func(*Verdicts) error { return nil },
	})
	supported := make([]bool, n)
	for i, c := range b.Cases {
		supported[i] = slices.Contains(answer.Verdicts, Verdict{c.N, true}) && !slices.Contains(answer.Verdicts, Verdict{c.N, false})
	}
	return supported, err
}

// Rewrite returns the model's second try at lines, by their index.
func (w Writer) Rewrite(ctx context.Context, plan *passage.Plan, lines []*passage.Line) (map[int]string, error) {
	rewrites := map[int]string{}
	for _, b := range w.cases(plan, lines) {
		cases := b.Cases
		tokens := 0
		for _, c := range cases {
			tokens += c.tokens + 10
		}
		answer, err := do(ctx, w, b, ask.Task[Rewrites]{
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

// cases divides lines into as few calls as the model's context allows. Each call
// has the whole chunks that its lines quote, since a quote alone can hide whose
// work it is, or what "it" means.
func (w Writer) cases(plan *passage.Plan, lines []*passage.Line) []brief {
	var calls []brief
	var shown []string
	room := 0
	for i, l := range lines {
		var ids []string
		for _, support := range l.Support {
			ids = append(ids, support.Chunk)
		}
		// The nearest words may be the wrong ones, and the rewriter would then withdraw a true sentence.
		if l.Hint != "" {
			ids = append(ids, l.Hint)
		}
		ids = corpus.IDs(corpus.Within(w.Corpus.Get(ids...), w.Window()/3))
		c := item{Text: Quote(l.Text), Source: strings.Join(ids, ", "), Faults: strings.Join(l.Faults, "; "), line: i, tokens: prose.Tokens(l.Text)}
		if l.Doubtful {
			c.Faults = strings.Join(l.Doubts, "; ")
			// A small model often fails to find these in a whole chunk.
			c.Quotes = Quote(prose.Line(strings.Join(l.Quotes(), " ")))
			c.Quotes = strings.ToValidUTF8(c.Quotes[:min(len(c.Quotes), w.Window()/4)], "")
		}
		// The line is read once, and may be written twice over.
		size := 3*c.tokens + prose.Tokens(c.Quotes+c.Faults) + SourceTags
		unseen := slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return slices.Contains(shown, id) })
		if len(calls) == 0 || size+corpus.Tokens(w.Corpus.Get(unseen...)) > room {
			calls = append(calls, brief{Subject: plan.Nodes[0].Title, Glossary: plan.Glossary, Style: w.Form.Style})
			shown, unseen, room = nil, ids, w.Window()/2
		}
		chunks, call := w.Corpus.Get(unseen...), &calls[len(calls)-1]
		c.N = len(call.Cases) + 1
		if same := slices.IndexFunc(call.Cases, func(other item) bool { return other.Quotes == c.Quotes }); same >= 0 && c.Quotes != "" {
			c.Quotes = fmt.Sprint("as for statement ", same+1)
		}
		call.Cases, call.Sources = append(call.Cases, c), append(call.Sources, sources(chunks)...)
		call.Required = len(call.Sources)
		shown, room = append(shown, unseen...), room-size-corpus.Tokens(chunks)
	}
	return calls
}
