// Package tree holds the logic tree and its rules: the budget, the queue's
// waves, evidence search and the walks. Everything here is deterministic, so
// that workflows can call it.
package tree

// RootID is the id of the root. Its children are "1", "2" and so on, and
// theirs "1.1", "1.2".
const RootID = "0"

// Node is one technical element of the invention.
type Node struct {
	ID string `json:"id"`
	// Parent is empty for the root.
	Parent string `json:"parent"`
	Depth  int    `json:"depth"`
	Title  string `json:"title"`
	Text   string `json:"text"`
	// Evidence holds chunk ids, best first. It is never empty.
	Evidence []string `json:"evidence"`
	// Vague lists the terms that Text leaves under-specified, until the node
	// is refined.
	Vague []string `json:"vague,omitempty"`
	// Knowledge explains terms that the source does not. It is kept apart from
	// Text so that it can never pass for evidence.
	Knowledge []Explanation `json:"knowledge,omitempty"`
	// Skipped marks a node whose evidence other branches already cover.
	Skipped bool `json:"skipped,omitempty"`
}

// Explanation is what the model knows of a term.
type Explanation struct {
	Term string `json:"term"`
	Text string `json:"text"`
}
