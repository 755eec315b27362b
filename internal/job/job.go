// Package job says what is to be drafted, gives it its id, and names what the
// store keeps of it.
package job

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"time"

	"logictree/internal/draft"
	"logictree/internal/form"
	"logictree/internal/reading"
)

// Job is the order for one draft.
type Job struct {
	ID       string         `json:"id"`
	Settings draft.Settings `json:"settings"`
	Form     form.Form      `json:"form"`
	// Files names the sources: the paper first or, in a revision, only the new ones.
	Files []string `json:"files"`
	// Paper is the paper's file name.
	Paper string `json:"paper"`
	// Previous is the id of the draft that this one revises.
	Previous string `json:"previous,omitempty"`
	// Folder is where the draft was last to be written. Only a starter uses it.
	Folder  string    `json:"folder"`
	Created time.Time `json:"created"`
}

// Identify sets the job's id: a hash of all that decides the draft's text.
// prompts is the version of the prompts.
func (j *Job) Identify(sources []reading.Document, prompts string) error {
	h := sha256.New()
	err := json.NewEncoder(h).Encode(struct {
		Settings          draft.Settings
		Form              form.Form
		Previous, Prompts string
		Sources           []reading.Document
	}{j.Settings, j.Form, j.Previous, prompts, sources})
	j.ID = hex.EncodeToString(h.Sum(nil)[:8])
	return err
}

// Outcome is a finished draft in brief. It is stored last, so a draft is
// finished exactly when it has one.
type Outcome struct {
	Title   string      `json:"title"`
	Tally   draft.Tally `json:"tally"`
	Usage   draft.Usage `json:"usage"`
	Seconds float64     `json:"seconds"`
}
