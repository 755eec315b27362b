package ollama

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// ErrMissing means that Ollama is not installed.
var ErrMissing = errors.New("a model on this machine needs Ollama, which is not on PATH; install it from https://ollama.com/download or with `brew install ollama`")

// findProgram looks on PATH, and then where `make install` puts Ollama.
func findProgram() (string, error) {
	if path, err := exec.LookPath("ollama"); err == nil {
		return path, nil
	}
	if self, err := os.Executable(); err == nil {
		if target, err := filepath.EvalSymlinks(self); err == nil {
			self = target
		}
		if path, err := exec.LookPath(filepath.Join(filepath.Dir(self), "../libexec/logictree/ollama/bin/ollama")); err == nil {
			return path, nil
		}
	}
	return "", ErrMissing
}

// inherited are the starts of the variables that Ollama gets from the user: those
// for downloads and for GPUs. It sees no key and no OLLAMA_* setting of theirs.
var inherited = []string{
	"PATH=", "TMPDIR=", "SSL_CERT_", "HTTPS_PROXY=", "HTTP_PROXY=", "NO_PROXY=", "LD_LIBRARY_PATH=",
	"CUDA_", "HIP_", "HSA_", "ROCR_", "GPU_DEVICE_ORDINAL=", "GGML_",
}

func environment(cache string, parallel, context int) []string {
	env := slices.DeleteFunc(os.Environ(), func(variable string) bool {
		return !slices.ContainsFunc(inherited, func(start string) bool { return strings.HasPrefix(strings.ToUpper(variable), start) })
	})
	return append(env,
		"HOME="+cache, // away from the user's own Ollama account and settings
		"OLLAMA_MODELS="+filepath.Join(cache, "models"),
		"OLLAMA_NO_CLOUD=1",
		"OLLAMA_NOPRUNE=1", // pruning would delete another process's download
		"OLLAMA_KEEP_ALIVE=30m",
		// Each token reads all the weights and the whole context, which huge pages speed up.
		"GLIBC_TUNABLES=glibc.malloc.hugetlb=1",
		"OLLAMA_NUM_PARALLEL="+strconv.Itoa(parallel),
		"OLLAMA_CONTEXT_LENGTH="+strconv.Itoa(context),
	)
}

// tuning moves SmolLM2 to Ollama's own engine, which tokenizes it as it was
// trained and reads the common start of parallel prompts once. The other engine
// crashes under that sharing, so models that might fall back to it get neither.
func tuning(models []string) []string {
	for _, model := range models {
		if model != DefaultEmbeddingModel && !strings.HasPrefix(model, "HuggingFaceTB/SmolLM2-") {
			return nil
		}
	}
	return []string{"OLLAMA_NEW_ENGINE=1", "OLLAMA_MULTIUSER_CACHE=1"}
}
