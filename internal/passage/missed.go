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
				float64(len(lacking)) <= (1-toldShare)*float64(len(own)) || voice.Attributed(sentence)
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
