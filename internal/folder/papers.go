package folder

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// with ends the name of a folder of further sources.
const with = ".with"

// Papers returns the papers that paths name, each as its own path followed by
// those of its further sources. A folder is searched with its subfolders for the
// files that are supported, passing over hidden files and our own output.
func Papers(paths []string, supported func(name string) bool) ([][]string, error) {
	var papers [][]string
	seen := map[string]bool{}
	for _, path := range paths {
		found := []string{path}
		if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
			return nil, fmt.Errorf("%s: no such file or folder; check its name", path)
		} else if err == nil && info.IsDir() {
			if found, err = search(path, supported); err != nil {
				return nil, err
			}
		}
		for _, paper := range found {
			whole, err := filepath.Abs(paper)
			if err != nil || seen[whole] {
				continue
			}
			seen[whole] = true
			further, err := furtherSources(paper)
			if err != nil {
				return nil, err
			}
			papers = append(papers, append([]string{paper}, further...))
		}
	}
	if len(papers) == 0 {
		return nil, fmt.Errorf("no paper in %s; a paper is a .pdf, .docx, .xml, .tex, .md, .txt or .json file", strings.Join(paths, " or "))
	}
	return papers, nil
}

// furtherSources returns every file in a paper's NAME.with, where NAME may have
// the paper's extension or not. One that cannot be read fails the paper, and is
// not passed over.
func furtherSources(paper string) ([]string, error) {
	var found []string
	for _, dir := range []string{strings.TrimSuffix(paper, filepath.Ext(paper)) + with, paper + with} {
		if info, err := os.Stat(dir); err == nil && info.IsDir() {
			files, err := search(dir, func(string) bool { return true })
			if err != nil {
				return nil, err
			}
			found = append(found, files...)
		}
	}
	return found, nil
}

func search(root string, wanted func(name string) bool) ([]string, error) {
	if _, ours := Read(root); ours {
		return nil, fmt.Errorf("%s holds a draft, not papers; name the paper, or use `logictree revise`", root)
	}
	var found []string
	// The slash makes the walk follow a root that is a link.
	top := root + string(filepath.Separator)
	err := filepath.WalkDir(top, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == top {
			return err
		}
		name := entry.Name()
		// Word keeps a lock file "~$name", and Windows and macOS have litter of their own.
		hidden := strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || name == "__MACOSX" || name == "Thumbs.db" || name == "desktop.ini"
		if !entry.IsDir() {
			if !hidden && wanted(name) {
				found = append(found, path)
			}
			return nil
		}
		if _, ours := Read(path); ours || hidden || strings.HasSuffix(name, with) {
			return filepath.SkipDir
		}
		return nil
	})
	return found, err
}
