package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/gofrs/flock"

	"logictree/internal/private"
)

// folder keeps each blob in a file under the folder that it names. It stands in
// for gocloud's fileblob, whose files are neither private nor synced.
type folder string

func (f folder) path(name string) string {
	return filepath.Join(string(f), filepath.FromSlash(name))
}

func (f folder) read(_ context.Context, name string) ([]byte, error) {
	data, err := os.ReadFile(f.path(name))
	if absent(err) {
		return nil, ErrNotFound
	}
	return data, err
}

func (f folder) write(_ context.Context, name string, data []byte) error {
	return private.WriteFile(f.path(name), data)
}

func (f folder) create(ctx context.Context, name string, data []byte) error {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return err
	}
	lock := flock.New(f.path(".lock"))
	if err := lock.Lock(); err != nil {
		return err
	}
	defer lock.Close()

	if found, err := f.has(ctx, name); found || err != nil {
		return err
	}
	return f.write(ctx, name, data)
}

func (f folder) has(_ context.Context, name string) (bool, error) {
	info, err := os.Stat(f.path(name))
	if absent(err) {
		return false, nil
	}
	return err == nil && !info.IsDir(), err
}

func (f folder) list(_ context.Context, name string) ([]string, error) {
	entries, err := os.ReadDir(f.path(name))
	if absent(err) {
		return nil, nil
	}
	var names []string
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") {
			names = append(names, entry.Name())
		}
	}
	return names, err
}

func (f folder) erase(_ context.Context, name string) error {
	if err := os.RemoveAll(f.path(name)); !absent(err) {
		return err
	}
	return nil
}

func (folder) Close() error { return nil }

// absent reports whether err means that a path does not hold what was sought.
func absent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.EISDIR) || errors.Is(err, syscall.ENOTDIR)
}
