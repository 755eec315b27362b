package passage

import (
	"slices"
	"strings"

	"logictree/internal/chunk"
	"logictree/internal/corpus"
	"logictree/internal/draft"
	"logictree/internal/grounding"
	"logictree/internal/prose"
	"logictree/internal/voice"
)

const (
	// A source sentence that no line quotes still counts as told if the passage
	// has this share of its terms.
	toldShare = 0.75
	// A sentence of fewer terms than factTerms is no technical fact to speak of.
	factTerms = 4
	// worthTokens is the least left out of a cited chunk that is worth a call.
	worthTokens = 30
)

// Rest is what a passage has still to set out, and in how many tokens.
type Rest struct {
	Chunks []chunk.Chunk
	Tokens int
}

// Basis returns the chunks that a passage's paragraphs rest on: those that it has
// to tell or, where it has none, its further evidence.
func Basis(c *corpus.Corpus, p Passage) []string {
	if told := Told(c, p); len(told) > 0 {
		return told
	}
	return p.Context
}

// Owed returns what a passage has missed, in a draft of the length asked for.
// One that is shorter than its source condenses: the passage then gets only what
// is left of its own length, but a revision's chunks are never left out.
func Owed(c *corpus.Corpus, length int, p Passage, t Text) Rest {
	missed := Missed(c, p, t)
	if len(missed) == 0 || c.Length(length) >= corpus.Tokens(c.Where(chunk.Chunk.Technical)) {
		return Rest{missed, corpus.Tokens(missed)}
	}
	left := p.Tokens
	said := map[string]bool{}
	for _, line := range t.lines(func(*Line) bool { return true }) {
		if key := grounding.Key(line.Text); !said[key] {
			said[key], left = true, left-prose.Tokens(line.Text)
		}
	}
	later := slices.DeleteFunc(slices.Clone(missed), func(ch chunk.Chunk) bool { return !slices.Contains(p.Later, ch.ID) })
	if left < leastTokens {
		return Rest{later, corpus.Tokens(later)}
	}
	return Rest{missed, min(corpus.Tokens(missed), corpus.Tokens(later)+left)}
}

// Missed returns the chunks that a passage was to set out and has not, each cut
// down to the sentences that it left out.
func Missed(c *corpus.Corpus, p Passage, t Text) []chunk.Chunk {
	quoted, terms := map[string]string{}, map[string]bool{}
	for _, line := range t.lines(func(l *Line) bool { return l.Status == draft.Supported || l.Doubtful }) {
		for _, support := range line.Support {
			quoted[support.Chunk] += support.Quote
		}
		for _, term := range prose.Terms(line.Text) {
			terms[term] = true
		}
	}
	var missed []chunk.Chunk
	for _, ch := range c.Get(Told(c, p)...) {
		if quoted[ch.ID] == "" {
			missed = append(missed, ch)
			continue
		}
		if !c.English {
			continue // a translation has none of its source's terms
		}
		left := slices.DeleteFunc(prose.Sentences(grounding.WithoutOrders(ch.Text)), func(sentence string) bool {
			own := prose.Terms(sentence)
			lacking := slices.DeleteFunc(slices.Clone(own), func(term string) bool { return terms[term] })
			return strings.Contains(quoted[ch.ID], sentence) || len(own) < factTerms ||
				float64(len(lacking)) <= (1-toldShare)*float64(len(own)) || voice.Attributed(sentence) || voice.Mend(sentence) == ""
		})
		ch.Text = strings.Join(left, " ")
		if ch.Tokens = prose.Tokens(ch.Text); ch.Tokens >= worthTokens {
			missed = append(missed, ch)
		}
	}
	return missed
}

// Add puts a paragraph after the last one that rests on the same source.
func (t *Text) Add(p Paragraph) {
	at := len(t.Paragraphs)
	for i, other := range t.Paragraphs {
		if other.Source == p.Source {
			at = i + 1
		}
	}
	t.Paragraphs = slices.Insert(t.Paragraphs, at, p)
}
