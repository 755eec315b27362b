// Package folder writes a draft's files into its output folder, which is the
// user's: a file that they have edited is never overwritten.
package folder

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/renameio/v2"
)

const (
	// manifestName marks a folder as a draft's.
	manifestName = ".logictree.json"
	// keptName records the files that Keep wrote, which are no part of a draft.
	keptName = ".logictree-kept.json"
)

// Target says where a draft goes.
type Target struct {
	// Out holds the draft's folder, and Name is the name that it would like.
	Out  string `json:"out"`
	Name string `json:"name"`
	// Origin tells apart two papers with one file name.
	Origin string `json:"origin"`
}

// TargetFor returns the target of a paper's draft.
func TargetFor(out, paper string) (Target, error) {
	out, err := filepath.Abs(out)
	if err != nil {
		return Target{}, err
	}
	path, err := filepath.Abs(paper)
	name := strings.Trim(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), ". ")
	if name == "" {
		name = "draft"
	}
	return Target{Out: out, Name: name, Origin: digest([]byte(path))}, err
}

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

// Place returns the name under Out of the folder for a draft: the one that its
// paper already has, or else the first that is free. taken holds, in lower case,
// names that are spoken for.
func (t Target) Place(id string, taken map[string]bool) string {
	for n := 1; ; n++ {
		name := t.Name
		if n > 1 {
			name = fmt.Sprintf("%s-%d", t.Name, n)
		}
		if taken[strings.ToLower(name)] {
			continue
		}
		dir := filepath.Join(t.Out, name)
		m, ours := Read(dir)
		if ours && (m.Origin == t.Origin || m.Draft == id) {
			return name
		}
		// A folder that cannot be read is not passed over: writing will say why.
		entries, err := os.ReadDir(dir)
		if _, missing := os.Lstat(dir); missing != nil || err == nil && len(entries) == 0 {
			return name
		}
	}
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
	return !m.Writing && (m.Draft == id || slices.Contains(m.Earlier, id))
}

func (m Manifest) save(dir string) error { return m.saveAs(filepath.Join(dir, manifestName)) }

func (m Manifest) saveAs(path string) error {
	data, err := json.MarshalIndent(m, "", "  ")
	if err != nil {
		return err
	}
	return writeFile(path, data)
}

// writeFile writes a private file whole, or not at all.
func writeFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return renameio.WriteFile(path, data, 0o600, renameio.WithTempDir(filepath.Dir(path)))
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:16])
}

// Keep writes one file of our own under dir, and returns its path. If the user
// has edited the one that we wrote before, the new one goes beside it.
func Keep(dir, name string, data []byte) (string, error) {
	record := filepath.Join(dir, keptName)
	m, _ := readManifest(record)
	if !m.writable(dir, name, data) {
		name = beside(name, func(other string) bool { return m.writable(dir, other, data) })
	}
	path := filepath.Join(dir, name)
	if err := writeFile(path, data); err != nil {
		return path, err
	}
	m.Files[name] = Record{Hash: digest(data)}
	return path, m.saveAs(record)
}
