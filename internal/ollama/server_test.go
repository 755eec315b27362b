package ollama

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ollama/ollama/api"
	"github.com/ollama/ollama/fs/ggml"

	"logictree/internal/llm"
	"logictree/internal/testenv"
)

const tinyModel = "HuggingFaceTB/SmolLM2-135M-Instruct"

func needOllama(t *testing.T) {
	testenv.Slow(t)
	testenv.Program(t, "ollama")
}

func emptyCache(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("XDG_CACHE_HOME", dir)
	t.Setenv("HOME", dir)
}

func start(t *testing.T, progress io.Writer, models ...string) *Server {
	s, err := Start(t.Context(), Options{Models: models, Parallel: 2, Progress: progress})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Stop)
	return s
}

func eventually(t *testing.T, what string, done func() bool) {
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("never saw that " + what)
		}
	}
}

func TestMissingOrBrokenProgram(t *testing.T) {
	emptyCache(t)
	bin := t.TempDir()
	t.Setenv("PATH", bin)
	if _, err := Start(t.Context(), Options{}); !strings.Contains(fmt.Sprint(err), "install it") {
		t.Errorf("got %v", err)
	}
	write(t, filepath.Join(bin, "ollama"), "#!/bin/sh\necho 'Error: no room' >&2\n")
	if _, err := Start(t.Context(), Options{}); !strings.Contains(fmt.Sprint(err), "ended as it started (no room)") {
		t.Errorf("got %v", err)
	}
}

func TestRealModels(t *testing.T) {
	needOllama(t)
	s, err := Start(t.Context(), Options{Models: []string{tinyModel, DefaultEmbeddingModel}, Threads: 1})
	if err != nil {
		t.Fatal(err)
	}
	defer s.Stop()
	if shown, err := s.api.Show(t.Context(), &api.ShowRequest{Model: s.Name(tinyModel)}); err != nil || !strings.Contains(shown.Parameters, "num_thread") {
		t.Errorf("the threads were not set: %v", err)
	}
	client := llm.New(llm.Options{
		Chat:      llm.Server{BaseURL: s.BaseURL(), Model: s.Name(tinyModel)},
		Embedding: llm.Server{BaseURL: s.BaseURL(), Model: s.Name(DefaultEmbeddingModel)},
	})
	if err := client.Probe(t.Context()); err != nil || s.Context() != 8192 {
		t.Fatalf("got %v and a context of %d", err, s.Context())
	}
	if err := llm.New(llm.Options{Chat: llm.Server{BaseURL: s.BaseURL(), Model: "absent"}}).Probe(t.Context()); err == nil {
		t.Error("the probe missed an absent model")
	}

	rendered := &api.ChatRequest{Model: s.Name(tinyModel), DebugRenderOnly: true, Messages: []api.Message{{Role: "system", Content: "S"}, {Role: "user", Content: "U"}}}
	var prompt string
	err = s.api.Chat(t.Context(), rendered, func(r api.ChatResponse) error { prompt = r.DebugInfo.RenderedTemplate; return nil })
	if want := "<|im_start|>system\nS<|im_end|>\n<|im_start|>user\nU<|im_end|>\n<|im_start|>assistant\n"; prompt != want {
		t.Errorf("the model reads %q, %v", prompt, err)
	}

	answer, err := client.Chat(t.Context(), llm.Request{Task: "pick", User: "Name one colour.", MaxTokens: 100, Seed: 1, Schema: json.RawMessage(
		`{"type":"object","required":["ids"],"properties":{"ids":{"type":"array","minItems":3,"maxItems":3,"items":{"enum":["c1","c7"]}}}}`)})
	var got struct{ IDs []string }
	_ = json.Unmarshal([]byte(answer.Text), &got)
	if len(got.IDs) != 3 || slices.ContainsFunc(got.IDs, func(id string) bool { return id != "c1" && id != "c7" }) {
		t.Errorf("the schema was not kept: %+v, %v", answer, err)
	}

	v, err := client.Embed(t.Context(), []string{"A cat sleeps.", "The kitten is napping.", strings.Repeat("Interest rates rose again. ", 120)})
	if err != nil {
		t.Fatal(err)
	}
	var near, far float32
	for i := range v[0] {
		near, far = near+v[0][i]*v[1][i], far+v[0][i]*v[2][i]
	}
	if near < far+0.3 {
		t.Errorf("a paraphrase scores %v, and another subject %v", near, far)
	}
}

// stubModel is the smallest file that Ollama takes for a model.
func stubModel(t *testing.T, chatTemplate string) string {
	file, err := os.Create(filepath.Join(t.TempDir(), "stub.gguf"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	kv := ggml.KV{"general.architecture": "llama", "llama.context_length": uint32(2048), "tokenizer.chat_template": chatTemplate}
	if err := ggml.WriteGGUF(file, kv, []*ggml.Tensor{{Name: "output.weight", Shape: []uint64{8}, WriterTo: bytes.NewReader(make([]byte, 32))}}); err != nil {
		t.Fatal(err)
	}
	return file.Name()
}

func TestModelFiles(t *testing.T) {
	needOllama(t)
	emptyCache(t)
	good := stubModel(t, "<|im_end|>")
	var progress [2]strings.Builder
	var both sync.WaitGroup
	for i := range progress {
		both.Go(func() {
			t.Run("two at once", func(t *testing.T) {
				if s := start(t, &progress[i], good); s.Context() != 2048 {
					t.Errorf("the context is %d", s.Context())
				}
			})
		})
	}
	both.Wait()
	if shown := progress[0].String() + progress[1].String(); strings.Count(shown, "Installing") != 1 {
		t.Errorf("want one installation, got %q", shown)
	}

	junk := filepath.Join(t.TempDir(), "junk.gguf")
	write(t, junk, "<html>")
	for path, want := range map[string]string{junk: "not a whole GGUF file", stubModel(t, ""): "no chat template"} {
		if _, err := Start(t.Context(), Options{Models: []string{path}}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestPullFromARegistry(t *testing.T) {
	needOllama(t)
	emptyCache(t)
	weights, err := os.ReadFile(stubModel(t, ""))
	if err != nil {
		t.Fatal(err)
	}
	mux := http.NewServeMux()
	registry := httptest.NewServer(mux)
	defer registry.Close()
	layer := func(mediaType string, blob []byte) string {
		digest := fmt.Sprintf("sha256:%x", sha256.Sum256(blob))
		mux.HandleFunc("/v2/library/qwen3/blobs/"+digest, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Location", registry.URL+r.URL.Path) // Ollama expects to be told where a blob is
			http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(blob))
		})
		return fmt.Sprintf(`{"mediaType":%q,"digest":%q,"size":%d}`, mediaType, digest, len(blob))
	}
	manifest := fmt.Sprintf(`{"schemaVersion":2,"config":%s,"layers":[%s]}`,
		layer("application/vnd.docker.container.image.v1+json", []byte("{}")), layer("application/vnd.ollama.image.model", weights))
	mux.HandleFunc("/v2/library/qwen3/manifests/4b-instruct", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, manifest) })

	_, err = Start(t.Context(), Options{Models: []string{registry.URL + "/library/absent"}})
	if !strings.Contains(fmt.Sprint(err), "--model "+SmallModel) {
		t.Errorf("got %v", err)
	}
	var progress strings.Builder
	name := registry.URL + "/library/" + DefaultModel
	start(t, &progress, name).Stop()
	if !strings.Contains(progress.String(), "100%") {
		t.Errorf("progress was %q", progress.String())
	}
	registry.Close()
	start(t, nil, name)
}
