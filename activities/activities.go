// Package activities holds the steps that workflows schedule. Each one loads
// from the store, calls the domain and saves, and can be run again safely.
package activities

import (
	"context"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"logictree/internal/ask"
	"logictree/internal/budget"
	"logictree/internal/corpus"
	"logictree/internal/draft"
	"logictree/internal/grounding"
	"logictree/internal/job"
	"logictree/internal/llm"
	"logictree/internal/passage"
	"logictree/internal/prompt"
	"logictree/internal/store"
)

// openDesks is more than the drafts that a batch has in hand.
const openDesks = 64

// Index finds a draft's chunks by their vectors.
type Index interface {
	Put(ctx context.Context, draft string, ids []string, vectors [][]float32) error
	Search(ctx context.Context, draft string, size int, queries [][]float32, limit int) ([][]string, error)
}

// Models names the models that a worker has.
type Models struct{ Chat, Embedding string }

// Activities holds what the activities depend on.
type Activities struct {
	store  *store.Store
	client *llm.Client
	models Models
	index  Index
	ledger *budget.Ledger
	desks  *lru.Cache[Ref, *desk]
}

// New returns the activities.
func New(s *store.Store, client *llm.Client, models Models, index Index) *Activities {
	desks, _ := lru.New[Ref, *desk](openDesks) // fails only for a size of 0
	return &Activities{store: s, client: client, models: models, index: index, ledger: budget.NewLedger(s), desks: desks}
}

// Ref stands for a draft's blobs in an activity's input.
type Ref struct {
	Draft string `json:"draft"`
	// Account is the run whose cap on tokens applies: the draft, or its batch.
	Account string `json:"account"`
	// Run tells apart two runs of one draft, which may have had different answers.
	Run string `json:"run"`
}

// desk keeps in memory what a draft's many activities would each load again.
// All of it is written once, before it is first read.
type desk struct {
	mu     sync.Mutex
	job    *job.Job
	corpus *corpus.Corpus
	plan   *passage.Plan
	source *grounding.Source
}

// stage says how far a draft has come, and so what an activity can load.
type stage int

const (
	ordered stage = iota // the job
	indexed              // and the corpus
	planned              // and the plan
)

// work is one activity's view of its draft.
type work struct {
	prompt.Writer
	shelf job.Shelf
	job   job.Job
	plan  *passage.Plan
}

func (a *Activities) open(ctx context.Context, ref Ref, at stage) (*work, error) {
	d := &desk{}
	if kept, ok, _ := a.desks.PeekOrAdd(ref, d); ok {
		d = kept
		a.desks.Get(ref) // marks it as recently used
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	shelf := job.Shelf{Store: a.store, ID: ref.Draft}
	if err := d.load(ctx, shelf, at); err != nil {
		return nil, err
	}
	settings := d.job.Settings
	if a.models != (Models{settings.Model, settings.EmbeddingModel}) {
		return nil, &ask.Error{Message: "the draft asks for the models " + settings.Model + " and " + settings.EmbeddingModel +
			", and this queue's worker has " + a.models.Chat + " and " + a.models.Embedding + "; give each pair of models a queue of its own"}
	}
	session := &ask.Session{
		Model: budget.Model{Client: a.client, Ledger: a.ledger, Run: ref.Account},
		Store: a.store, Folder: shelf.Folder(), Seed: settings.Seed,
	}
	return &work{shelf: shelf, job: *d.job, plan: d.plan, Writer: prompt.Writer{
		Session: session, Corpus: d.corpus, Source: d.source, Form: d.job.Form, Full: settings.Method == draft.Full,
	}}, nil
}

func (d *desk) load(ctx context.Context, shelf job.Shelf, at stage) error {
	if d.job == nil {
		j, err := shelf.Job().Get(ctx)
		if err != nil {
			return err
		}
		if j.Cancelled {
			return &ask.Error{Message: "the draft was cancelled"}
		}
		d.job = &j
	}
	if d.corpus == nil && at >= indexed {
		c, err := shelf.Corpus().Get(ctx)
		if err != nil {
			return err
		}
		d.corpus, d.source = c, grounding.NewSource(c.Chunks, nil)
	}
	if d.plan == nil && at >= planned {
		plan, err := shelf.Plan().Get(ctx)
		if err != nil {
			return err
		}
		d.plan, d.source = plan, grounding.NewSource(d.corpus.Chunks, plan.Glossary)
	}
	return nil
}
