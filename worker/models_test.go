package worker

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"go.uber.org/zap"

	"logictree/activities"
	"logictree/internal/config"
	"logictree/internal/modelsim"
)

func TestWorkGoesOnlyToItsOwnModel(t *testing.T) {
	const here, there = "http://127.0.0.1:1/v1", "http://127.0.0.1:2/v1"
	queue := func(c config.Config) string {
		return Queue(&c, activities.Models{Chat: c.Model, Embedding: c.EmbeddingModel})
	}
	for name, c := range map[string]struct {
		a, b   config.Config
		shared bool
	}{
		"two models":            {config.Config{Model: "a"}, config.Config{Model: "b"}, false},
		"two embedding models":  {config.Config{EmbeddingModel: "a"}, config.Config{EmbeddingModel: "b"}, false},
		"two addresses":         {config.Config{BaseURL: here}, config.Config{BaseURL: there}, false},
		"a server, and private": {config.Config{BaseURL: here}, config.Config{}, false},
		"a slash and a key":     {config.Config{BaseURL: here}, config.Config{BaseURL: here + "/", APIKey: "k", Parallel: 2}, true},
		"a cluster's addresses": {config.Config{Temporal: "t", BaseURL: here}, config.Config{Temporal: "t", BaseURL: there}, true},
		"a cluster's queues":    {config.Config{Temporal: "t", Queue: "a"}, config.Config{Temporal: "t", Queue: "b"}, false},
	} {
		if queue(c.a) == queue(c.b) != c.shared {
			t.Errorf("%s: the queues are %s and %s", name, queue(c.a), queue(c.b))
		}
	}
}

func TestTheChatKeyGoesToNoOtherServer(t *testing.T) {
	serve := func(keys *[]string) string {
		sim := modelsim.New(modelsim.Options{})
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			*keys = append(*keys, r.Header.Get("Authorization"))
			sim.ServeHTTP(w, r)
		}))
		t.Cleanup(server.Close)
		return server.URL + "/v1"
	}
	t.Setenv("OPENAI_API_KEY", "secret")
	var chat, embedding []string
	c := &config.Config{BaseURL: serve(&chat), APIKey: "secret", EmbeddingBaseURL: serve(&embedding), EmbeddingModel: "sim"}
	models, err := Models(t.Context(), c)
	if err != nil || models.Chat != "sim" {
		t.Fatalf("got %v, %v", models, err)
	}
	client, stop, err := Connect(t.Context(), c, models, io.Discard, zap.NewNop())
	if err != nil {
		t.Fatal(err)
	}
	defer stop()
	if _, err := client.Embed(t.Context(), []string{"text"}); err != nil || !slices.Contains(chat, "Bearer secret") || slices.Contains(embedding, "Bearer secret") {
		t.Errorf("the servers saw %q and %q, %v", chat, embedding, err)
	}
}

func TestAMissingOllamaIsBlamedOnTheModelThatNeedsIt(t *testing.T) {
	t.Setenv("PATH", "")
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	for address, remedy := range map[string]string{"": "--base-url", "http://127.0.0.1:1/v1": "--embedding-model"} {
		said := fmt.Sprint(ProbeOllama(t.Context(), &config.Config{BaseURL: address}))
		if !strings.HasSuffix(said, remedy) || strings.Count(said, "--") != 1 {
			t.Errorf("with the address %q: %s", address, said)
		}
	}
}
