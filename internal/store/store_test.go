package store_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"logictree/internal/seal"
	"logictree/internal/store"
)

type answer struct {
	Text   string
	Tokens int
}

// contract is what every kind of store must do. url names a store that is new.
func contract(t *testing.T, url string) {
	ctx, home, key := t.Context(), t.TempDir(), newKey(t)

	// All who race to make the store agree on its id.
	ids := make([]string, 8)
	var racers sync.WaitGroup
	for i := range ids {
		racers.Go(func() {
			s, err := store.Open(ctx, home, url, key)
			if err != nil {
				t.Error(err)
				return
			}
			defer s.Close()
			ids[i] = s.ID()
		})
	}
	racers.Wait()
	s := open(t, home, url, key)
	if s.ID() == "" || slices.ContainsFunc(ids, func(id string) bool { return id != s.ID() }) {
		t.Errorf("the id is %q, and was %q", s.ID(), ids)
	}

	wantList := func(t *testing.T, folder string, want ...string) {
		t.Helper()
		if got, err := s.List(ctx, folder); err != nil || !slices.Equal(got, want) {
			t.Errorf("List(%q) = %q, %v; want %q", folder, got, err, want)
		}
	}

	t.Run("another key is refused", func(t *testing.T) {
		if _, err := store.Open(ctx, home, url, newKey(t)); err == nil || !strings.Contains(err.Error(), "another key") {
			t.Error(err)
		}
	})

	t.Run("the last write is read", func(t *testing.T) {
		for _, want := range []answer{{"first", 1}, {strings.Repeat("é", 3<<20), 2}, {}} {
			check(t, store.Put(ctx, s, "one/answer", want))
			if got, err := store.Get[answer](ctx, s, "one/answer"); err != nil || got != want {
				t.Errorf("got %d bytes and %d tokens, %v", len(got.Text), got.Tokens, err)
			}
		}
		if found, err := s.Has(ctx, "one/answer"); !found || err != nil {
			t.Errorf("Has = %v, %v", found, err)
		}
	})

	t.Run("what is missing", func(t *testing.T) {
		for _, name := range []string{"none", "one/none", "none/none"} {
			if _, err := store.Get[answer](ctx, s, name); !errors.Is(err, store.ErrNotFound) {
				t.Errorf("Get(%q): %v", name, err)
			}
			if found, err := s.Has(ctx, name); found || err != nil {
				t.Errorf("Has(%q) = %v, %v", name, found, err)
			}
			wantList(t, name)
			check(t, s.Erase(ctx, name))
		}
	})

	t.Run("list and erase", func(t *testing.T) {
		for _, name := range []string{"a/x", "a/deep/y", "a-b", "ab/x", "b"} {
			check(t, store.Put(ctx, s, "drafts/"+name, name))
		}
		wantList(t, "drafts", "a", "a-b", "ab", "b")
		wantList(t, "drafts/a/", "deep", "x")
		check(t, s.Erase(ctx, "drafts/a"))
		check(t, s.Erase(ctx, "drafts/b"))
		wantList(t, "drafts", "a-b", "ab")
		wantList(t, "drafts/a")
	})

	t.Run("a list longer than a page", func(t *testing.T) {
		var names []string
		for i := range 1010 {
			names = append(names, fmt.Sprintf("%04d", i))
		}
		var writers sync.WaitGroup
		for share := range slices.Chunk(names, 100) {
			writers.Go(func() {
				for _, name := range share {
					if err := store.Put(ctx, s, "many/"+name, 0); err != nil {
						t.Error(err)
					}
				}
			})
		}
		writers.Wait()
		wantList(t, "many", names...)
		check(t, s.Erase(ctx, "many"))
		wantList(t, "many")
	})

	t.Run("names stay inside", func(t *testing.T) {
		for _, name := range []string{"", "/", "..", "one/..", "../key", "/one", "one//answer"} {
			_, getErr := store.Get[answer](ctx, s, name)
			for _, err := range []error{getErr, store.Put(ctx, s, name, 0), s.Erase(ctx, name)} {
				if err == nil || !strings.Contains(err.Error(), "is not a name") {
					t.Errorf("%q: %v", name, err)
				}
			}
		}
	})
}

func TestBadURL(t *testing.T) {
	for _, url := range []string{"bucket", "gs://bucket", "s3://", "s3://me:hunter2@bucket", "file://relative/path", "%"} {
		_, err := store.Open(t.Context(), t.TempDir(), url, newKey(t))
		if err == nil || err.Error() != "LOGICTREE_STORE must be s3://BUCKET or file:///FOLDER" {
			t.Errorf("%q: %v", url, err)
		}
	}
}

func newKey(t *testing.T) seal.Key {
	t.Helper()
	key, err := seal.Load(t.TempDir(), "")
	check(t, err)
	return key
}

func open(t *testing.T, home, url string, key seal.Key) *store.Store {
	t.Helper()
	s, err := store.Open(t.Context(), home, url, key)
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
