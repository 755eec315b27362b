// Package storetest gives tests a store of their own.
package storetest

import (
	"testing"

	"logictree/internal/seal"
	"logictree/internal/store"
)

// New returns an empty store, which lasts as long as the test.
func New(t testing.TB) *store.Store {
	t.Helper()
	home := t.TempDir()
	key, err := seal.Load(home, "")
	if err != nil {
		t.Fatal(err)
	}
	s, err := store.Open(t.Context(), home, "", key)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Close() })
	return s
}
