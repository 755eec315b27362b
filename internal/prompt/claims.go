package prompt

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"logictree/internal/ask"
	"logictree/internal/chunk"
	"logictree/internal/claims"
	"logictree/internal/corpus"
	"logictree/internal/draft"
	"logictree/internal/passage"
	"logictree/internal/prose"
)

const maxLimitations = 6

var software = regexp.MustCompile(`(?i)\b(?:algorithm|software|processor|computer|neural|dataset|database|program)|算法|模型`)

// Claims is the answer to "claims".
type Claims struct {
	Products  []Product `json:"products"`
	Processes []Process `json:"processes"`
	// First is "product" or "process".
	First string `json:"first"`
}

// Product is an independent claim to a system or a composition.
type Product struct {
	Category string `json:"category"`
	Subject  string `json:"subject"`
	Parts    []Part `json:"parts"`
}

// Part is one limitation of a product. Naming it first keeps the parts distinct.
type Part struct {
	Name       string `json:"name"`
	Limitation string `json:"text"`
}

// Process is an independent claim to a method, a use or a medium.
type Process struct {
	Kind    string   `json:"kind"`
	Purpose string   `json:"purpose"`
	Steps   []string `json:"steps"`
}

// Fallbacks is the answer to "fallbacks".
type Fallbacks struct {
	Fallbacks []Fallback `json:"fallbacks"`
}

// Fallback is the limitation of a dependent claim, from one element of the tree.
type Fallback struct {
	Element string `json:"element"`
	Clause  string `json:"clause"`
}

var products = []string{string(draft.System), string(draft.Composition)}

func (w Writer) claims(ctx context.Context, b brief, p passage.Passage) (passage.Text, error) {
	b.Count, b.Terms = max(1, p.Tokens/passage.ClaimTokens), w.processes()
	limitations := ask.Bound{Min: 3, Max: maxLimitations}
	var text passage.Text
	_, err := do(ctx, w, b, ask.Task[Claims]{
		Name: "claims", Tokens: p.Tokens,
		Bounds: ask.Bounds{
			"products": {Max: 1}, "category": {OneOf: products}, "parts": limitations,
			"processes": {Max: max(1, b.Count-1)}, "kind": {OneOf: b.Terms}, "steps": limitations,
			"first": {OneOf: []string{"product", "process"}},
		},
		Accept: func(a *Claims) error {
			if text.Paragraphs = w.independent(a, b.Terms); len(text.Paragraphs) == 0 {
				return errors.New("it has no claim with limitations, in one of the categories given")
			}
			text.Paragraphs = text.Paragraphs[:min(len(text.Paragraphs), b.Count)]
			return nil
		},
	})
	return text, err
}

// independent returns the answer's claims, one to a category, the most valuable first.
func (w Writer) independent(a *Claims, processes []string) []passage.Paragraph {
	claimed := map[string]bool{}
	add := func(to []passage.Paragraph, allowed []string, category, subject string, limitations []string) []passage.Paragraph {
		category = strings.ToLower(prose.Line(category))
		if claimed[category] || !slices.Contains(allowed, category) || !slices.ContainsFunc(limitations, usable) {
			return to
		}
		claim := passage.Say("", limitations...)
		claim.Category, claim.Subject, claimed[category] = draft.Category(category), w.title(subject), true
		return append(to, claim)
	}
	var things, activities []passage.Paragraph
	for _, product := range a.Products {
		var limitations []string
		for _, part := range product.Parts {
			limitations = append(limitations, part.limitations()...)
		}
		things = add(things, products, product.Category, product.Subject, limitations)
	}
	for _, process := range a.Processes {
		// A list of things is no process.
		worded := slices.Compact(steps(slices.DeleteFunc(process.Steps, parrots)))
		if len(slices.DeleteFunc(slices.Clone(worded), func(step string) bool { return !claims.Acts(step) })) > 1 {
			activities = add(activities, processes, process.Kind, process.Purpose, worded)
		}
	}
	if a.First == "process" {
		return slices.Concat(activities, things)
	}
	return slices.Concat(things, activities)
}

// parrots reports whether a limitation starts with a run of the task's own words.
func parrots(limitation string) bool {
	const run = 4
	instructions, _ := files.ReadFile("claims.tmpl") // embedded files cannot fail to open
	words := prose.Words(limitation)
	return len(words) >= run && strings.Contains(strings.Join(prose.Words(string(instructions)), " "), strings.Join(words[:run], " "))
}

func usable(limitation string) bool { return claims.Tidy(limitation) != "" }

// limitations recites the part itself, where the model has only said something about it.
func (p Part) limitations() []string {
	if parrots(p.Limitation) {
		return nil
	}
	tidied := claims.Tidy(p.Limitation)
	if prose.Overlap(tidied, p.Name) == 1 {
		if strings.EqualFold(name(p.Limitation), name(p.Name)) {
			return []string{claims.Recite(name(p.Limitation))} // it has the source's capitals
		}
		return []string{claims.Recite(name(p.Name))}
	}
	if name(p.Name) == "" || prose.Overlap(p.Name, tidied) > 0 && !strings.HasPrefix(tidied, "wherein ") {
		return []string{p.Limitation}
	}
	return []string{claims.Recite(name(p.Name)), p.Limitation}
}

// processes returns the categories that a process could be claimed in. A medium
// that stores instructions is new matter unless the source has software.
func (w Writer) processes() []string {
	categories := []string{string(draft.Method), string(draft.Use)}
	technical := w.Corpus.Where(chunk.Chunk.Technical)
	if 8*corpus.Tokens(w.Corpus.Where(func(c chunk.Chunk) bool { return c.Technical() && software.MatchString(c.Text) })) > corpus.Tokens(technical) {
		categories = append(categories, string(draft.Medium))
	}
	return categories
}

func (w Writer) fallbacks(ctx context.Context, b brief, p passage.Passage) (passage.Text, error) {
	answer, err := do(ctx, w, b, ask.Task[Fallbacks]{
		Name: "fallbacks", Tokens: p.Tokens, Optional: true,
		Bounds: ask.Bounds{"fallbacks": {Min: len(p.Nodes), Max: len(p.Nodes)}, "element": {OneOf: p.Nodes}},
		Accept: func(*Fallbacks) error { return nil },
	})
	var text passage.Text
	for _, f := range answer.Fallbacks[:min(len(answer.Fallbacks), len(p.Nodes))] {
		fallback := passage.Say("", unlabelled(f.Clause, b.Nodes))
		if slices.Contains(p.Nodes, f.Element) {
			fallback.Node = f.Element
		}
		text.Paragraphs = append(text.Paragraphs, fallback)
	}
	return text, err
}
