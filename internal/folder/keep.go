package folder

import (
	"path/filepath"

	"logictree/internal/private"
)

// keptName records the files that Keep wrote, which are no part of a delivery.
const keptName = ".logictree-kept.json"

// Keep writes one file of our own under dir, and returns its path. If the user
// has edited the one that we wrote before, the new one goes beside it. In a
// draft's folder it belongs to that draft, and is archived with it.
func Keep(dir, name string, data []byte) (string, error) {
	record := filepath.Join(dir, keptName)
	m, _ := readManifest(record)
	name = firstFree(name, func(other string) bool { return m.writable(dir, other, data) })
	path := filepath.Join(dir, name)
	if err := private.WriteFile(path, data); err != nil {
		return path, err
	}
	holder, _ := Read(dir)
	m.Files[name] = Record{Draft: holder.Draft, Hash: digest(data)}
	return path, m.saveAs(record)
}

// archiveKept is archive for what Keep wrote, so that the filing copy of an
// earlier version is not taken for this one's.
func archiveKept(dir, id string) error {
	record := filepath.Join(dir, keptName)
	m, ok := readManifest(record)
	if !ok {
		return nil
	}
	if err := m.archive(dir, id); err != nil {
		return err
	}
	return m.saveAs(record)
}
