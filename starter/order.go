package starter

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"logictree/internal/draft"
	"logictree/internal/form"
	"logictree/internal/job"
	"logictree/internal/prompt"
	"logictree/internal/reading"
	"logictree/internal/store"
	"logictree/internal/tree"
)

// The bounds of --length, in tokens.
const (
	minLength = 300
	maxLength = 200_000
)

// choices are the flags that decide a draft's text.
type choices struct {
	settings draft.Settings
	ablate   []string
	template string
}

func (c *choices) flags(f *pflag.FlagSet) {
	f.StringVar(&c.template, "template", "us", "us, ep, report, or the `file` of a firm's own")
	f.IntVar(&c.settings.Length, "length", 0, "the description's length in `tokens` (default: three times the source's, from 4000 to 24000)")
	f.StringSliceVar(&c.ablate, "ablate", nil, "switch off `parts` of the method: "+join(draft.Ablations))
	f.IntVar(&c.settings.MaxNodes, "max-nodes", tree.MaxNodes, "most `nodes` in the tree")
	f.IntVar(&c.settings.MaxDepth, "max-depth", tree.MaxDepth, "greatest `depth` of the tree")
	f.Float64Var(&c.settings.Similarity, "similarity", 0, "the `cosine` at which paragraphs join one chunk (default: the paper's median; 0.8 for --method paper)")
	f.Int64Var(&c.settings.Seed, "seed", 0, "another `number` asks for a different draft")
}

// job returns a job with these choices and no sources yet.
func (c *choices) job() (job.Job, error) {
	settings := c.settings
	var faults []string
	unless := func(ok bool, format string, args ...any) {
		if !ok {
			faults = append(faults, fmt.Sprintf(format, args...))
		}
	}
	for _, name := range c.ablate {
		unless(slices.Contains(draft.Ablations, draft.Ablation(name)), "--ablate takes %s, not %q", join(draft.Ablations), name)
		settings.Ablate = append(settings.Ablate, draft.Ablation(name))
	}
	slices.Sort(settings.Ablate)
	settings.Ablate = slices.Compact(settings.Ablate)
	unless(settings.Length == 0 || minLength <= settings.Length && settings.Length <= maxLength, "--length must be from %d to %d tokens", minLength, maxLength)
	unless(2 <= settings.MaxNodes && settings.MaxNodes <= tree.MaxNodes, "--max-nodes must be from 2 to %d", tree.MaxNodes)
	unless(1 <= settings.MaxDepth && settings.MaxDepth <= tree.MaxDepth, "--max-depth must be from 1 to %d", tree.MaxDepth)
	unless(-1 <= settings.Similarity && settings.Similarity <= 1, "--similarity must be from -1 to 1")
	template, err := form.Load(c.template)
	unless(err == nil, "%v", err)
	if len(faults) > 0 {
		return job.Job{}, badInput(errors.New(strings.Join(faults, "; ")))
	}
	return job.Job{Settings: settings, Form: template}, nil
}

func join[T ~string](names []T) string {
	texts := make([]string, len(names))
	for i, name := range names {
		texts[i] = string(name)
	}
	return strings.Join(texts, ", ")
}

// load reads a job's files.
func load(paths []string) ([]reading.Document, error) {
	documents := make([]reading.Document, len(paths))
	for i, path := range paths {
		var err error
		if documents[i], err = reading.Load(path); err != nil {
			return nil, badInput(fmt.Errorf("%s: %w", path, err))
		}
	}
	return documents, nil
}

// identify gives a job its files' names and its id.
func identify(j *job.Job, paths []string, documents []reading.Document) error {
	j.Files = make([]string, len(paths))
	for i, path := range paths {
		j.Files[i] = filepath.Base(path)
	}
	if j.Previous == "" {
		j.Paper = j.Files[0]
	}
	return j.Identify(documents, prompt.Version())
}

// place puts a job into the store, with its sources. With read set they are
// parsed here and now, so that a bad file is refused before anything starts;
// otherwise that is left to a worker.
func (s *session) place(ctx context.Context, j job.Job, documents []reading.Document, read bool) error {
	shelf := s.shelf(j.ID)
	j.Created = cmp.Or(j.Created, time.Now())
	earlier, err := shelf.Job().Get(ctx)
	switch {
	case err == nil:
		j.Created = earlier.Created
	case !errors.Is(err, store.ErrNotFound):
	case read:
		err = shelf.Read(ctx, j, documents)
	default:
		err = nil
		for i := 0; i < len(documents) && err == nil; i++ {
			err = shelf.Source(i).Put(ctx, documents[i])
		}
	}
	if _, unreadable := errors.AsType[*job.Unreadable](err); unreadable {
		return badInput(err)
	}
	if err != nil {
		return err
	}
	// The job goes last: where there is one, its sources are all there.
	return shelf.Job().Put(ctx, j)
}
