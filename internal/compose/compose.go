// Package compose puts written passages together as a draft: sections, numerals,
// claims and questions. It asks no model.
package compose

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"logictree/internal/chunk"
	"logictree/internal/corpus"
	"logictree/internal/draft"
	"logictree/internal/form"
	"logictree/internal/grounding"
	"logictree/internal/passage"
	"logictree/internal/proofread"
	"logictree/internal/prose"
	"logictree/internal/voice"
)

// maxAbstractWords is the limit of 37 CFR 1.72.
const maxAbstractWords = 150

// Parts is all that a draft is made of.
type Parts struct {
	Settings draft.Settings
	Form     form.Form
	Corpus   *corpus.Corpus
	Source   *grounding.Source
	Plan     *passage.Plan
	// Texts holds the passages by id. Draft takes repeated sentences out of them.
	Texts map[string]passage.Text
}

type composer struct {
	Parts
	d *draft.Draft
	// said holds the keys of the Detailed Description's sentences, and explained
	// those of the terms whose explanation has been placed.
	said, explained   map[string]bool
	tables, equations int
	// lastTable is the chunk of the last table placed, and tablePart its part.
	lastTable chunk.Chunk
	tablePart int
	// titleInDoubt is set where the title is the model's, and the source does not bear it out.
	titleInDoubt bool
	numerals     numerals
	// figureOf gives the number of the figure that a caption's chunk belongs to.
	figureOf map[string]int
	// steps are the flowchart's, in order.
	steps []draft.Sentence
}

// Draft returns the draft, without its Usage and Run.
func Draft(p Parts) *draft.Draft {
	c := &composer{Parts: p, figureOf: map[string]int{}, said: map[string]bool{}, explained: map[string]bool{}, d: &draft.Draft{
		Format: draft.Format, Settings: p.Settings, Layout: p.Form.Layout,
		Sources: slices.Clone(p.Corpus.Sources), Chunks: p.Corpus.Chunks, Tree: p.Plan.Nodes, Glossary: slices.Clone(p.Plan.Glossary),
	}}
	c.dropRepeats()
	c.markCorrected()
	c.frontMatter()
	c.draw()
	c.claim()
	c.describe()
	c.d.Questions = c.questions()
	if len(c.d.Claims) == 0 {
		c.d.Layout.ClaimsHeading, c.d.Layout.ClaimsOpening = "", ""
	}
	if c.d.Abstract == "" {
		c.d.Layout.AbstractHeading = ""
	}
	if p.Form.Patent() {
		c.d.Findings = proofread.Check(proofread.FromDraft(c.d))
	}
	return c.d
}

// of returns the passages of a kind, in order.
func (c *composer) of(kind passage.Kind) []passage.Passage {
	return slices.DeleteFunc(slices.Clone(c.Plan.Passages), func(p passage.Passage) bool { return p.Kind != kind })
}

// only returns the text of a kind that a draft has at most one of.
func (c *composer) only(kind passage.Kind) passage.Text {
	for _, p := range c.of(kind) {
		return c.Texts[p.ID]
	}
	return passage.Text{}
}

// mends reports whether harmful wording is mended.
func (c *composer) mends() bool { return c.Settings.Method == draft.Full && c.Form.Patent() }

// soften rids a heading or a caption of harmful wording.
func (c *composer) soften(text string) string {
	if !c.mends() || len(voice.Find(text)) == 0 {
		return text
	}
	return strings.TrimSuffix(voice.Soften(voice.Mend(text), nil), ".")
}

// frameWords are those that a title or a claim's subject may add to the source's own.
const frameWords = "system method apparatus device process composition use based thereof related making operating"

// named reports whether a title or a claim's subject says nothing new: all its
// terms stand together in the paper's title and abstract, or in one sentence of
// the authors' own. Neither can carry a mark, so the judge's word is not enough.
// A translation has only the glossary to go by.
func (c *composer) named(phrase string) bool {
	terms := grounding.Lacking(phrase, frameWords)
	holds := func(text string) bool { return len(grounding.Lacking(phrase, frameWords+" "+text)) == 0 }
	opening := []string{c.Corpus.Sources[0].Title}
	for _, term := range c.Plan.Glossary {
		if !c.Corpus.English {
			opening = append(opening, term.Name)
		}
	}
	for _, ch := range c.Corpus.Where(chunk.Chunk.Technical) {
		if ch.Section == chunk.AbstractSection {
			opening = append(opening, ch.Text)
		}
	}
	if len(terms) == 0 || holds(strings.Join(opening, " ")) {
		return len(terms) > 0
	}
	verdict := c.Source.Check(phrase, grounding.Scope{Claim: true})
	return verdict.Outcome != grounding.Failed && slices.ContainsFunc(verdict.Quotes(), holds)
}

var puffery = regexp.MustCompile(`(?i)^(?:(?:an?|the|new|novel|improved)\s+)+`)

func (c *composer) frontMatter() {
	front := c.only(passage.Abstract)
	title := c.Corpus.Sources[0].Title
	switch {
	case c.named(front.Title):
		title = front.Title
	case title == "" || !c.Corpus.English || grounding.Orders(title):
		title = cmp.Or(front.Title, c.Plan.Nodes[0].Title)
		c.titleInDoubt = !c.named(title)
	}
	if c.Form.Patent() {
		title = cmp.Or(puffery.ReplaceAllString(c.soften(title), ""), title)
	}
	c.d.Title = prose.UpperFirst(title)
	if len(front.Paragraphs) < 2 || c.Form.Layout.AbstractHeading == "" {
		return
	}
	words := 0
	for _, sentence := range sentences(front.Paragraphs[1]) {
		if n := len(strings.Fields(sentence.Text)); words+n <= maxAbstractWords {
			c.d.AbstractSentences, words = append(c.d.AbstractSentences, sentence), words+n
		}
	}
	c.d.Abstract = draft.Join(c.d.AbstractSentences)
}

func sentences(p passage.Paragraph) []draft.Sentence {
	found := make([]draft.Sentence, len(p.Lines))
	for i, line := range p.Lines {
		found[i] = line.Sentence
	}
	return found
}

func boilerplate(text string) draft.Sentence {
	return draft.Sentence{Text: text, Status: draft.Boilerplate}
}
