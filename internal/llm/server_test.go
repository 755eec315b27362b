package llm

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"

	"github.com/openai/openai-go/v3/option"
)

const testKey = "sk-test-0123456789abcdef"

var question = Request{
	Task: "expand", System: "Be brief.", User: "The zorbium lattice cools itself.", MaxTokens: 100, Seed: 7,
	Schema: json.RawMessage(`{"type":"object","properties":{"z":{},"a":{}}}`),
}

// sent is a request as the server sees it.
type sent struct {
	Raw, Path           string      `json:"-"`
	Header              http.Header `json:"-"`
	Messages            []struct{ Role, Content string }
	MaxTokens           int `json:"max_tokens"`
	MaxCompletionTokens int `json:"max_completion_tokens"`
	Input               []string
}

type reply struct {
	status     int
	body       string
	retryAfter string
}

func says(content string) reply { return completes(fmt.Sprintf(`"content":%q`, content), "stop", 10) }

func completes(message, finish string, promptTokens int) reply {
	return reply{status: 200, body: fmt.Sprintf(
		`{"choices":[{"message":{%s},"finish_reason":%q}],"usage":{"prompt_tokens":%d,"completion_tokens":5}}`, message, finish, promptTokens)}
}

func fails(status int, code, message string) reply {
	return reply{status: status, body: fmt.Sprintf(`{"error":{"code":%q,"message":%q}}`, code, message)}
}

func always(r reply) func(sent) reply { return func(sent) reply { return r } }

// fake is a model server that records its requests.
type fake struct {
	answer func(sent) reply
	mu     sync.Mutex
	seen   []sent
}

func (f *fake) requests() []sent {
	f.mu.Lock()
	defer f.mu.Unlock()
	return slices.Clone(f.seen)
}

func (f *fake) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s := sent{Path: r.URL.Path, Header: r.Header}
	if r.Body != nil {
		body, _ := io.ReadAll(r.Body)
		s.Raw = string(body)
		_ = json.Unmarshal(body, &s)
	}
	f.mu.Lock()
	f.seen = append(f.seen, s)
	f.mu.Unlock()
	answer := f.answer(s)
	w.Header().Set("Retry-After", answer.retryAfter)
	w.WriteHeader(answer.status)
	_, _ = io.WriteString(w, answer.body)
}

// RoundTrip serves without a socket, so that tests can run on a fake clock.
func (f *fake) RoundTrip(r *http.Request) (*http.Response, error) {
	recorder := httptest.NewRecorder()
	f.ServeHTTP(recorder, r)
	return recorder.Result(), nil
}

func serve(o Options, answer func(sent) reply) (*Client, *fake) {
	f := &fake{answer: answer}
	o.Chat = Server{"http://127.0.0.1:1/v1", testKey, "m"}
	o.Embedding = o.Chat
	c := New(o)
	for _, e := range []*endpoint{c.chat, c.embedding} {
		e.options = append(e.options, option.WithHTTPClient(&http.Client{Transport: f}))
	}
	return c, f
}

func listen(t *testing.T, handler http.Handler) Server {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return Server{BaseURL: server.URL + "/v1", Model: "m"}
}

func mustChat(t *testing.T, c *Client, r Request) Answer {
	t.Helper()
	answer, err := c.Chat(t.Context(), r)
	if err != nil {
		t.Error(err)
	}
	return answer
}

func wantFault(t *testing.T, err error, class Class) Error {
	t.Helper()
	fault := asError(err)
	if fault == nil || fault.Class != class {
		t.Fatalf("got %#v, want an error of class %d", err, class)
	}
	return *fault
}
