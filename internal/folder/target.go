package folder

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/sys/unix"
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
		if ours && (m.Origin == t.Origin || m.has(id)) {
			return name
		}
		// A folder that cannot be read is not passed over: writing will say why.
		entries, err := os.ReadDir(dir)
		if _, missing := os.Lstat(dir); missing != nil || err == nil && len(entries) == 0 {
			return name
		}
	}
}

// Dir returns the path of a draft's folder.
func (t Target) Dir(id string) string { return filepath.Join(t.Out, t.Place(id, nil)) }

// CheckOut refuses an --out that drafts cannot be written to, before hours are
// spent on them. It makes nothing.
func CheckOut(out string) error {
	dir := filepath.Clean(out)
	info, err := os.Stat(dir)
	for err != nil && dir != filepath.Dir(dir) {
		dir = filepath.Dir(dir)
		info, err = os.Stat(dir)
	}
	if err == nil && !info.IsDir() {
		return fmt.Errorf("--out must be a folder, and %s is a file", dir)
	}
	if err := unix.Access(dir, unix.W_OK|unix.X_OK); err != nil {
		return fmt.Errorf("cannot write in %s (%w); name another folder with --out", dir, err)
	}
	return nil
}
