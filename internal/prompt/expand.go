package prompt

import (
	"context"
	"errors"
	"slices"
	"strings"

	"logictree/internal/ask"
	"logictree/internal/chunk"
	"logictree/internal/grounding"
	"logictree/internal/proofread/grammar"
	"logictree/internal/prose"
	"logictree/internal/tree"
)

const (
	unitTokens  = 70
	maxHeadings = 20
)

// Units is the answer to "elements" and to "expand".
type Units struct {
	Units []tree.Unit `json:"units"`
}

// Elements names up to n core elements of the root.
func (w Writer) Elements(ctx context.Context, root tree.Node, n int) ([]tree.Unit, error) {
	b := brief{Subject: root.Title, Nodes: []tree.Node{root}, Count: n}
	if w.Full {
		if headings := w.headings(); len(headings) > 2 {
			b.Terms = headings
		}
	}
	answer, err := do(ctx, w, b, w.units("elements", root, n, root.Text))
	return answer.Units, err
}

// headings returns the titles of the sections that describe the invention.
func (w Writer) headings() []string {
	var titles []string
	for _, c := range w.Corpus.Chunks {
		title := Quote(strings.TrimSpace(c.Section[strings.LastIndex(c.Section, ">")+1:]))
		if c.Technical() && !c.Experiment && c.Section != chunk.AbstractSection && !c.Introduction() && title != "" && !slices.Contains(titles, title) {
			titles = append(titles, title)
		}
	}
	return titles[:min(len(titles), maxHeadings)]
}

// Expand writes a node in finer detail from its evidence, split into up to n
// units. others are the titles of its siblings.
func (w Writer) Expand(ctx context.Context, subject string, node tree.Node, others []string, n int) ([]tree.Unit, error) {
	b := brief{Subject: subject, Nodes: []tree.Node{node}, Terms: others, Count: n, Sources: sources(w.Corpus.Get(node.Evidence...))}
	var given []string
	for _, s := range b.Sources {
		given = append(given, s.Text)
	}
	answer, err := do(ctx, w, b, w.units("expand", node, n, strings.Join(given, "\n")))
	return answer.Units, err
}

// units holds an answer to the tree's rules: at most n children, each with a
// title and a text of its own. given is the text that the model worked from.
func (w Writer) units(name string, parent tree.Node, n int, given string) ask.Task[Units] {
	// The root must have elements; any other node may stay a leaf.
	optional, bound := parent.ID != tree.RootID, ask.Bound{Min: min(n, 3), Max: n}
	if optional {
		bound.Min = min(n, 2)
	}
	return ask.Task[Units]{
		Name: name, Tokens: n * unitTokens, Optional: optional,
		Bounds: ask.Bounds{"units": bound, "vague": {Max: 1}},
		Accept: func(a *Units) error {
			seen := []string{grounding.Key(parent.Title), grounding.Key(parent.Text)}
			var units []tree.Unit
			for _, u := range a.Units {
				// A small model names all its units alike, whatever they are about.
				if slices.Contains(seen, grounding.Key(u.Title)) {
					u.Title = prose.UpperFirst(grammar.Subject(u.Text))
				}
				u.Title = w.title(u.Title)
				u.Text = w.said(about(u.Title, u.Text, given))
				title, text := grounding.Key(u.Title), grounding.Key(u.Text)
				if u.Title == "" || u.Text == "" || len(units) == n || slices.Contains(seen, title) || slices.Contains(seen, text) {
					continue
				}
				u.Vague = vague(u)
				units, seen = append(units, u), append(seen, title, text)
			}
			a.Units = units
			if len(units) == 0 && !optional {
				return errors.New("it names no element; give each a short title of its own, and a text that keeps to the description")
			}
			return nil
		},
	}
}

// about returns a unit's text. A small model often names a real element and then
// copies an unrelated sentence, which would send the search astray; the given
// sentence that does name the element then takes its place.
func about(title, text, given string) string {
	if prose.Overlap(title, text) > 0 && prose.Overlap(text, title) < 1 {
		return text
	}
	for _, sentence := range prose.Sentences(given) {
		if prose.Overlap(title, sentence) == 1 {
			return sentence
		}
	}
	return text
}

// vague returns the unit's under-specified terms that are terms, and its own.
func vague(u tree.Unit) []string {
	var terms []string
	for _, term := range u.Vague {
		term = name(term)
		if n := len(prose.Terms(term)); 0 < n && n <= 5 && !strings.Contains(term, ", ") && len(terms) < 2 && prose.Overlap(term, u.Title+" "+u.Text) == 1 {
			terms = append(terms, term)
		}
	}
	return slices.Compact(terms)
}
