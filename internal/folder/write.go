package folder

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"logictree/internal/private"
)

// Delivery is a draft's files.
type Delivery struct {
	ID      string
	Earlier []string
	// Files are by their paths in the folder.
	Files map[string][]byte
	// Beside, if set, gives what is to go beside a file that the user edited,
	// and that we wrote for the draft with the id base.
	Beside func(name, base string) ([]byte, error)
}

// Receipt says what became of a delivery.
type Receipt struct {
	Dir string
	// Superseded is set where the folder holds a later version, and was left alone.
	Superseded bool
	// Beside gives, for each edited file, the name of the new one beside it.
	Beside map[string]string
}

// Write puts a draft's files into its folder. The files of another draft of the
// same paper move to earlier/ID.
func (t Target) Write(d Delivery) (Receipt, error) {
	if err := os.MkdirAll(t.Out, 0o700); err != nil {
		return Receipt{}, err
	}
	// Two commands must not both take a free name.
	lock := flock.New(t.Out, flock.SetFlag(os.O_RDONLY))
	if err := lock.Lock(); err != nil {
		return Receipt{}, err
	}
	defer lock.Close()

	r := Receipt{Dir: t.Dir(d.ID), Beside: map[string]string{}}
	m, _ := Read(r.Dir)
	if r.Superseded = slices.Contains(m.Earlier, d.ID); r.Superseded {
		return r, nil
	}
	if err := cmp.Or(m.archive(r.Dir, d.ID), archiveKept(r.Dir, d.ID)); err != nil {
		return r, err
	}
	m.Draft, m.Earlier, m.Origin = d.ID, d.Earlier, t.Origin
	pending := map[string][]byte{}
	for _, name := range slices.Sorted(maps.Keys(d.Files)) {
		data, was := d.Files[name], m.Files[name]
		if !m.writable(r.Dir, name, data) {
			if was.Hash == digest(data) {
				// The user's copy already started from this.
				m.Files[name] = Record{Draft: d.ID, Hash: was.Hash}
				continue
			}
			if d.Beside != nil && was.Draft != "" {
				var err error
				if data, err = d.Beside(name, was.Draft); err != nil {
					return r, err
				}
			}
			r.Beside[name] = firstFree(name, func(other string) bool {
				return other != name && (m.Files[other].Hash == digest(data) || m.writable(r.Dir, other, data))
			})
			name = r.Beside[name]
		}
		if m.Files[name].Hash != digest(data) || !m.Edited(r.Dir, name) && !holds(r.Dir, name, data) {
			pending[name] = data
		} else {
			m.Files[name] = Record{Draft: d.ID, Hash: digest(data)}
		}
	}
	// The folder is claimed first, and a file is recorded only once it is whole.
	m.Writing = true
	if err := m.save(r.Dir); err != nil {
		return r, err
	}
	for name, data := range pending {
		if err := private.WriteFile(filepath.Join(r.Dir, name), data); err != nil {
			return r, err
		}
		m.Files[name] = Record{Draft: d.ID, Hash: digest(data)}
	}
	m.Writing = false
	return r, m.save(r.Dir)
}

// writable reports whether data can take a name with none of the user's work lost.
func (m Manifest) writable(dir, name string, data []byte) bool {
	return !m.Edited(dir, name) || holds(dir, name, data)
}

// firstFree returns the first of draft.docx, draft-2.docx and so on that will do.
func firstFree(name string, willDo func(other string) bool) string {
	other, ext := name, filepath.Ext(name)
	for n := 2; !willDo(other); n++ {
		other = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, ext), n, ext)
	}
	return other
}

// archive moves the unedited files of any draft but id out of the way.
func (m Manifest) archive(dir, id string) error {
	for name, record := range m.Files {
		if record.Draft == id || m.Edited(dir, name) || !filepath.IsLocal(name) || !filepath.IsLocal(record.Draft) {
			continue
		}
		to := filepath.Join(dir, earlier, record.Draft, name)
		if err := os.MkdirAll(filepath.Dir(to), 0o700); err != nil {
			return err
		}
		// A copy that was archived before may have been edited since.
		if _, err := os.Lstat(to); err == nil {
			if err := os.Remove(filepath.Join(dir, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return err
			}
		} else if err := os.Rename(filepath.Join(dir, name), to); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		delete(m.Files, name)
	}
	return nil
}

func holds(dir, name string, data []byte) bool {
	there, err := os.ReadFile(filepath.Join(dir, name))
	return err == nil && bytes.Equal(there, data)
}
