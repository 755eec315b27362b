// Package chunk cuts sources into the pieces of evidence that the rest of the
// method retrieves and cites, and says whose work each piece describes.
package chunk

import (
	"strings"

	"logictree/internal/paper"
)

// Kind says whose work a chunk describes.
type Kind string

// The kinds of chunk.
const (
	Own      Kind = "own"      // what the authors made or found
	Proposed Kind = "proposed" // what they plan or suggest
	Cited    Kind = "cited"    // other people's work
	Other    Kind = "other"
)

// Chunk is a run of paragraphs from one section, or one exhibit.
type Chunk struct {
	ID   string `json:"id"`
	Text string `json:"text"`
	Kind Kind   `json:"kind"`
	// Source indexes the draft's sources; 0 is the paper.
	Source int `json:"source"`
	// Section is the path of headings above the chunk, joined by " > ".
	Section string `json:"section"`
	// Page is where the chunk starts, or 0 where the format has no pages.
	Page   int    `json:"page,omitempty"`
	Turns  []Turn `json:"turns,omitempty"`
	Tokens int    `json:"tokens"`
	// Experiment marks own work that becomes an Example.
	Experiment bool `json:"experiment,omitempty"`

	// Exhibit is empty for running text. A table's Text is its caption and
	// then its Rows, one a line, with " | " between cells.
	Exhibit paper.ExhibitKind `json:"exhibit,omitempty"`
	Label   string            `json:"label,omitempty"`
	Rows    [][]string        `json:"rows,omitempty"`
}

// Turn says that a chunk's Text[Offset:] starts on Page.
type Turn struct {
	Offset int `json:"offset"`
	Page   int `json:"page"`
}

// Technical reports whether the chunk describes the invention.
func (c Chunk) Technical() bool { return c.Kind == Own || c.Kind == Proposed }

// PageAt returns the page that holds Text[offset].
func (c Chunk) PageAt(offset int) int {
	page := c.Page
	for _, turn := range c.Turns {
		if turn.Offset <= offset {
			page = turn.Page
		}
	}
	return page
}

// Caption returns an exhibit's text without a table's rows.
func (c Chunk) Caption() string {
	if len(c.Rows) == 0 {
		return c.Text
	}
	caption, _, _ := strings.Cut("\n"+c.Text, "\n"+strings.Join(c.Rows[0], " | "))
	return strings.TrimSpace(caption)
}
