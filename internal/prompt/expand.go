package prompt

import (
	"context"
	"errors"
	"slices"
	"strings"

	"logictree/internal/ask"
	"logictree/internal/chunk"
	"logictree/internal/grounding"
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
		b.Terms = w.headings()
	}
	answer, err := do(ctx, w, b, w.units("elements", root, n, false))
	return answer.Units, err
}

// headings returns the titles of the sections that describe the invention.
func (w Writer) headings() []string {
	var titles []string
	for _, c := range w.Corpus.Chunks {
		title := quote(strings.TrimSpace(c.Section[strings.LastIndex(c.Section, ">")+1:]))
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
	answer, err := do(ctx, w, b, w.units("expand", node, n, true))
	return answer.Units, err
}

// units holds an answer to the tree's rules: at most n children, each with a
// title and a text of its own.
func (w Writer) units(name string, parent tree.Node, n int, optional bool) ask.Task[Units] {
	return ask.Task[Units]{
		Name: name, Tokens: n * unitTokens, Optional: optional,
		Bounds: ask.Bounds{"units": {Min: min(n, 2), Max: n}, "vague": {Max: 1}},
		Accept: func(a *Units) error {
			seen := []string{grounding.Key(parent.Title), grounding.Key(parent.Text)}
			var units []tree.Unit
			for _, u := range a.Units {
				u.Title, u.Text = w.title(u.Title), w.said(u.Text)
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

// vague returns the unit's under-specified terms that are terms, and its own.
func vague(u tree.Unit) []string {
	var terms []string
	for _, term := range u.Vague {
		term = strings.Trim(line(term), ` ."`)
		if n := len(prose.Terms(term)); 0 < n && n <= 5 && len(terms) < 2 && prose.Overlap(term, u.Title+" "+u.Text) == 1 {
			terms = append(terms, term)
		}
	}
	return slices.Compact(terms)
}
