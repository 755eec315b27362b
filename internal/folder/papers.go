package folder

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// with ends the name of a folder of further sources.
const with = ".with"

// otherDocuments are the kinds of file that may hold a paper, and that we cannot read.
var otherDocuments = []string{".doc", ".docm", ".odt", ".rtf", ".pages", ".epub", ".ps", ".zip", ".gz", ".tgz"}

// Papers returns the papers that paths name, each as its own path followed by
// those of its further sources. A folder is searched with its subfolders for the
// files that are supported, passing over hidden files and our own output.
//
// missed is what the user may have meant as a source, and is not taken: a document
// of another kind, a link to a folder, or a NAME.with beside no paper NAME.
func Papers(paths []string, supported func(name string) bool) (papers [][]string, missed []string, err error) {
	var found []string
	for _, path := range paths {
		switch _, err := os.Stat(path); {
		case errors.Is(err, fs.ErrNotExist):
			return nil, nil, fmt.Errorf("%s: no such file or folder; check its name", path)
		case !isDir(path):
			found = append(found, path)
		case strings.HasSuffix(filepath.Clean(path), with):
			missed = append(missed, filepath.Clean(path)) // as from papers/*
		default:
			entries, err := search(path)
			if err != nil {
				return nil, nil, err
			}
			for _, entry := range entries {
				switch {
				case isDir(entry) || slices.Contains(otherDocuments, strings.ToLower(filepath.Ext(entry))):
					missed = append(missed, entry)
				case supported(entry):
					found = append(found, entry)
				}
			}
		}
	}
	taken := map[string]bool{}
	for _, paper := range found {
		if taken[absolute(paper)] {
			continue
		}
		taken[absolute(paper)] = true
		sources := []string{paper}
		// A further source that cannot be read fails the paper, and is not passed over.
		for _, dir := range slices.Compact([]string{strings.TrimSuffix(paper, filepath.Ext(paper)) + with, paper + with}) {
			if isDir(dir) {
				further, err := search(dir)
				if err != nil {
					return nil, nil, err
				}
				sources, taken[absolute(dir)] = append(sources, further...), true
			}
		}
		papers = append(papers, sources)
	}
	if len(papers) == 0 {
		return nil, nil, fmt.Errorf("no paper in %s; a paper is a .pdf, .docx, .xml, .tex, .md, .txt or .json file", strings.Join(paths, " or "))
	}
	return papers, slices.DeleteFunc(missed, func(path string) bool { return taken[absolute(path)] }), nil
}

// search returns the files under root, and the NAME.with folders, which it does not enter.
func search(root string) ([]string, error) {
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
		further := strings.HasSuffix(name, with)
		if !hidden && (further || !entry.IsDir()) {
			found = append(found, path)
		}
		if _, ours := Read(path); entry.IsDir() && (ours || hidden || further) {
			return filepath.SkipDir
		}
		return nil
	})
	return found, err
}

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		return whole
	}
	return path
}
