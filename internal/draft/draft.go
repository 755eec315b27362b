// Package draft holds a finished draft, in the shape of draft.json. Every
// other output is rendered from it.
package draft

import (
	"strings"

	"logictree/internal/chunk"
	"logictree/internal/tree"
)

// Format is the version of draft.json.
const Format = 1

// Draft is a whole application and the evidence for it. Only Usage and Run
// differ between two runs that got the same answers.
type Draft struct {
	Format   int    `json:"format"`
	Title    string `json:"title"`
	Abstract string `json:"abstract"`
	// AbstractSentences is Abstract again, with each sentence's status.
	AbstractSentences []Sentence `json:"abstract_sentences"`

	Settings Settings      `json:"settings"`
	Layout   Layout        `json:"layout"`
	Sources  []Source      `json:"sources"`
	Chunks   []chunk.Chunk `json:"chunks"`
	Tree     []tree.Node   `json:"tree"`
	Glossary []Term        `json:"glossary"`

	Sections  []Section  `json:"sections"`
	Claims    []Claim    `json:"claims"`
	Drawings  []Drawing  `json:"drawings"`
	Questions []Question `json:"questions"`
	Findings  []Finding  `json:"findings"`
	// Revision is nil in a first draft.
	Revision *Revision `json:"revision,omitempty"`

	Usage Usage `json:"usage"`
	Run   Run   `json:"run"`
}

// Layout is what the renderers need of the template.
type Layout struct {
	// Page is "letter" or "a4".
	Page string `json:"page" toml:"page"`
	// Numbered paragraphs start with [0001].
	Numbered bool `json:"numbered" toml:"numbered"`
	// ClaimsHeading and AbstractHeading are empty where the template has no
	// such part. ClaimsOpening is a line such as "What is claimed is:".
	ClaimsHeading   string `json:"claims_heading" toml:"claims_heading"`
	ClaimsOpening   string `json:"claims_opening" toml:"claims_opening"`
	AbstractHeading string `json:"abstract_heading" toml:"abstract_heading"`
}

// Source is a file that the draft was made from. The first is the paper.
type Source struct {
	File    string   `json:"file"`
	Title   string   `json:"title"`
	Authors []string `json:"authors,omitempty"`
	Date    string   `json:"date,omitempty"`
}

// Section is a heading and the paragraphs up to the next heading.
type Section struct {
	Title string `json:"title"`
	// Level is 1 for a part of the application and 2 for a heading within one.
	Level      int         `json:"level"`
	Paragraphs []Paragraph `json:"paragraphs"`
}

// Paragraph is one paragraph of the description.
type Paragraph struct {
	// Number counts paragraphs from 1 through the whole description.
	Number    int        `json:"number"`
	Sentences []Sentence `json:"sentences"`
	// Table, header first, or Equation follows the sentences. Both are the
	// source's own, and the last sentence's Support says from where.
	Table    [][]string `json:"table,omitempty"`
	Equation string     `json:"equation,omitempty"`
	// Nodes are the elements of the tree that the paragraph's passage sets out.
	Nodes []string `json:"nodes,omitempty"`
	// Changed marks a paragraph that the latest revision wrote.
	Changed bool `json:"changed,omitempty"`
}

// Text returns the paragraph's sentences as running text.
func (p Paragraph) Text() string { return Join(p.Sentences) }

// Join returns sentences as running text.
func Join(sentences []Sentence) string {
	texts := make([]string, len(sentences))
	for i, s := range sentences {
		texts[i] = s.Text
	}
	return strings.Join(texts, " ")
}

// Question is a gap that only the inventor can fill.
type Question struct {
	// ID is "Q1", "Q2" and so on, and stays the same in later revisions.
	ID   string `json:"id"`
	Text string `json:"text"`
	// Subject is the term or limitation that it asks about, if any.
	Subject string `json:"subject,omitempty"`
	Node    string `json:"node,omitempty"`
	Claim   int    `json:"claim,omitempty"`
}

// Severity says how much a Finding matters.
type Severity string

// The severities of a finding.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Finding is one remark of the proofreader.
type Finding struct {
	Rule     string   `json:"rule"`
	Severity Severity `json:"severity"`
	// Claim is 0 for a finding outside the claims.
	Claim   int    `json:"claim"`
	Message string `json:"message"`
}

// Revision says what changed since the version before.
type Revision struct {
	// Version is 2 for the first revision.
	Version int `json:"version"`
	// Previous is the id of the draft that was revised.
	Previous string `json:"previous"`
	// Removed holds the earlier paragraphs that are gone, with their numbers
	// of that time.
	Removed []Paragraph `json:"removed"`
	// Claims numbers the claims that are new or reworded.
	Claims []int `json:"claims"`
	// Closed holds the questions that were answered.
	Closed []Question `json:"closed"`
}

// Usage counts what was spent on the model.
type Usage struct {
	Calls        int `json:"calls"`
	InputTokens  int `json:"input_tokens"`
	OutputTokens int `json:"output_tokens"`
}

// Add adds other to u.
func (u *Usage) Add(other Usage) {
	u.Calls += other.Calls
	u.InputTokens += other.InputTokens
	u.OutputTokens += other.OutputTokens
}

// Tokens returns the tokens read and written.
func (u Usage) Tokens() int { return u.InputTokens + u.OutputTokens }

// Run identifies the run that made the draft.
type Run struct {
	ID      string  `json:"id"`
	Seconds float64 `json:"seconds"`
}
