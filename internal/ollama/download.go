package ollama

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// The files that conversion reads: weights, settings, the tokenizer and pooling.
var neededFile = regexp.MustCompile(`^(model[\w.-]*\.safetensors|\w[\w.-]*\.json|tokenizer\.model|\d+_Pooling/config\.json)$`)

var commitID = regexp.MustCompile(`^[0-9a-f]+$`)

// download fetches a Hugging Face repository into a folder under root, and
// returns that folder. It goes on from what an earlier call left there.
func download(ctx context.Context, repo, root string, progress io.Writer) (string, error) {
	commit, files, err := listRepository(ctx, repo)
	if err != nil {
		return "", err
	}
	dir := filepath.Join(root, commit)
	for _, file := range files {
		bar := io.Discard
		if isWeights(file) {
			bar = progress
		}
		if err := fetch(ctx, repo+"/resolve/"+commit+"/"+file, filepath.Join(dir, file), bar, "Downloading "+repo); err != nil {
			return "", err
		}
	}
	return dir, nil
}

func isWeights(file string) bool { return strings.HasSuffix(file, ".safetensors") }

func listRepository(ctx context.Context, repo string) (commit string, files []string, err error) {
	response, err := hubGet(ctx, "api/models/"+repo+"/revision/main", 0)
	if err != nil {
		return "", nil, err
	}
	defer response.Body.Close()
	var info struct {
		SHA      string
		Siblings []struct{ Rfilename string }
	}
	if json.NewDecoder(response.Body).Decode(&info) != nil || !commitID.MatchString(info.SHA) {
		return "", nil, errors.New("the hub's list of its files is unreadable")
	}
	for _, file := range info.Siblings {
		if neededFile.MatchString(file.Rfilename) {
			files = append(files, file.Rfilename)
		}
	}
	if !slices.ContainsFunc(files, isWeights) {
		return "", nil, fmt.Errorf("it has no safetensors (if it has GGUF files, name it hf.co/%s)", repo)
	}
	return info.SHA, files, nil
}

// fetch downloads one file. It goes on after a break for as long as bytes arrive.
func fetch(ctx context.Context, remote, path string, progress io.Writer, label string) error {
	if _, err := os.Stat(path); err == nil {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	part, err := os.OpenFile(path+".part", os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer part.Close()
	for furthest := int64(0); ; {
		reached, err := resume(ctx, remote, part, progress, label)
		if err == nil {
			return os.Rename(part.Name(), path)
		}
		if reached <= furthest || ctx.Err() != nil {
			return err
		}
		furthest = reached
	}
}

func resume(ctx context.Context, remote string, part *os.File, progress io.Writer, label string) (reached int64, err error) {
	size, err := part.Seek(0, io.SeekEnd)
	if err != nil {
		return 0, err
	}
	// The last byte is asked for again, since an empty range is an error.
	from := max(size-1, 0)
	response, err := hubGet(ctx, remote, from)
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusPartialContent {
		from = 0
	}
	if err := part.Truncate(from); err != nil {
		return 0, err
	}
	bar := newMeter(progress, label, from+response.ContentLength)
	defer bar.end()
	bar.set(from)
	n, err := io.Copy(io.MultiWriter(part, bar), response.Body)
	return from + n, err
}

// hubGet honours the variables of Hugging Face's own clients for a mirror and a token.
func hubGet(ctx context.Context, path string, from int64) (*http.Response, error) {
	hub := strings.TrimSuffix(cmp.Or(os.Getenv("HF_ENDPOINT"), "https://huggingface.co"), "/")
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, hub+"/"+path, nil)
	if err != nil {
		return nil, err
	}
	if token := os.Getenv("HF_TOKEN"); token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	if from > 0 {
		request.Header.Set("Range", fmt.Sprintf("bytes=%d-", from))
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, fmt.Errorf("%s cannot be reached (%w)", request.URL.Host, errors.Unwrap(err))
	}
	if response.StatusCode < 300 {
		return response, nil
	}
	_ = response.Body.Close()
	if response.StatusCode == http.StatusUnauthorized || response.StatusCode == http.StatusForbidden {
		return nil, fmt.Errorf("%s has no such repository, or wants HF_TOKEN for it", request.URL.Host)
	}
	return nil, fmt.Errorf("%s answered %s", request.URL.Host, response.Status)
}
