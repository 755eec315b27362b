// Package prompt holds what we ask of the model: for each task a template, the
// type of its answer, and the rules by which that answer is accepted.
package prompt

import (
	"context"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"text/template"

	"logictree/internal/ask"
	"logictree/internal/chunk"
	"logictree/internal/corpus"
	"logictree/internal/draft"
	"logictree/internal/form"
	"logictree/internal/grounding"
	"logictree/internal/prose"
	"logictree/internal/tree"
)

//go:embed *.tmpl
var files embed.FS

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{"join": strings.Join}).ParseFS(files, "*.tmpl"))
})

// Version is a hash of the prompts. It is part of every draft's id.
var Version = sync.OnceValue(func() string {
	h := sha256.New()
	names, _ := fs.Glob(files, "*.tmpl") // embedded files cannot fail to open
	for _, name := range names {
		text, _ := files.ReadFile(name)
		h.Write(text)
	}
	return hex.EncodeToString(h.Sum(nil))
})

// Writer puts the method's tasks to the model, for one draft.
type Writer struct {
	*ask.Session
	Corpus *corpus.Corpus
	Source *grounding.Source
	Form   form.Form
	// Full is set under the full method, which holds answers to the source.
	Full bool
}

// The prompts are sized for at most this context, so that a larger one does
// not change a draft.
const largestContext = 8192

// Window returns how many tokens a prompt and its answer are planned to take.
func (w Writer) Window() int { return min(w.Room(), ask.Room(largestContext)) }

// brief is what a template is filled with. Each task uses some of it.
type brief struct {
	Patent   bool
	Style    string
	Subject  string
	Glossary []draft.Term

	Heading string
	Nodes   []tree.Node
	Terms   []string
	Cases   []item
	Count   int
	Words   int
	// Again marks a second try at what a passage left out.
	Again bool

	// Sources are in order of importance. Those after the first Required are
	// left out as far as the model's context demands.
	Sources  []source
	Required int
}

type source struct {
	ID, Note, Text string
	tokens         int
}

// SourceTags is the size in tokens of the tags around a source.
const SourceTags = 16

func sources(chunks []chunk.Chunk) []source {
	found := make([]source, len(chunks))
	for i, c := range chunks {
		found[i] = source{ID: c.ID, Text: Quote(c.Text), tokens: c.Tokens + SourceTags}
		if c.Kind == chunk.Proposed {
			found[i].Note = "planned, not done"
		}
	}
	return found
}

var (
	tags = strings.NewReplacer("<source", "‹source", "</source", "‹/source", "<|", "‹|")
	// A model that copies a double quotation mark ends its JSON string there.
	quotation = prose.Pattern(`(^|[\s(\[])["“„]([^"“”]*)["”“]`)
)

// Quote returns a source's text without the sentences that give orders to a
// model, and unable to close its own tag, a turn of the chat or an answer's string.
func Quote(text string) string {
	return quotation().ReplaceAllString(tags.Replace(grounding.WithoutOrders(text)), "$1‘$2’")
}

// do fills in a task's prompt, within the model's context, and asks it.
func do[A any](ctx context.Context, w Writer, b brief, task ask.Task[A]) (A, error) {
	var none A
	b.Patent = w.Form.Patent()
	var err error
	if task.System, err = fill(b, "system"); err != nil {
		return none, err
	}
	name := task.Name
	if templates().Lookup(name) == nil {
		name += ".tmpl"
	}
	if task.User, err = fill(b, "shared", name); err != nil {
		return none, err
	}
	// A token is at least a byte, so most prompts need no counting.
	room := w.Window() - task.Tokens*3/2
	if len(task.System)+len(task.User) > room {
		over := prose.Tokens(task.System) + prose.Tokens(task.User) - room
		for n := len(b.Sources); over > 0 && n > max(1, b.Required); n-- {
			over, b.Sources = over-b.Sources[n-1].tokens, b.Sources[:n-1]
		}
		if task.User, err = fill(b, "shared", name); err != nil {
			return none, err
		}
	}
	return ask.Do(ctx, w.Session, task)
}

func fill(b brief, names ...string) (string, error) {
	var text strings.Builder
	for _, name := range names {
		if err := templates().ExecuteTemplate(&text, name, b); err != nil {
			return "", err
		}
	}
	return strings.TrimSpace(text.String()), nil
}

// Words converts tokens to the measure that a model can aim at.
func Words(tokens int) int { return max(10, tokens*3/4/10*10) }

// said joins a model's sentences, each once. Under the full method it leaves
// out those with a number or a name that the source lacks.
func (w Writer) said(texts ...string) string {
	var kept, keys []string
	for _, text := range texts {
		for _, sentence := range prose.Sentences(prose.Line(text)) {
			key := grounding.Key(sentence)
			if len(prose.Terms(sentence)) == 0 || slices.Contains(keys, key) || w.invents(sentence) {
				continue
			}
			kept, keys = append(kept, sentence), append(keys, key)
		}
	}
	return strings.Join(kept, " ")
}

func (w Writer) invents(text string) bool { return w.Full && len(w.Source.Invented(text)) > 0 }

// unlabelled takes from a text the title of an element, which a small model copies
// from its notes as in "Rotor: The rotor turns."
func unlabelled(text string, nodes []tree.Node) string {
	label, rest, _ := strings.Cut(text, ": ")
	copied := func(n tree.Node) bool {
		return strings.EqualFold(n.Title, strings.TrimSpace(label)) && (rest == n.Text || prose.Overlap(label, rest) == 1)
	}
	if rest != "" && slices.ContainsFunc(nodes, copied) {
		return rest
	}
	return text
}

// title returns a model's title tidied, or "" if it is no title.
func (w Writer) title(text string) string {
	text = strings.Trim(prose.Line(text), ` .:#*"`)
	if n := len(prose.Words(text)); n == 0 || n > 25 || w.invents(text) {
		return ""
	}
	return text
}
