package ollama

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

// hub serves the repository o/m, whose weights come from serveWeights.
func hub(t *testing.T, serveWeights http.HandlerFunc) {
	mux := http.NewServeMux()
	mux.HandleFunc("/api/models/o/m/revision/main", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `{"sha":"abc","siblings":[{"rfilename":"model.safetensors"},{"rfilename":"onnx/model.onnx"},{"rfilename":"../x.json"}]}`)
	})
	mux.HandleFunc("/o/m/resolve/abc/model.safetensors", serveWeights)
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	t.Setenv("HF_ENDPOINT", server.URL)
	t.Setenv("HF_TOKEN", "")
}

func TestABrokenDownloadIsNeverTakenForWholeAndGoesOn(t *testing.T) {
	weights := strings.Repeat("0123456789", 1000)
	var mended atomic.Bool
	hub(t, func(w http.ResponseWriter, r *http.Request) {
		if !mended.Load() {
			w.Header().Set("Content-Length", fmt.Sprint(len(weights)))
			fmt.Fprint(w, weights[:6001])
			return
		}
		if got := r.Header.Get("Range"); got != "bytes=6000-" {
			t.Errorf("went on with the range %q", got)
		}
		http.ServeContent(w, r, "", time.Time{}, strings.NewReader(weights))
	})
	root := t.TempDir()
	if _, err := download(t.Context(), "o/m", root, io.Discard); err == nil {
		t.Fatal("a part of a file was accepted")
	}
	mended.Store(true)
	var progress strings.Builder
	dir, err := download(t.Context(), "o/m", root, &progress)
	if got, _ := os.ReadFile(filepath.Join(dir, "model.safetensors")); err != nil || string(got) != weights {
		t.Errorf("got %d bytes, %v", len(got), err)
	}
	if got := progress.String(); !strings.HasPrefix(got, "Downloading o/m: 60%") || !strings.Contains(got, "100%") || strings.Contains(got, "\r") {
		t.Errorf("progress was %q", got)
	}
}

func TestUnknownRepository(t *testing.T) {
	hub(t, http.NotFound)
	if _, err := download(t.Context(), "o/other", t.TempDir(), io.Discard); !strings.Contains(fmt.Sprint(err), "404") {
		t.Errorf("got %v", err)
	}
}
