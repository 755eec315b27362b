package ollama

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/ollama/ollama/api"
	"github.com/ollama/ollama/types/model"
)

// ensure installs a model unless the cache has it, and returns its description.
func (s *Server) ensure(ctx context.Context, src source) (*api.ShowResponse, error) {
	show := func() (*api.ShowResponse, error) { return s.api.Show(ctx, &api.ShowRequest{Model: src.name}) }
	if shown, err := show(); err == nil {
		return shown, nil
	}

	lock := flock.New(filepath.Join(s.cache, "install.lock"))
	defer lock.Close()
	if locked, _ := lock.TryLock(); !locked {
		fmt.Fprintln(s.progress, "Waiting for another logictree to fetch a model")
		if _, err := lock.TryLockContext(ctx, 200*time.Millisecond); err != nil {
			return nil, err
		}
	}
	if shown, err := show(); err == nil {
		return shown, nil
	}
	if err := s.install(ctx, src); err != nil {
		return nil, err
	}
	return show()
}

func (s *Server) install(ctx context.Context, src source) error {
	switch src.kind {
	case registry:
		return s.pull(ctx, src)
	case ggufFile:
		return s.create(ctx, src, src.given)
	case folder:
		return s.convert(ctx, src, src.given)
	}
	// The download stays until it is installed, so an interrupted start goes on from it.
	downloads := filepath.Join(s.cache, "downloads", src.given)
	dir, err := download(ctx, src.given, downloads, s.progress)
	if err != nil {
		return err
	}
	if err := s.convert(ctx, src, dir); err != nil {
		return err
	}
	return os.RemoveAll(downloads)
}

func (s *Server) pull(ctx context.Context, src source) error {
	var bar *meter
	defer func() { bar.end() }()
	request := &api.PullRequest{Model: src.given, Insecure: strings.HasPrefix(src.given, "http://")}
	return s.api.Pull(ctx, request, func(p api.ProgressResponse) error {
		// The weights are the largest layer, and the others are not worth a bar.
		if p.Total > 0 && (bar == nil || p.Total > bar.total) {
			bar.end()
			bar = newMeter(s.progress, "Downloading "+src.given, p.Total)
		}
		if bar != nil && p.Total == bar.total {
			bar.set(p.Completed)
		}
		return nil
	})
}

func (s *Server) convert(ctx context.Context, src source, dir string) error {
	fmt.Fprintln(s.progress, "Converting", src.given)
	// The lock makes one name enough, and what a killed process left is overwritten.
	path := filepath.Join(s.cache, "converting.gguf")
	defer os.Remove(path)
	if err := writeGGUF(ctx, dir, path); err != nil {
		return err
	}
	return s.create(ctx, src, path)
}

// create hands a GGUF file to Ollama, which keeps its own copy.
func (s *Server) create(ctx context.Context, src source, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	format, err := chatFormatOf(file)
	if err != nil {
		return err
	}
	fmt.Fprintln(s.progress, "Installing", src.given)
	hash := sha256.New()
	size, err := io.Copy(hash, io.NewSectionReader(file, 0, 1<<62))
	if err != nil {
		return err
	}
	digest := fmt.Sprintf("sha256:%x", hash.Sum(nil))
	// Ollama hangs up on the upload of a blob that it has, so that error counts
	// only if the model cannot be made.
	uploadErr := s.api.CreateBlob(ctx, digest, io.NewSectionReader(file, 0, size))
	request := &api.CreateRequest{Model: src.name, Files: map[string]string{"model.gguf": digest}, Template: format.template}
	if format.end != "" {
		request.Parameters = map[string]any{"stop": []string{format.end}}
	}
	if err := s.api.Create(ctx, request, ignoreProgress); err != nil {
		return cmp.Or(uploadErr, err)
	}
	return s.requireTemplate(ctx, src)
}

func ignoreProgress(api.ProgressResponse) error { return nil }

// requireTemplate removes a chat model that Ollama would run without a chat
// template. It would never see a system message, and would answer all the same.
func (s *Server) requireTemplate(ctx context.Context, src source) error {
	shown, err := s.api.Show(ctx, &api.ShowRequest{Model: src.name})
	if err != nil || embeds(shown) || shown.Template != "{{ .Prompt }}" || strings.Contains(shown.Modelfile, "\nRENDERER ") {
		return err
	}
	if err := s.api.Delete(ctx, &api.DeleteRequest{Model: src.name}); err != nil {
		return err
	}
	return errors.New("it has no chat template that Ollama can use, as an instruction-tuned model from Ollama's library would")
}

func embeds(shown *api.ShowResponse) bool {
	return slices.Contains(shown.Capabilities, model.CapabilityEmbedding)
}
