package ollama

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/ollama/ollama/types/model"
)

type kind int

const (
	registry kind = iota
	ggufFile
	folder
	repository
)

// source is where a model comes from.
type source struct {
	kind  kind
	given string // as the user wrote it
	name  string // as Ollama knows it
}

var (
	pathLike       = regexp.MustCompile(`^[/~]|^\.\.?(/|$)|/$|(?i)\.gguf$`)
	repositoryName = regexp.MustCompile(`^\w[\w.-]*/\w[\w.-]*$`)
)

// resolve tells a model's kind from its name. OWNER/NAME is Hugging Face's, and
// OWNER/NAME:TAG is Ollama's.
func resolve(given string) (source, error) {
	info, err := os.Stat(given)
	_, noConfig := os.Stat(filepath.Join(given, "config.json"))
	switch {
	case noConfig == nil:
		return local(folder, given)
	case pathLike.MatchString(given) && err != nil:
		return source{}, fmt.Errorf("cannot read the model (%w); check its path", err)
	case pathLike.MatchString(given) && info.IsDir():
		return source{}, fmt.Errorf("the model folder %s has no config.json; name a folder of safetensors or a .gguf file", given)
	case pathLike.MatchString(given):
		return local(ggufFile, given)
	case repositoryName.MatchString(given):
		return source{repository, given, importedName(given, given)}, nil
	case model.ParseName(given).IsValid():
		return source{registry, given, model.ParseName(given).DisplayShortest()}, nil
	}
	return source{}, fmt.Errorf("%q is not a model's name; give a name from Ollama's library, a .gguf file, or a Hugging Face repository or folder", given)
}

// local names a model by its files' sizes and times, so that a changed model is
// imported again and an unchanged one is not even read.
func local(k kind, given string) (source, error) {
	path, err := filepath.Abs(given)
	if err != nil {
		return source{}, err
	}
	files := []string{path}
	entries, _ := os.ReadDir(path) // a file has none
	for _, entry := range entries {
		files = append(files, filepath.Join(path, entry.Name()))
	}
	var identity strings.Builder
	for _, file := range files {
		if info, err := os.Stat(file); err == nil && !info.IsDir() {
			fmt.Fprintln(&identity, file, info.Size(), info.ModTime().UnixNano())
		}
	}
	return source{k, given, importedName(path, identity.String())}, nil
}

var unfitForName = regexp.MustCompile(`[^a-z0-9.]+`)

func importedName(path, identity string) string {
	base := unfitForName.ReplaceAllString(strings.ToLower(filepath.Base(path)), "-")
	sum := sha256.Sum256([]byte(identity))
	return fmt.Sprintf("imported-%.50s:%x", base, sum[:6])
}

// explain turns a failure to get the model into advice.
func (src source) explain(err error) error {
	advice := "check the name and the network"
	switch {
	case src.kind == ggufFile || src.kind == folder:
		advice = "check its files"
	case src.given == DefaultEmbeddingModel:
		advice = "check the network, or name another with --embedding-model"
	}
	if src.given != SmallModel && src.given != DefaultEmbeddingModel {
		advice += ", or try --model " + SmallModel
	}
	return fmt.Errorf("cannot get the model %s: %w; %s", src.given, err, advice)
}
