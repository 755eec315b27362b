// Package rival holds the ways of drafting that the method is measured against.
// Each divides the description into parts, and has a part written in one call.
package rival

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	"logictree/internal/ask"
	"logictree/internal/chunk"
	"logictree/internal/corpus"
	"logictree/internal/draft"
	"logictree/internal/form"
	"logictree/internal/passage"
)

// The rivals.
const (
	Single  draft.Pipeline = "single"  // one call
	Outline draft.Pipeline = "outline" // COPGEN, from the template's headings
	Plan    draft.Pipeline = "plan"    // LongWriter's way
	// Guided is Outline from the real patent's outline, and Copy is the paper
	// itself. They are yardsticks, which nobody can draft with.
	Guided draft.Pipeline = "outline-reference"
	Copy   draft.Pipeline = "copy"
)

// Methods lists the rivals.
var Methods = []draft.Pipeline{Single, Outline, Plan, Guided, Copy}

// Is reports whether a method is a rival.
func Is(method draft.Pipeline) bool { return slices.Contains(Methods, method) }

// Version is a hash of what decides a rival's text and no other method's. It is
// empty for those.
func Version(method draft.Pipeline, outline []Topic) string {
	if !Is(method) {
		return ""
	}
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%q %#v", prompts, outline)))
}

const (
	// partTokens is the length of a part: that of one of the method's own passages.
	partTokens = 600
	// answerTokens is the published limit on what one call generates.
	answerTokens = 8192
)

// Topic is one entry of an outline.
type Topic struct {
	Heading string `json:"heading"`
	// Point says what is to be written, where the heading alone does not.
	Point  string `json:"point,omitempty"`
	Tokens int    `json:"tokens,omitempty"`
}

// Part is what one call writes.
type Part struct {
	Topics []Topic `json:"topics"`
	// Evidence holds the ids of the chunks retrieved for it, best first. With
	// none, the writer reads the paper from its start.
	Evidence []string `json:"evidence,omitempty"`
}

func (p Part) tokens() int {
	total := 0
	for _, t := range p.Topics {
		total += t.Tokens
	}
	return total
}

func (p Part) headings() []string {
	var headings []string
	for _, t := range p.Topics {
		if !slices.Contains(headings, t.Heading) {
			headings = append(headings, t.Heading)
		}
	}
	return headings
}

// Writer drafts one paper as a rival would.
type Writer struct {
	*ask.Session
	Corpus   *corpus.Corpus
	Form     form.Form
	Settings draft.Settings
	// Outline is the real patent's, which only Guided is given.
	Outline []Topic
}

func (w Writer) length() int { return w.Corpus.Length(w.Settings.Length) }

// Divide returns the draft's parts, in reading order.
func (w Writer) Divide(ctx context.Context) ([]Part, error) {
	switch w.Settings.Method {
	case Single:
		// Most of the context is left to the paper.
		return []Part{{Topics: scale(w.headings(), min(w.length(), w.Room()/3, answerTokens))}}, nil
	case Outline:
		return w.retrieve(cut(scale(w.headings(), w.length()))), nil
	case Guided:
		return w.retrieve(cut(scale(w.Outline, w.length()))), nil
	case Plan:
		return w.plan(ctx)
	default:
		return []Part{{}}, nil
	}
}

// Write returns the ith part, not yet checked, with each paragraph's heading as
// its Subject. written is the text so far, where parts are written in turn.
func (w Writer) Write(ctx context.Context, parts []Part, i int, written []passage.Paragraph) ([]passage.Paragraph, error) {
	if w.Settings.Method == Copy {
		return w.copy(), nil
	}
	return w.write(ctx, parts, i, written)
}

// shares gives each content its twentieths of the length, as the method does.
var shares = map[form.Content]int{form.Field: 1, form.Background: 2, form.Summary: 2, form.Description: 10, form.Examples: 5}

// headings returns the outline that the template alone gives.
func (w Writer) headings() []Topic {
	var topics []Topic
	for _, s := range w.Form.Sections {
		if share := shares[s.Content]; share > 0 {
			topics = append(topics, Topic{Heading: s.Heading, Tokens: share})
		}
	}
	return topics
}

// scale returns topics with their lengths in proportion, making that many tokens.
func scale(topics []Topic, tokens int) []Topic {
	total := Part{Topics: topics}.tokens()
	scaled := slices.Clone(topics)
	for i := range scaled {
		scaled[i].Tokens = max(1, scaled[i].Tokens*tokens/total)
	}
	return scaled
}

func (w Writer) evidence(p Part) []chunk.Chunk {
	if len(p.Evidence) == 0 {
		return w.Corpus.Chunks
	}
	return w.Corpus.Get(p.Evidence...)
}
