// Package job says what is to be drafted, gives it its id, and names what the
// store keeps of it.
package job

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"time"

	"logictree/internal/draft"
	"logictree/internal/folder"
	"logictree/internal/form"
	"logictree/internal/reading"
	"logictree/internal/rival"
)

// Job is the order for one draft.
type Job struct {
	ID       string         `json:"id"`
	Settings draft.Settings `json:"settings"`
	Form     form.Form      `json:"form"`
	// Outline is the real patent's, which one of the benchmark's rivals is given.
	Outline []rival.Topic `json:"outline,omitempty"`
	// Files names the sources: the paper first or, in a revision, only the new ones.
	Files []string `json:"files"`
	// Paper is the paper's file name.
	Paper string `json:"paper"`
	// Previous is the id of the draft that this one revises, and Earlier those
	// of all its earlier versions.
	Previous string   `json:"previous,omitempty"`
	Earlier  []string `json:"earlier,omitempty"`
	// Target is where the draft was last to be written. Only a starter uses it.
	Target folder.Target `json:"target"`
	Route
	// Batch is the batch that last ordered the draft, if one did.
	Batch string `json:"batch,omitempty"`
	// Cancelled keeps a batch from starting the draft.
	Cancelled bool      `json:"cancelled,omitempty"`
	Created   time.Time `json:"created"`
}

// Route is how a draft's owner last sent it to its models. A later command that
// says nothing else goes on in the same way. Only a starter uses it.
type Route struct {
	BaseURL string `json:"base_url,omitempty"`
	// EmbeddingBaseURL is set where the embedding model has a server of its own.
	EmbeddingBaseURL string `json:"embedding_base_url,omitempty"`
	// EmbeddingNamed tells a server's model from the local default of the same name.
	EmbeddingNamed bool   `json:"embedding_named,omitempty"`
	Context        int    `json:"context,omitempty"`
	Queue          string `json:"queue,omitempty"`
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
	}{j.Settings, j.Form, j.Previous, prompts + rival.Version(j.Settings.Method, j.Outline), sources})
	j.ID = hex.EncodeToString(h.Sum(nil)[:8])
	return err
}

// Account returns the run whose cap on tokens applies to the draft.
func (j Job) Account() string { return cmp.Or(j.Batch, j.ID) }

// Outcome is a finished draft in brief. It is stored last, so a draft is
// finished exactly when it has one.
type Outcome struct {
	Title   string      `json:"title"`
	Tally   draft.Tally `json:"tally"`
	Usage   draft.Usage `json:"usage"`
	Seconds float64     `json:"seconds"`
}

// First returns the id of the draft's first version.
func (j Job) First() string {
	if len(j.Earlier) > 0 {
		return j.Earlier[0]
	}
	return j.ID
}
