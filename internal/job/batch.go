package job

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"logictree/internal/folder"
	"logictree/internal/store"
)

// Batches is the store's folder of batches.
const Batches = "batches"

// BatchPrefix starts the id of every batch, and of no draft.
const BatchPrefix = "batch-"

// Batch is the order for many drafts.
type Batch struct {
	ID string `json:"id"`
	// Out is the folder that the summary goes to. Only a starter uses it.
	Out     string   `json:"out"`
	Members []Member `json:"members"`
	// Drafts holds each of the members' ids once, in order.
	Drafts []string `json:"drafts"`
}

// Member is one paper of a batch.
type Member struct {
	// Paper is the file's path as the user gave it.
	Paper string `json:"paper"`
	// ID is empty, and Reason says why, where the file could not be taken.
	ID     string        `json:"id,omitempty"`
	Reason string        `json:"reason,omitempty"`
	Files  []string      `json:"files"`
	Target folder.Target `json:"target"`
}

// NewBatch returns the batch of those members. The same drafts give the same id.
func NewBatch(out string, members []Member) Batch {
	b := Batch{Out: out, Members: members}
	listed := map[string]bool{"": true}
	for _, m := range members {
		if !listed[m.ID] {
			b.Drafts, listed[m.ID] = append(b.Drafts, m.ID), true
		}
	}
	sum := sha256.Sum256([]byte(strings.Join(b.Drafts, " ")))
	b.ID = fmt.Sprintf("%s%x", BatchPrefix, sum[:6])
	return b
}

// BatchIn is the place of a batch in the store.
func BatchIn(s *store.Store, id string) Blob[Batch] { return Blob[Batch]{s, Batches + "/" + id} }
