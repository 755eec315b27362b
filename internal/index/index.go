// Package index finds a draft's chunks by the cosine of their vectors, in the
// process or in Milvus. It holds vectors and ids, and no text.
package index

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// ErrIncomplete means that the index does not hold all of a draft's chunks. The
// caller puts them and searches again.
var ErrIncomplete = errors.New("the vector index does not hold all of the draft's chunks")

// Milvus's client does not escape the values in a filter, so ids are kept plain.
var plainID = regexp.MustCompile(`^[\w.-]{1,128}$`)

func checkIDs(ids ...string) error {
	for _, id := range ids {
		if !plainID.MatchString(id) {
			return errors.New("an id in the vector index must be 1 to 128 letters, digits, dots or dashes")
		}
	}
	return nil
}

func checkRows(draft string, ids []string, vectors [][]float32) error {
	if len(ids) != len(vectors) {
		return fmt.Errorf("%d chunks came with %d vectors", len(ids), len(vectors))
	}
	return cmp.Or(checkIDs(draft), checkIDs(ids...))
}

func checkDimensions(want int, vectors [][]float32) error {
	for _, vector := range vectors {
		if len(vector) != want || want == 0 {
			return fmt.Errorf("a vector has %d dimensions and the index has %d; one name must not stand for two embedding models", len(vector), want)
		}
	}
	return nil
}

type hit struct {
	id    string
	score float64
}

// nearest ranks hits. Ties go to the earlier chunk, so that c2 precedes c10.
func nearest(hits []hit, limit int) []string {
	slices.SortFunc(hits, func(a, b hit) int {
		return cmp.Or(cmp.Compare(b.score, a.score), len(a.id)-len(b.id), strings.Compare(a.id, b.id))
	})
	ids := make([]string, min(max(limit, 0), len(hits)))
	for i := range ids {
		ids[i] = hits[i].id
	}
	return ids
}
