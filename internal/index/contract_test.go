package index

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
)

type index interface {
	Put(ctx context.Context, draft string, ids []string, vectors [][]float32) error
	Search(ctx context.Context, draft string, size int, queries [][]float32, limit int) ([][]string, error)
	Erase(ctx context.Context, draft string) error
	Close() error
}

// at is the vector at an angle, so that nearness is a difference of angles.
func at(degrees float64) []float32 {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return []float32{float32(cos), float32(sin), 0, 0}
}

// put stores chunks c1, c2 and so on at the angles.
func put(t *testing.T, x index, draft string, degrees ...float64) {
	t.Helper()
	var ids []string
	var vectors [][]float32
	for i, d := range degrees {
		ids, vectors = append(ids, fmt.Sprint("c", i+1)), append(vectors, at(d))
	}
	if err := x.Put(t.Context(), draft, ids, vectors); err != nil {
		t.Error(err)
	}
}

func wantNearest(t *testing.T, x index, draft string, size int, degrees float64, want ...string) {
	t.Helper()
	got, err := x.Search(t.Context(), draft, size, [][]float32{at(degrees)}, len(want))
	if err != nil || !slices.Equal(got[0], want) {
		t.Errorf("nearest in %s: got %v, %v; want %v", draft, got, err, want)
	}
}

func wantIncomplete(t *testing.T, x index, draft string, size int) {
	t.Helper()
	if got, err := x.Search(t.Context(), draft, size, [][]float32{at(0)}, 1); !errors.Is(err, ErrIncomplete) {
		t.Errorf("search of %s: got %v, %v; want ErrIncomplete", draft, got, err)
	}
}

// contract is what every index does. Its cases share x, each with its own drafts.
func contract(t *testing.T, x index) {
	cases := map[string]func(t *testing.T){
		"ranks each query's chunks": func(t *testing.T) {
			put(t, x, "a1", 0, 90, 40, 170)
			got, err := x.Search(t.Context(), "a1", 4, [][]float32{at(80), at(-10)}, 10)
			want := [][]string{{"c2", "c3", "c1", "c4"}, {"c1", "c3", "c2", "c4"}}
			if diff := cmp.Diff(want, got); err != nil || diff != "" {
				t.Error(err, diff)
			}
		},
		"ties go to the earlier chunk": func(t *testing.T) {
			put(t, x, "a2", slices.Repeat([]float64{30}, 12)...)
			wantNearest(t, x, "a2", 12, 0, "c1", "c2", "c3")
		},
		"a second put replaces the first": func(t *testing.T) {
			put(t, x, "a3", 0, 50, 100)
			put(t, x, "a3", 100, 50, 0)
			wantNearest(t, x, "a3", 3, 0, "c3", "c2", "c1")
			wantIncomplete(t, x, "a3", 4)
		},
		"a draft sees only its own chunks": func(t *testing.T) {
			put(t, x, "a4", 120, 90)
			put(t, x, "a4f", 0, 1, 2)
			wantNearest(t, x, "a4", 2, 0, "c2", "c1")
			wantIncomplete(t, x, "a4", 3)
		},
		"an unknown draft is incomplete": func(t *testing.T) { wantIncomplete(t, x, "a5", 1) },
		"erasing takes one draft": func(t *testing.T) {
			put(t, x, "a6", 0, 10)
			put(t, x, "a7", 0, 10)
			if err := errors.Join(x.Erase(t.Context(), "a6"), x.Erase(t.Context(), "a6")); err != nil {
				t.Fatal(err)
			}
			wantIncomplete(t, x, "a6", 1)
			wantNearest(t, x, "a7", 2, 0, "c1")
			put(t, x, "a6", 10, 0)
			wantNearest(t, x, "a6", 2, 0, "c2", "c1")
		},
		"holds a long paper": func(t *testing.T) {
			degrees := make([]float64, 1200)
			degrees[1100], degrees[7] = 90, 60
			put(t, x, "a8", degrees...)
			wantNearest(t, x, "a8", len(degrees), 90, "c1101", "c8", "c1")
		},
		"refuses bad rows": func(t *testing.T) {
			ctx, odd := t.Context(), `a" or draft != "`
			_, searchErr := x.Search(ctx, odd, 0, [][]float32{at(0)}, 1)
			for name, err := range map[string]error{
				"odd id in a search": searchErr,
				"odd id in an erase": x.Erase(ctx, odd),
				"odd chunk id":       x.Put(ctx, "a9", []string{odd}, [][]float32{at(0)}),
				"too few vectors":    x.Put(ctx, "a9", []string{"c1", "c2"}, [][]float32{at(0)}),
				"unequal vectors":    x.Put(ctx, "a9", []string{"c1", "c2"}, [][]float32{at(0), {1}}),
			} {
				if err == nil {
					t.Errorf("%s was accepted", name)
				}
			}
		},
	}
	// All at once, so that they also race to set up a new server.
	var running sync.WaitGroup
	for name, run := range cases {
		running.Go(func() { t.Run(name, run) })
	}
	running.Wait()
}

func TestMemory(t *testing.T) { contract(t, NewMemory()) }

func TestMemoryDropsTheLeastRecentlyUsedDraft(t *testing.T) {
	x := NewMemory()
	for i := range keptDrafts {
		put(t, x, fmt.Sprint(i), 0)
	}
	wantNearest(t, x, "0", 1, 0, "c1")
	put(t, x, "new", 0)
	wantIncomplete(t, x, "1", 1)
	wantNearest(t, x, "0", 1, 0, "c1")
	wantNearest(t, x, "2", 1, 0, "c1")
}
