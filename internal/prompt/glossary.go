package prompt

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"logictree/internal/ask"
	"logictree/internal/corpus"
	"logictree/internal/draft"
	"logictree/internal/grounding"
	"logictree/internal/prose"
	"logictree/internal/tree"
)

// Glossary is the answer to "glossary".
type Glossary struct {
	Terms []Entry `json:"terms"`
}

// Entry names one thing.
type Entry struct {
	Words string `json:"words"`
	Name  string `json:"name"`
}

// Glossary returns one name for each thing that recurs, tied to the source's
// words for it. A translation needs many more entries, since they are all that
// ties its sentences to the source.
func (w Writer) Glossary(ctx context.Context, nodes []tree.Node) ([]draft.Term, error) {
	n, tokens, english := min(16, 2+len(nodes)), min(1800, 100*len(nodes)), w.Corpus.English
	if !english {
		n, tokens = min(50, w.Window()/80), w.Window()/2
	}
	var evidence []string
	for _, node := range nodes {
		evidence = append(evidence, node.Evidence[0])
	}
	var terms []draft.Term
	b := brief{Subject: nodes[0].Title, Count: n, Sources: sources(corpus.Within(w.Corpus.Get(evidence...), tokens))}
	_, err := do(ctx, w, b, ask.Task[Glossary]{
		Name: "glossary", Tokens: 18 * n, Optional: true, Bounds: ask.Bounds{"terms": {Min: 1, Max: n}},
		Accept: func(a *Glossary) error {
			for _, entry := range a.Terms {
				term, ok := w.term(entry, english)
				known := slices.ContainsFunc(terms, func(t draft.Term) bool {
					return grounding.Key(t.Name) == grounding.Key(term.Name) || grounding.Key(t.Words) == grounding.Key(term.Words)
				})
				if ok && !known && len(terms) < n {
					terms = append(terms, term)
				}
			}
			return nil
		},
	})
	return terms, err
}

var value = regexp.MustCompile(`^[\d.,]+(?: |$)`)

// term ties an entry to the source. In English a name must be the source's too,
// and plainly for the same thing, or the glossary could smuggle a fact in.
// An abbreviation gives way to its long form.
func (w Writer) term(e Entry, english bool) (draft.Term, bool) {
	t := draft.Term{Name: name(e.Name), Words: name(e.Words)}
	if len(w.Source.Find(t.Words)) == 0 {
		t.Words = t.Name
	}
	chunks := w.Source.Find(t.Words)
	// A value is no thing to name.
	if t.Words == "" || len(chunks) == 0 || value.MatchString(t.Words) {
		return t, false
	}
	t.Chunk = chunks[0]
	if english && (len(w.Source.Find(t.Name)) == 0 || !w.Source.Synonyms(t.Name, t.Words)) || t.Name == "" || w.invents(t.Name) {
		t.Name = t.Words
	}
	t.Name = w.Source.SpellOut(t.Name)
	return t, true
}

// name returns a short noun phrase without its article, or "".
func name(text string) string {
	fields := strings.Fields(strings.Trim(text, ` .,;:"`))
	if len(fields) > 0 && slices.Contains([]string{"a", "an", "the"}, strings.ToLower(fields[0])) {
		fields = fields[1:]
	}
	if text = strings.Join(fields, " "); len(fields) > 6 || len(prose.Terms(text)) == 0 {
		return ""
	}
	return text
}
