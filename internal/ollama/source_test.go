package ollama

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/ollama/ollama/types/model"
)

func write(t *testing.T, path, content string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o700); err != nil {
		t.Fatal(err)
	}
}

func TestResolve(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, dir := range []string{"my/model", "mistral"} {
		if err := os.MkdirAll(dir, 0o700); err != nil {
			t.Fatal(err)
		}
	}
	write(t, "my/model/config.json", "{}")
	write(t, "Tiny Model.GGUF", "")
	for given, want := range map[string]kind{
		DefaultModel: registry, "mistral": registry, "someone/model:latest": registry, "hf.co/owner/model-GGUF": registry,
		SmallModel: repository, "my/model": folder, "./my/model/": folder, "Tiny Model.GGUF": ggufFile,
	} {
		if src, err := resolve(given); err != nil || src.kind != want || !model.ParseName(src.name).IsValid() {
			t.Errorf("%s: got %+v, %v; want kind %d", given, src, err, want)
		}
	}
	for given, want := range map[string]string{
		"gone.gguf": "no such file", "./gone": "no such file", "./mistral": "config.json", "two words": "not a model's name", "": "not a model's name",
	} {
		if _, err := resolve(given); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %s", given, err, want)
		}
	}

	before, _ := resolve("my/model")
	same, _ := resolve("./my/model/")
	write(t, "my/model/model.safetensors", "new weights")
	if after, _ := resolve("my/model"); same.name != before.name || after.name == before.name {
		t.Errorf("named %s, then %s by another path, then %s once changed", before.name, same.name, after.name)
	}
}

func TestEnvironmentPassesNoKeyOrSetting(t *testing.T) {
	for _, name := range []string{"OPENAI_API_KEY", "HF_TOKEN", "LOGICTREE_KEY", "OLLAMA_DEBUG", "OLLAMA_HOST", "OLLAMA_MODELS"} {
		t.Setenv(name, "stray")
	}
	t.Setenv("CUDA_VISIBLE_DEVICES", "1")
	env := environment("/cache", 2, 4096)
	if strings.Contains(fmt.Sprint(env), "stray") || !slices.Contains(env, "CUDA_VISIBLE_DEVICES=1") {
		t.Errorf("got %v", env)
	}
}

func TestSlotsFitMemory(t *testing.T) {
	for _, c := range []struct{ wanted, context, gigabytes, want int }{
		{4, 8192, 2, 1}, {4, 8192, 8, 1}, {4, 8192, 16, 4}, {4, 32768, 16, 1}, {64, 8192, 32, 9}, {2, 8192, 64, 2},
	} {
		if got := slots(c.wanted, c.context, int64(c.gigabytes)<<30); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
	if totalMemory() < 1<<28 {
		t.Errorf("this computer is said to have %d bytes", totalMemory())
	}
}
