package store_test

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"logictree/internal/seal"
	"logictree/internal/store"
)

func TestFolder(t *testing.T) { contract(t, "") }

func TestFilesArePrivateAndEncrypted(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "shared store")
	s := open(t, "", "file://"+dir, newKey(t))
	check(t, store.Put(t.Context(), s, "drafts/a/source", "zeppelin mooring"))

	check(t, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		check(t, err)
		info, err := entry.Info()
		check(t, err)
		data, _ := os.ReadFile(path) // A folder has none.
		if info.Mode().Perm()&0o077 != 0 || bytes.Contains(data, []byte("zeppelin")) {
			t.Errorf("%s has mode %v and holds %q", path, info.Mode(), data)
		}
		return nil
	}))

	check(t, os.Truncate(filepath.Join(dir, "drafts/a/source"), 30))
	if _, err := store.Get[string](t.Context(), s, "drafts/a/source"); !errors.Is(err, seal.ErrMismatch) {
		t.Errorf("a damaged blob: %v", err)
	}
}

func TestNoHalfBlobIsSeen(t *testing.T) {
	ctx, s := t.Context(), open(t, t.TempDir(), "", newKey(t))
	text := strings.Repeat("x", 1<<18)
	check(t, store.Put(ctx, s, "a/blob", text))

	var writers sync.WaitGroup
	defer writers.Wait()
	for range 4 {
		writers.Go(func() {
			for range 10 {
				if err := store.Put(ctx, s, "a/blob", text); err != nil {
					t.Error(err)
				}
			}
		})
	}
	for range 40 {
		got, err := store.Get[string](ctx, s, "a/blob")
		names, _ := s.List(ctx, "a")
		if err != nil || got != text || len(names) != 1 {
			t.Fatalf("read %d bytes among %q, %v", len(got), names, err)
		}
	}
}

func TestFull(t *testing.T) {
	for errno, want := range map[syscall.Errno]bool{syscall.ENOSPC: true, syscall.EDQUOT: true, syscall.EACCES: false} {
		if got := store.Full(&fs.PathError{Op: "write", Err: errno}); got != want {
			t.Errorf("Full(%v) = %v", errno, got)
		}
	}
}
