package store

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	neturl "net/url"
	"path/filepath"
	"time"

	"logictree/internal/seal"
)

const (
	// identityName is the blob that holds the store's id. It is sealed, so
	// opening it also tests the key.
	identityName = "identity"

	answerTimeout = 10 * time.Second
	// A SeaweedFS that has just started holds conditional writes for a while.
	createTimeout = time.Minute
)

// Open opens the store at url, which is s3://BUCKET or file:///FOLDER, or empty
// for a folder under home. It refuses a store that was made with another key.
func Open(ctx context.Context, home, url string, key seal.Key) (*Store, error) {
	blobs, err := openBackend(ctx, home, url)
	if err != nil {
		return nil, err
	}
	id, err := identify(ctx, blobs, key)
	if err != nil {
		_ = blobs.Close()
		return nil, err
	}
	return &Store{blobs: blobs, key: key, id: id}, nil
}

func openBackend(ctx context.Context, home, url string) (backend, error) {
	if url == "" {
		return folder(filepath.Join(home, "store")), nil
	}
	u, err := neturl.Parse(url)
	switch {
	case err == nil && u.Scheme == "file" && u.Host == "" && u.Path != "":
		return folder(u.Path), nil
	case err == nil && u.Scheme == "s3" && u.Host != "" && u.User == nil:
		return openBucket(ctx, u)
	default:
		// The value is not repeated, as it may hold a password.
		return nil, errors.New("LOGICTREE_STORE must be s3://BUCKET or file:///FOLDER")
	}
}

// identify returns the store's id, which the first to open it chooses.
func identify(ctx context.Context, blobs backend, key seal.Key) (string, error) {
	soon, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	sealed, err := blobs.read(soon, identityName)
	if errors.Is(err, ErrNotFound) {
		ctx, cancel := context.WithTimeout(ctx, createTimeout)
		defer cancel()
		if err = blobs.create(ctx, identityName, key.Seal([]byte(rand.Text()))); err == nil {
			sealed, err = blobs.read(ctx, identityName)
		}
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return "", errors.New("the store does not answer; check LOGICTREE_STORE")
	}
	if err != nil {
		return "", explain(err)
	}

	id, err := key.Open(sealed)
	if errors.Is(err, seal.ErrMismatch) {
		return "", errors.New("the store was made with another key; set LOGICTREE_KEY to that key, " +
			"which is in the file `key` of the home that made the store unless it was given")
	}
	if err != nil {
		return "", fmt.Errorf("cannot open the store: %w", err)
	}
	return string(id), nil
}
