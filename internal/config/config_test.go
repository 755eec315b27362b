package config

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

// load returns the settings of a new home with that file, and only those
// variables and flags.
func load(t *testing.T, file string, env map[string]string, args ...string) (*Config, error) {
	t.Helper()
	for _, variable := range os.Environ() {
		name, _, _ := strings.Cut(variable, "=")
		if prefix, _, _ := strings.Cut(name, "_"); prefix == "LOGICTREE" || prefix == "OPENAI" || prefix == "TEMPORAL" || prefix == "MILVUS" {
			t.Setenv(name, "")
		}
	}
	home := t.TempDir()
	t.Setenv("LOGICTREE_HOME", home)
	for name, value := range env {
		t.Setenv(name, value)
	}
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	new(Config).ModelFlags(flags)
	if err := os.WriteFile(filepath.Join(home, File), []byte(file), 0o600); err != nil || flags.Parse(args) != nil {
		t.Fatal(err, args)
	}
	return Load(flags)
}

func TestFlagsThenEnvironmentThenFile(t *testing.T) {
	c, err := load(t, "model = 'file'\nqueue = 'file'\nembedding_model = 'file'\ninput-price = 0.5",
		map[string]string{"LOGICTREE_MODEL": "env", "LOGICTREE_QUEUE": " env\r"}, "--model", "flag")
	if err != nil || c.Model != "flag" || c.Queue != "env" || c.EmbeddingModel != "file" || c.InputPrice != 0.5 {
		t.Errorf("got %+v, %v", c, err)
	}
}

func TestAFileAsPeopleSaveIt(t *testing.T) {
	for name, file := range map[string]string{
		"BOM and CRLF": "\ufeffmodel = \"m\"\r\nparallel = 4\r\n",
		"UTF-16":       "\xff\xfe" + strings.Join(strings.Split("model = \"m\"\nparallel = 4", ""), "\x00") + "\x00",
		"quoted":       "model = 'm'\nparallel = '4'",
	} {
		if c, err := load(t, file, nil); err != nil || c.Model != "m" || c.Parallel != 4 {
			t.Errorf("%s: got %+v, %v", name, c, err)
		}
	}
}

func TestFaults(t *testing.T) {
	for file, want := range map[string]string{
		"\nmodel = “m”":    "line 2",
		"api_key = sk-123": "line 1",
		"motor = 'm'":      `no setting "motor"`,
		"parallel = 'all'": "must be a number",
		"context = 100":    "at least 2048",
		"input_price = -1": "negative",
		"model = ['m']":    "model must be one",
		"[model]\na = 'm'": "model must be one",

		"base_url = 'sk-123@localhost:8000'":      "must be a URL",
		"embedding_base_url = 'http://localhost'": "needs --embedding-model",
	} {
		if _, err := load(t, file, nil); !strings.Contains(fmt.Sprint(err), want) || strings.Contains(err.Error(), "sk-123") {
			t.Errorf("%q: got %v, want %s", file, err, want)
		}
	}
}

func TestConsent(t *testing.T) {
	const remote = "https://models.invalid/v1"
	for name, c := range map[string]struct {
		variable, file string
		args           []string
		asks           bool
	}{
		"no address":           {},
		"loopback":             {variable: "http://127.0.0.1:8000/v1"},
		"IPv6 loopback":        {variable: "http://[::1]:8000/v1"},
		"localhost":            {variable: "http://LocalHost/v1"},
		"another machine":      {variable: remote, asks: true},
		"a look-alike":         {variable: "http://localhost.invalid/v1", asks: true},
		"a flag":               {variable: remote, args: []string{"--base-url", remote}},
		"our file":             {variable: remote, file: "base_url = '" + remote + "'"},
		"our file has another": {variable: remote, file: "base_url = 'https://other.invalid/v1'", asks: true},
	} {
		config, err := load(t, c.file, map[string]string{"OPENAI_BASE_URL": c.variable}, c.args...)
		if err != nil {
			t.Fatal(err)
		}
		// A no is not remembered, and a yes is.
		var asked []bool
		for _, answer := range []bool{false, true, false} {
			err := config.Consent(func(string) bool { asked = append(asked, answer); return answer })
			if refused := c.asks && len(asked) == 1; (err != nil) != refused {
				t.Errorf("%s: after the answers %v, got %v", name, asked, err)
			}
		}
		if len(asked) == 2 != c.asks {
			t.Errorf("%s: asked %d times", name, len(asked))
		}
	}
}
