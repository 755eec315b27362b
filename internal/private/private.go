// Package private writes files that only their owner can read.
package private

import (
	"os"
	"path/filepath"

	"github.com/google/renameio/v2"
)

// WriteFile writes a file whole or not at all, and makes its folders.
func WriteFile(path string, data []byte) error {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	// What a crash leaves is beside the file, and is erased with its folder.
	return renameio.WriteFile(path, data, 0o600, renameio.WithTempDir(dir))
}
