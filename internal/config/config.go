// Package config holds the settings that say where logictree's parts are. They
// come from flags, then the environment, then the home's settings file.
package config

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/spf13/pflag"

	"logictree/internal/reading/decode"
)

// File is the name of the settings file in the home.
const File = "settings.toml"

// minContext is the least in which a chunk, its instructions and an answer fit.
const minContext = 2048

// Config is all settings. None of them but the models' names changes a draft.
type Config struct {
	Home, Key, Store            string
	Temporal, TemporalUI, Queue string
	Milvus, MilvusToken         string

	BaseURL, APIKey, Model                            string
	EmbeddingBaseURL, EmbeddingAPIKey, EmbeddingModel string

	Context, Parallel, Threads, Window int
	RequestsPerMinute, TokensPerMinute int
	// InputPrice and OutputPrice are for a million tokens.
	InputPrice, OutputPrice float64

	// inherited is set where BaseURL came from a variable that other programs set too.
	inherited bool
}

// variables gives the environment variables that are not LOGICTREE_ and the
// setting's name.
var variables = map[string]string{
	"base-url": "OPENAI_BASE_URL", "api-key": "OPENAI_API_KEY",
	"temporal-address": "TEMPORAL_ADDRESS", "milvus-address": "MILVUS_ADDRESS", "milvus-token": "MILVUS_TOKEN",
}

// ModelFlags adds the settings of the commands that put a model to work.
func (c *Config) ModelFlags(f *pflag.FlagSet) {
	f.StringVar(&c.Model, "model", "", "the model that writes: a `name` at --base-url; else an Ollama name, a .gguf file or a Hugging Face repository")
	f.StringVar(&c.BaseURL, "base-url", "", "the `URL` of an OpenAI-compatible server (default: a private Ollama on this machine)")
	f.StringVar(&c.EmbeddingModel, "embedding-model", "", "the `name` of the model that embeds (default: a small one on this machine)")
	f.StringVar(&c.EmbeddingBaseURL, "embedding-base-url", "", "the `URL` of the server that embeds (default: --base-url)")
	f.IntVar(&c.Context, "context", 0, "the model's context in `tokens` (default: as its server says, or 8192)")
	f.IntVar(&c.Parallel, "parallel", 0, "model `calls` in flight (default: 32, or 4 on this machine)")
	f.IntVar(&c.Threads, "threads", 0, "the `cores` that a model on this machine uses; leave one to any other heavy work (default: all)")
	f.IntVar(&c.RequestsPerMinute, "requests-per-minute", 0, "most model `calls` a minute")
	f.IntVar(&c.TokensPerMinute, "tokens-per-minute", 0, "most `tokens` a minute")
	f.IntVar(&c.Window, "window", 0, "most `drafts` that a batch has in hand (default: half of --parallel, from 2 to 32)")
	f.StringVar(&c.Queue, "queue", "", "the `name` of the task queue in a cluster (default: from the models' names)")
}

// settings returns every setting, each at its zero value. Those that ModelFlags
// lacks have no flag: some are secrets, which a command line would show.
func (c *Config) settings() *pflag.FlagSet {
	f := pflag.NewFlagSet("", pflag.ContinueOnError)
	c.ModelFlags(f)
	for name, value := range map[string]*string{
		"key": &c.Key, "store": &c.Store, "api-key": &c.APIKey, "embedding-api-key": &c.EmbeddingAPIKey,
		"temporal-address": &c.Temporal, "temporal-ui": &c.TemporalUI, "milvus-address": &c.Milvus, "milvus-token": &c.MilvusToken,
	} {
		f.StringVar(value, name, "", "")
	}
	f.Float64Var(&c.InputPrice, "input-price", 0, "")
	f.Float64Var(&c.OutputPrice, "output-price", 0, "")
	return f
}

// Load returns the settings, given a command's parsed flags. It reports all
// faults at once.
func Load(flags *pflag.FlagSet) (*Config, error) {
	c := &Config{}
	var err error
	if c.Home, err = home(); err != nil {
		return nil, err
	}
	path := filepath.Join(c.Home, File)
	file, err := readFile(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	var faults []string
	settings := c.settings()
	for _, name := range slices.Sorted(maps.Keys(file)) {
		if settings.Lookup(name) == nil {
			faults = append(faults, fmt.Sprintf("%s has no setting %q", path, name))
		}
	}
	settings.VisitAll(func(setting *pflag.Flag) {
		name := setting.Name
		variable := cmp.Or(variables[name], "LOGICTREE_"+strings.ToUpper(strings.ReplaceAll(name, "-", "_")))
		value, from := file[name], name+" in "+path
		if flags.Changed(name) {
			value = flags.Lookup(name).Value.String()
		} else if given := strings.TrimSpace(os.Getenv(variable)); given != "" {
			c.inherited = c.inherited || name == "base-url" && given != value
			value, from = given, variable
		}
		if value != "" && setting.Value.Set(value) != nil {
			faults = append(faults, fmt.Sprintf("%s must be a number, not %q", from, value))
		}
	})
	if faults = append(faults, c.faults()...); len(faults) > 0 {
		return nil, errors.New(strings.Join(faults, "; "))
	}
	return c, nil
}

func home() (string, error) {
	if dir := os.Getenv("LOGICTREE_HOME"); dir != "" {
		return filepath.Abs(dir)
	}
	dir, err := os.UserHomeDir()
	if err != nil {
		return "", errors.New("there is no home folder; set LOGICTREE_HOME")
	}
	return filepath.Join(dir, ".logictree"), nil
}

// readFile returns the file's settings by their flags' names, as a user would type them.
func readFile(path string) (map[string]string, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	text, err := decode.Text(data)
	if err != nil {
		return nil, err
	}
	var values map[string]any // strings and numbers
	err = toml.Unmarshal([]byte(text), &values)
	if malformed, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := malformed.Position()
		return nil, fmt.Errorf(`line %d is not of the form name = "value"`, line)
	}
	file := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		switch values[name].(type) {
		case []any, map[string]any:
			return nil, fmt.Errorf("%s must be one text or number, not a list or a [section]", name)
		}
		file[strings.ReplaceAll(name, "_", "-")] = fmt.Sprint(values[name])
	}
	return file, err
}

func (c *Config) faults() []string {
	var faults []string
	for _, address := range []string{c.BaseURL, c.EmbeddingBaseURL} {
		if u, err := url.Parse(address); address != "" && (err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https") {
			faults = append(faults, "a model server's address must be a URL such as http://127.0.0.1:8000/v1")
		}
	}
	if min(c.Parallel, c.Threads, c.Window, c.RequestsPerMinute, c.TokensPerMinute) < 0 || min(c.InputPrice, c.OutputPrice) < 0 {
		faults = append(faults, "--parallel, --threads, --window, the rates and the prices cannot be negative")
	}
	if c.Context != 0 && c.Context < minContext {
		faults = append(faults, fmt.Sprintf("--context must be at least %d tokens", minContext))
	}
	if c.EmbeddingBaseURL != "" && c.EmbeddingModel == "" {
		faults = append(faults, "--embedding-base-url needs --embedding-model")
	}
	return faults
}

// Cluster reports whether Temporal is an outside server, with workers of its own.
func (c *Config) Cluster() bool { return c.Temporal != "" }
