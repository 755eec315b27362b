package modelsim

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"

	"logictree/internal/chunk"
	"logictree/internal/prompt"
	"logictree/internal/prose"
	"logictree/internal/tree"
)

const sentencesPerParagraph = 5

func encode[T any](answer T) string {
	data, _ := json.Marshal(answer) // the answers' types always encode
	return string(data)
}

func (q question) answer() string {
	switch q.task {
	case "classify":
		return encode(q.kinds())
	case "root":
		sentences := q.say(7)
		return encode(prompt.Description{Title: strings.Join(q.names(3), " and "), Sentences: sentences})
	case "elements", "expand":
		return encode(q.units())
	case "refine":
		return encode(prompt.Refinement{Sentences: q.say(1)})
	case "explain":
		return encode(q.explanations())
	case "cluster":
		return encode(q.clusters())
	case "glossary":
		return encode(q.glossary())
	case "abstract":
		title := strings.Join(q.names(2), " and ")
		return encode(prompt.FrontMatter{Title: title, Field: "the " + q.names(1)[0], Abstract: q.say(4)})
	case "drawings":
		return encode(prompt.Figures{Parts: q.names(5), Steps: q.clauses(4)})
	case "claims":
		return encode(q.claims())
	case "fallbacks":
		return encode(q.fallbacks())
	case "judge":
		return encode(q.verdicts())
	case "rewrite":
		return encode(q.rewrites())
	case "rival-plan":
		return encode(q.steps())
	case "rival-write":
		return encode(q.part())
	case "":
		var sentences []string
		for _, p := range q.paragraphs().Paragraphs {
			sentences = append(sentences, p.Sentences...)
		}
		return strings.Join(sentences, " ")
	default:
		return encode(q.paragraphs())
	}
}

func (q question) kinds() (a prompt.Kinds) {
	for _, s := range q.sources {
		a.Kinds = append(a.Kinds, prompt.Kind{Source: s.id, Kind: chunk.Cited})
	}
	return a
}

// units leaves a term open in about a third of them, some of which the source
// does not explain.
func (q question) units() (a prompt.Units) {
	for _, sentence := range q.say(3 * q.count) {
		unit := tree.Unit{Title: phrase(sentence), Text: sentence, Vague: []string{}}
		if words := slices.DeleteFunc(strings.Fields(sentence), func(w string) bool { return !plain(w) }); len(words) > 0 && hash(sentence)%3 == 0 {
			unit.Vague = []string{slices.MaxFunc(words, func(a, b string) int { return len(a) - len(b) })}
		}
		if len(a.Units) < q.count && !slices.ContainsFunc(a.Units, func(u tree.Unit) bool { return u.Title == unit.Title }) {
			a.Units = append(a.Units, unit)
		}
	}
	return a
}

func (q question) explanations() (a prompt.Explanations) {
	for _, term := range q.terms {
		a.Explanations = append(a.Explanations, tree.Explanation{
			Term: term, Text: fmt.Sprintf("What is meant by %s may be provided in any way that suits the materials at hand.", term),
		})
	}
	return a
}

func (q question) clusters() (a prompt.Clusters) {
	for pair := range slices.Chunk(q.elements, 2) {
		a.Clusters = append(a.Clusters, tree.Cluster{Elements: pair})
	}
	return a
}

func (q question) glossary() (a prompt.Glossary) {
	for _, name := range q.names(q.count) {
		a.Terms = append(a.Terms, prompt.Entry{Words: name, Name: name})
	}
	return a
}

func (q question) clauses(n int) []string {
	clauses := q.say(n)
	for i, sentence := range clauses {
		clauses[i] = clause(sentence)
	}
	return clauses
}

func (q question) claims() prompt.Claims {
	product := prompt.Product{Category: "system", Subject: q.names(1)[0]}
	for _, text := range q.clauses(4) {
		product.Parts = append(product.Parts, prompt.Part{Name: phrase(text), Limitation: text})
	}
	process := prompt.Process{Kind: "method", Purpose: "using a " + product.Subject, Steps: q.clauses(5)}
	return prompt.Claims{Products: []prompt.Product{product}, Processes: []prompt.Process{process}, First: "product"}
}

func (q question) fallbacks() (a prompt.Fallbacks) {
	for i, text := range q.clauses(len(q.elements)) {
		a.Fallbacks = append(a.Fallbacks, prompt.Fallback{Element: q.elements[i], Clause: text})
	}
	return a
}

// verdicts says yes to everything, as a weak model does.
func (q question) verdicts() (a prompt.Verdicts) {
	for i := range q.statements {
		a.Verdicts = append(a.Verdicts, prompt.Verdict{N: i + 1, Supported: true})
	}
	return a
}

// rewrites falls back on the source's nearest sentence.
func (q question) rewrites() (a prompt.Rewrites) {
	sentences := q.say(math.MaxInt)
	for i, statement := range q.statements {
		shared := func(sentence string) float64 { return prose.Overlap(statement, sentence) }
		nearest := slices.MaxFunc(sentences, func(a, b string) int { return cmp.Compare(shared(a), shared(b)) })
		a.Rewrites = append(a.Rewrites, prompt.Rewrite{N: i + 1, Text: nearest})
	}
	return a
}

// paragraphs sets out the sources that have no note, each in paragraphs of its own.
func (q question) paragraphs() (a prompt.Paragraphs) {
	sources, first := q.sources, 0
	if strings.Contains(q.prompt, "Set out all") {
		sources = slices.DeleteFunc(slices.Clone(sources), func(s source) bool {
			return strings.HasPrefix(s.note, "set out elsewhere") || strings.HasPrefix(s.note, "printed")
		})
	} else if q.task == "detail" {
		first = q.turn // other passages have said the sources' own sentences
	}
	said := make([][]string, len(sources))
	// A word is taken as four thirds of a token, as the prompts take it.
	left := q.words * 4 / 3
	for i, sentence := range sayings(sources, first) {
		tokens := prose.Tokens(sentence)
		if left < tokens/2 && len(said[i]) > 0 {
			break
		}
		said[i], left = append(said[i], sentence), left-tokens
	}
	for i, sentences := range said {
		for run := range slices.Chunk(sentences, sentencesPerParagraph) {
			a.Paragraphs = append(a.Paragraphs, prompt.Paragraph{Source: sources[i].id, Sentences: run})
		}
	}
	return a
}
