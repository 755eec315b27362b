package vector_test

import (
	"encoding/json"
	"slices"
	"testing"

	"logictree/internal/vector"
)

func TestPackedIsExact(t *testing.T) {
	want := vector.Packed{0.6, -0.8, 1e-30}
	data, err := json.Marshal(want)
	if err != nil {
		t.Fatal(err)
	}
	var got vector.Packed
	if err := json.Unmarshal(data, &got); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}
