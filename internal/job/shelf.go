package job

import (
	"context"
	"strconv"

	"logictree/internal/corpus"
	"logictree/internal/draft"
	"logictree/internal/paper"
	"logictree/internal/passage"
	"logictree/internal/reading"
	"logictree/internal/store"
)

// Drafts is the store's folder of drafts.
const Drafts = "drafts"

// Shelf is all that the store keeps of one draft. No other draft shares any of
// it, so that it can be erased.
type Shelf struct {
	Store *store.Store
	ID    string
}

// Folder returns the prefix of the draft's blobs.
func (s Shelf) Folder() string { return Drafts + "/" + s.ID }

// Job is the order for the draft.
func (s Shelf) Job() Blob[Job] { return at[Job](s, "job") }

// Source is the job's ith file, as uploaded.
func (s Shelf) Source(i int) Blob[reading.Document] {
	return at[reading.Document](s, "source-"+strconv.Itoa(i))
}

// Paper is the job's ith file, as read.
func (s Shelf) Paper(i int) Blob[paper.Paper] { return at[paper.Paper](s, "paper-"+strconv.Itoa(i)) }

// Chunks is the corpus before the model has said whose work each chunk is.
func (s Shelf) Chunks() Blob[*corpus.Corpus] { return at[*corpus.Corpus](s, "chunks") }

// Corpus is the draft's evidence.
func (s Shelf) Corpus() Blob[*corpus.Corpus] { return at[*corpus.Corpus](s, "corpus") }

// Pictures holds the sources' figures.
func (s Shelf) Pictures() Blob[draft.Pictures] { return at[draft.Pictures](s, "pictures") }

// Plan is the tree and its passages.
func (s Shelf) Plan() Blob[*passage.Plan] { return at[*passage.Plan](s, "plan") }

// Text is a passage after that many rounds of writing, judging and rewriting.
func (s Shelf) Text(id string, round int) Blob[passage.Text] {
	return at[passage.Text](s, "passages/"+id+"-"+strconv.Itoa(round))
}

// Settled is the plan and its texts as they went into the draft, from which a
// revision starts.
func (s Shelf) Settled() Blob[Settled] { return at[Settled](s, "settled") }

// Draft is the finished draft.
func (s Shelf) Draft() Blob[*draft.Draft] { return at[*draft.Draft](s, "draft") }

// Outcome exists once the draft is finished.
func (s Shelf) Outcome() Blob[Outcome] { return at[Outcome](s, "outcome") }

// Finish stores a draft, and then the outcome that says that it is finished.
func (s Shelf) Finish(ctx context.Context, d *draft.Draft) (Outcome, error) {
	outcome := Outcome{Title: d.Title, Tally: d.Tally(), Usage: d.Usage, Seconds: d.Run.Seconds}
	if err := s.Draft().Put(ctx, d); err != nil {
		return outcome, err
	}
	return outcome, s.Outcome().Put(ctx, outcome)
}

// Settled is a finished draft's plan, and its passages by id.
type Settled struct {
	Plan  *passage.Plan           `json:"plan"`
	Texts map[string]passage.Text `json:"texts"`
}

// Blob is the place of one T in the store.
type Blob[T any] struct {
	store *store.Store
	name  string
}

func at[T any](s Shelf, name string) Blob[T] { return Blob[T]{s.Store, s.Folder() + "/" + name} }

// Get returns the value, or store.ErrNotFound.
func (b Blob[T]) Get(ctx context.Context) (T, error) { return store.Get[T](ctx, b.store, b.name) }

// Put stores the value.
func (b Blob[T]) Put(ctx context.Context, v T) error { return store.Put(ctx, b.store, b.name, v) }

// Exists reports whether a value is stored.
func (b Blob[T]) Exists(ctx context.Context) (bool, error) { return b.store.Has(ctx, b.name) }
