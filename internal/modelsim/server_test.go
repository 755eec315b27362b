package modelsim_test

import (
	"net/http/httptest"
	"strings"
	"testing"

	"logictree/internal/llm"
	"logictree/internal/modelsim"
	"logictree/internal/vector"
)

func client(t *testing.T, sim *modelsim.Server) *llm.Client {
	t.Helper()
	server := httptest.NewServer(sim)
	t.Cleanup(server.Close)
	at := llm.Server{BaseURL: server.URL + "/v1", Model: "any name"}
	return llm.New(llm.Options{Chat: at, Embedding: at, Parallel: 1})
}

func TestAnAnswerIsTheRequestsOwnEvidenceAtTheLengthAsked(t *testing.T) {
	sim := modelsim.New(modelsim.Options{})
	c := client(t, sim)
	request := llm.Request{MaxTokens: 500, User: `<source id="c1">
The ceramic rotor turns within a sealed housing and drives water through the narrow outlet pipe.
A magnetic seal holds a ferrofluid around the steel shaft and keeps fine dust from the lower bearing.
</source>
Write about 90 words.`}
	first, err := c.Chat(t.Context(), request)
	if err != nil {
		t.Fatal(err)
	}
	second, err := c.Chat(t.Context(), request)
	if err != nil || second != first || sim.Stats().Repeats != 1 {
		t.Errorf("asked again: %+v, %v, %+v", second, err, sim.Stats())
	}
	words := strings.Fields(first.Text)
	if len(words) < 80 || len(words) > 110 {
		t.Errorf("%d words: %s", len(words), first.Text)
	}
	for _, word := range words {
		if !strings.Contains(request.User, strings.TrimRight(word, ".,")) {
			t.Errorf("%q is not the request's", word)
		}
	}
}

func TestTextsWithTermsInCommonAreNear(t *testing.T) {
	v, err := client(t, modelsim.New(modelsim.Options{})).Embed(t.Context(), []string{"a ceramic rotor", "the rotors", "a magnetic seal"})
	if err != nil || vector.Cosine(v[0], v[1]) <= vector.Cosine(v[0], v[2])+0.3 {
		t.Errorf("got %v, %v", v, err)
	}
}
