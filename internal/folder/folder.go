// Package folder writes a draft's files into its output folder, which is the
// user's: a file that they have edited is never overwritten.
package folder

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"logictree/internal/private"
)

const (
	// manifestName marks a folder as a draft's.
	manifestName = ".logictree.json"
	// earlier holds the files of the drafts that a folder had before, by their ids.
	earlier = "earlier"
)

// Manifest is our record of what we wrote into a folder.
type Manifest struct {
	// Draft is the id of the draft that the folder holds, and Earlier those of
	// its earlier versions.
	Draft   string            `json:"draft"`
	Earlier []string          `json:"earlier,omitempty"`
	Origin  string            `json:"origin"`
	Files   map[string]Record `json:"files"`
	// Writing is set until all the files are there.
	Writing bool `json:"writing,omitempty"`
}

// Record is one file as we wrote it.
type Record struct {
	Draft string `json:"draft"`
	Hash  string `json:"hash"`
}

// Read returns a folder's manifest. It reports false if the folder is not a draft's.
func Read(dir string) (Manifest, bool) { return readManifest(filepath.Join(dir, manifestName)) }

func readManifest(path string) (Manifest, bool) {
	m := Manifest{Files: map[string]Record{}}
	data, err := os.ReadFile(path)
	return m, err == nil && json.Unmarshal(data, &m) == nil
}

// Edited reports whether the user has changed, or made, a file of the folder.
func (m Manifest) Edited(dir, name string) bool {
	data, err := os.ReadFile(filepath.Join(dir, name))
	return !errors.Is(err, fs.ErrNotExist) && digest(data) != m.Files[name].Hash
}

// Whole reports whether the folder has all the files of a draft, or of a later
// version of it.
func (m Manifest) Whole(dir, id string) bool {
	for name := range m.Files {
		if _, err := os.Stat(filepath.Join(dir, name)); err != nil {
			return false
		}
	}
	return !m.Writing && m.has(id)
}

// has reports whether the folder is that of a draft, or of a later version of it.
func (m Manifest) has(id string) bool { return m.Draft == id || slices.Contains(m.Earlier, id) }

// Replaced reports whether the folder had a draft, and now holds another in its place.
func (m Manifest) Replaced(dir, id string) bool {
	_, err := os.Stat(filepath.Join(dir, earlier, id))
	return m.Draft != id && (err == nil || m.has(id))
}

// Own returns the name under which a draft's file was written. That is one such as
// tree-2.md where the user had edited another draft's tree.md.
func (m Manifest) Own(name, id string) (string, bool) {
	ext := filepath.Ext(name)
	for _, other := range slices.Sorted(maps.Keys(m.Files)) {
		if beside, _ := filepath.Match(strings.TrimSuffix(name, ext)+"-*"+ext, other); (beside || other == name) && m.Files[other].Draft == id {
			return other, true
		}
	}
	return "", false
}

func (m Manifest) save(dir string) error { return m.saveAs(filepath.Join(dir, manifestName)) }

func (m Manifest) saveAs(path string) error {
	data, err := json.MarshalIndent(m, "", "  ")
	if err != nil {
		return err
	}
	return private.WriteFile(path, data)
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:16])
}
