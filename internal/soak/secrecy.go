package main

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/aws/aws-sdk-go-v2/service/s3"

	"logictree/internal/modelsim"
)

func secrecy(l *lab) error {
	err := l.within(l.ctx, filepath.Join("secrecy", "embedded"), func(l *lab) error {
		l.simulate(modelsim.Options{FailShare: 0.2})
		if err := draftWithFailure(l); err != nil {
			return err
		}
		s := newSearch()
		return l.conclude(s, "the home", s.folder(l.path("home")))
	})
	if err != nil {
		return err
	}
	l.simulate(modelsim.Options{FailShare: 0.2})
	c, err := l.startCluster()
	if err != nil {
		return err
	}
	if err := draftWithFailure(l); err != nil {
		return err
	}
	return l.searchCluster(c)
}

// draftWithFailure runs a batch in which one paper fails, with a reason that names its file.
func draftWithFailure(l *lab) error {
	papers, err := l.writePapers("papers", 0, 2)
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(papers, secret+"-short.md"), []byte("Too little on "+secret+"."), 0o600); err != nil {
		return err
	}
	batch, err := l.draft("batch", l.path("home"), papers, l.path("out"))
	if err != nil {
		return err
	}
	if err := batch.wait(1); err != nil {
		return err
	}
	if drafted(l.path("out")) != 2 {
		return batch.blame("did not draft the sound papers")
	}
	return nil
}

func (l *lab) searchCluster(c *services) error {
	s := newSearch(c.key, bucketPassword)
	var errs []error
	for _, name := range []string{"home", "worker-1", "worker-2", "temporal", "milvus", "bucket", "logs"} {
		errs = append(errs, s.folder(l.path(name)))
	}
	// The server may compress what it stores, so the objects are read as well.
	for pages := s3.NewListObjectsV2Paginator(c.bucket, &s3.ListObjectsV2Input{Bucket: new(bucketName)}); pages.HasMorePages(); {
		page, err := pages.NextPage(l.ctx)
		if err != nil {
			return err
		}
		for _, listed := range page.Contents {
			object, err := c.bucket.GetObject(l.ctx, &s3.GetObjectInput{Bucket: new(bucketName), Key: listed.Key})
			if err != nil {
				return err
			}
			data, err := io.ReadAll(object.Body)
			errs = append(errs, err, object.Body.Close(), s.look(*listed.Key, data))
		}
	}
	return l.conclude(s, "the homes, Temporal, Milvus, the bucket and the logs", errors.Join(errs...))
}

// conclude reports a search, which must find a secret in the drafts to be believed.
func (l *lab) conclude(s *search, where string, err error) error {
	if err != nil {
		return err
	}
	l.report("no secret in %s: %d files, %d MB", where, s.files, s.bytes/1e6)
	if !errors.Is(s.folder(l.path("out")), errReadable) {
		return errors.New("the search finds no secret even in the drafts")
	}
	return nil
}

var errReadable = errors.New("a secret is readable")

// search looks for secrets in files' names and contents, plain or in base64.
type search struct {
	needles      [][]byte
	files, bytes int
}

func newSearch(more ...string) *search {
	s := &search{}
	for _, text := range append(more, secret[1:], apiKey) { // a sentence may capitalise the first letter
		s.needles = append(s.needles, []byte(text))
		// One of these starts on a boundary of base64, wherever the text stands.
		for skip := range 3 {
			rest := []byte(text[skip:])
			s.needles = append(s.needles, base64.StdEncoding.AppendEncode(nil, rest[:len(rest)/3*3]))
		}
	}
	return s
}

func (s *search) look(name string, data []byte) error {
	s.files, s.bytes = s.files+1, s.bytes+len(data)
	for _, needle := range s.needles {
		if bytes.Contains(data, needle) || bytes.Contains([]byte(name), needle) {
			return fmt.Errorf("%w in %s: %s", errReadable, name, needle)
		}
	}
	return nil
}

func (s *search) folder(dir string) error {
	return filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if errors.Is(err, fs.ErrNotExist) && path != dir {
			return nil // a running server has removed it
		}
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		data, err := os.ReadFile(path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return s.look(path, data)
	})
}
