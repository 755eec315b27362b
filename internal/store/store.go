// Package store keeps the large things of a draft, such as sources, answers and
// results, as encrypted blobs in a folder or a bucket.
//
// A blob's name is a path like "drafts/3fa9/answers/77c1". Names are not
// encrypted, so they hold ids and hashes and nothing of a paper. A name is that
// of a blob or of a folder, never both.
package store

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"logictree/internal/seal"
)

// ErrNotFound is returned for a name under which nothing is stored.
var ErrNotFound = errors.New("not in the store")

// A backend holds bytes under checked names. A write is whole or absent.
type backend interface {
	read(ctx context.Context, name string) ([]byte, error)
	write(ctx context.Context, name string, data []byte) error
	// create is write, but leaves a blob that is already there as it is.
	create(ctx context.Context, name string, data []byte) error
	has(ctx context.Context, name string) (bool, error)
	list(ctx context.Context, folder string) ([]string, error)
	erase(ctx context.Context, name string) error
	Close() error
}

// Store is safe for use by many goroutines and processes at once.
type Store struct {
	blobs backend
	key   seal.Key
	id    string
}

// ID is random, and the same for all who open this store.
func (s *Store) ID() string { return s.id }

// Close releases the store's connections.
func (s *Store) Close() error { return s.blobs.Close() }

// Put stores v as JSON, in place of whatever had that name.
func Put[T any](ctx context.Context, s *Store, name string, v T) error {
	if err := checkName(name); err != nil {
		return err
	}
	plain, err := json.Marshal(v)
	if err != nil {
		return fmt.Errorf("cannot store %s: %w", name, err)
	}
	return explain(s.blobs.write(ctx, name, s.key.Seal(plain)))
}

// Get returns what Put stored, or an error that is ErrNotFound.
func Get[T any](ctx context.Context, s *Store, name string) (T, error) {
	var v T
	if err := checkName(name); err != nil {
		return v, err
	}
	sealed, err := s.blobs.read(ctx, name)
	if errors.Is(err, ErrNotFound) {
		return v, fmt.Errorf("%s is %w", name, ErrNotFound)
	}
	if err != nil {
		return v, explain(err)
	}
	plain, err := s.key.Open(sealed)
	if err == nil {
		err = json.Unmarshal(plain, &v)
	}
	if err != nil {
		return v, fmt.Errorf("cannot read %s from the store: %w", name, err)
	}
	return v, nil
}

// Has reports whether a blob has this name.
func (s *Store) Has(ctx context.Context, name string) (bool, error) {
	if err := checkName(name); err != nil {
		return false, err
	}
	found, err := s.blobs.has(ctx, name)
	return found, explain(err)
}

// List returns the blobs and subfolders directly in folder, sorted. Each is the
// last part of a name: listing "drafts" gives "3fa9", not "drafts/3fa9".
func (s *Store) List(ctx context.Context, folder string) ([]string, error) {
	folder = strings.TrimSuffix(folder, "/")
	if err := checkName(folder); err != nil {
		return nil, err
	}
	names, err := s.blobs.list(ctx, folder)
	if err != nil {
		return nil, explain(err)
	}
	slices.Sort(names)
	return names, nil
}

// Erase removes everything under folder, or the one blob of that name. It is no
// error if there is nothing.
func (s *Store) Erase(ctx context.Context, folder string) error {
	folder = strings.TrimSuffix(folder, "/")
	if err := checkName(folder); err != nil {
		return err
	}
	return explain(s.blobs.erase(ctx, folder))
}

// checkName refuses names that lead out of the store, as they can come from a
// workflow's input. A leading dot also marks a folder's unfinished writes.
func checkName(name string) error {
	for part := range strings.SplitSeq(name, "/") {
		if part == "" || part[0] == '.' {
			return fmt.Errorf("%q is not a name in the store", name)
		}
	}
	return nil
}
