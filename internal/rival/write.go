package rival

import (
	"context"
	_ "embed" // for the prompts
	"errors"
	"slices"
	"strings"
	"sync"
	"text/template"

	"logictree/internal/ask"
	"logictree/internal/chunk"
	"logictree/internal/corpus"
	"logictree/internal/passage"
	"logictree/internal/prompt"
	"logictree/internal/prose"
)

//go:embed prompts.tmpl
var prompts string

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{"join": strings.Join, "words": prompt.Words}).Parse(prompts))
})

// nearby is how many topics before and after a part its writer is told of.
const nearby = 10

// Paragraphs is the answer to "rival-write".
type Paragraphs struct {
	Paragraphs []Paragraph `json:"paragraphs"`
}

// Paragraph is some sentences under one of the part's headings.
type Paragraph struct {
	Heading   string   `json:"heading"`
	Sentences []string `json:"sentences"`
}

// brief is what a template is filled with.
type brief struct {
	Patent       bool
	Title, Style string
	Sources      []chunk.Chunk
	// Written is the end of the text so far.
	Written               []string
	Before, Topics, After []Topic
	Headings              []string
	Count, Words          int
}

func (w Writer) write(ctx context.Context, parts []Part, i int, written []passage.Paragraph) ([]passage.Paragraph, error) {
	part := parts[i]
	headings, tokens := part.headings(), part.tokens()
	before, after := topics(parts[:i]), topics(parts[i+1:])
	b := brief{
		Before: before[max(0, len(before)-nearby):], Topics: part.Topics, After: after[:min(len(after), nearby)],
		Headings: headings, Words: prompt.Words(tokens),
	}
	evidence := w.evidence(part)
	count, length := prompt.Lengths(tokens, corpus.Tokens(evidence), len(headings))
	answer, err := do(ctx, w, b, evidence, written, ask.Task[Paragraphs]{
		Name: "rival-write", Tokens: tokens,
		Bounds: ask.Bounds{"paragraphs": count, "heading": {OneOf: headings}, "sentences": length},
		Accept: func(a *Paragraphs) error {
			if !slices.ContainsFunc(a.Paragraphs, func(p Paragraph) bool { return len(prose.Terms(strings.Join(p.Sentences, " "))) > 1 }) {
				return errors.New("it has no sentence")
			}
			return nil
		},
	})
	var paragraphs []passage.Paragraph
	heading := headings[0]
	for _, p := range answer.Paragraphs {
		if slices.Contains(headings, p.Heading) {
			heading = p.Heading
		}
		said := passage.Say("", p.Sentences...)
		said.Subject = heading
		paragraphs = append(paragraphs, said)
	}
	slices.SortStableFunc(paragraphs, func(a, b passage.Paragraph) int {
		return slices.Index(headings, a.Subject) - slices.Index(headings, b.Subject)
	})
	return paragraphs, err
}

func topics(parts []Part) []Topic {
	var all []Topic
	for _, p := range parts {
		all = append(all, p.Topics...)
	}
	return all
}

// do asks a task. Of the room that the model's context leaves, the end of what
// is written takes up to a third, and the first of the sources the rest.
func do[A any](ctx context.Context, w Writer, b brief, sources []chunk.Chunk, written []passage.Paragraph, task ask.Task[A]) (A, error) {
	var none A
	b.Patent, b.Style, b.Title = w.Form.Patent(), w.Form.Style, prompt.Quote(w.Corpus.Sources[0].Title)
	var err error
	if task.System, err = fill(b, "system"); err != nil {
		return none, err
	}
	if task.User, err = fill(b, task.Name); err != nil {
		return none, err
	}
	room := w.Room() - task.Tokens*3/2 - prose.Tokens(task.System+task.User)
	reserved := room * 2 / 3
	for _, p := range slices.Backward(written) {
		var text strings.Builder
		for _, l := range p.Lines {
			text.WriteString(prompt.Quote(l.Text) + " ")
		}
		tokens := prose.Tokens(text.String())
		if room-tokens < reserved {
			break
		}
		b.Written, room = slices.Insert(b.Written, 0, text.String()), room-tokens
	}
	for _, c := range sources {
		if room -= c.Tokens + prompt.SourceTags; room < 0 && len(b.Sources) > 0 {
			break
		}
		b.Sources = append(b.Sources, chunk.Chunk{ID: c.ID, Text: prompt.Quote(c.Text)})
	}
	if task.User, err = fill(b, task.Name); err != nil {
		return none, err
	}
	return ask.Do(ctx, w.Session, task)
}

func fill(b brief, name string) (string, error) {
	var text strings.Builder
	err := templates().ExecuteTemplate(&text, name, b)
	return text.String(), err
}
