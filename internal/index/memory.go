package index

import (
	"context"
	"maps"
	"math"
	"slices"
	"sync"
)

// keptDrafts bounds the memory of a batch. A draft that was dropped is put again.
const keptDrafts = 64

// Memory is an exact index inside the process. It is safe for concurrent use.
type Memory struct {
	mu     sync.Mutex
	drafts []stored // the most recently used last
}

// stored is never changed once it is in the list, so it is searched unlocked.
type stored struct {
	draft      string
	dimensions int
	vectors    map[string][]float32
}

// NewMemory returns an empty index.
func NewMemory() *Memory { return &Memory{} }

// Put adds or replaces chunks of a draft.
func (m *Memory) Put(_ context.Context, draft string, ids []string, vectors [][]float32) error {
	if err := checkRows(draft, ids, vectors); err != nil || len(ids) == 0 {
		return err
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	next := stored{draft, len(vectors[0]), map[string][]float32{}}
	if old, ok := m.use(draft); ok {
		next.dimensions, next.vectors = old.dimensions, maps.Clone(old.vectors)
	}
	if err := checkDimensions(next.dimensions, vectors); err != nil {
		return err
	}
	for i, id := range ids {
		next.vectors[id] = slices.Clone(vectors[i])
	}
	m.remove(draft)
	m.drafts = append(m.drafts, next)
	m.drafts = slices.Delete(m.drafts, 0, max(len(m.drafts)-keptDrafts, 0))
	return nil
}

// Search returns for each query the ids of up to limit chunks, nearest first.
// size is the number of chunks that the draft has.
func (m *Memory) Search(_ context.Context, draft string, size int, queries [][]float32, limit int) ([][]string, error) {
	if err := checkIDs(draft); err != nil {
		return nil, err
	}
	m.mu.Lock()
	s, ok := m.use(draft)
	m.mu.Unlock()
	if len(s.vectors) < size {
		return nil, ErrIncomplete
	}
	if err := checkDimensions(s.dimensions, queries); ok && err != nil {
		return nil, err
	}
	found := make([][]string, len(queries))
	for i, query := range queries {
		hits := make([]hit, 0, len(s.vectors))
		for id, vector := range s.vectors {
			hits = append(hits, hit{id, cosine(query, vector)})
		}
		found[i] = nearest(hits, limit)
	}
	return found, nil
}

// Erase removes a draft.
func (m *Memory) Erase(_ context.Context, draft string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.remove(draft)
	return checkIDs(draft)
}

// Close does nothing.
func (m *Memory) Close() error { return nil }

// use finds a draft and marks it as the most recently used.
func (m *Memory) use(draft string) (stored, bool) {
	s, ok := m.remove(draft)
	if ok {
		m.drafts = append(m.drafts, s)
	}
	return s, ok
}

func (m *Memory) remove(draft string) (stored, bool) {
	i := slices.IndexFunc(m.drafts, func(s stored) bool { return s.draft == draft })
	if i < 0 {
		return stored{}, false
	}
	s := m.drafts[i]
	m.drafts = slices.Delete(m.drafts, i, i+1)
	return s, true
}

func cosine(a, b []float32) float64 {
	var ab, aa, bb float64
	for i := range a {
		x, y := float64(a[i]), float64(b[i])
		ab, aa, bb = ab+x*y, aa+x*x, bb+y*y
	}
	if ab == 0 {
		return 0
	}
	return ab / math.Sqrt(aa*bb)
}
