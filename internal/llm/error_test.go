package llm

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestFaults(t *testing.T) {
	for name, c := range map[string]struct {
		reply reply
		class Class
		says  string
	}{
		"outage":              {reply{status: 502, body: "<html>Bad Gateway</html>"}, Transient, "HTTP 502"},
		"out of memory":       {reply{status: 500, body: `{"error":"model requires more system memory (9.1 GiB)"}`}, Transient, "9.1 GiB"},
		"rate limit":          {fails(429, "rate_limit_exceeded", "Slow down"), Transient, "rate"},
		"spent quota as 429":  {fails(429, "insufficient_quota", "You exceeded your current quota"), Held, "quota"},
		"no credit":           {fails(402, "", ""), Held, "quota"},
		"bad key":             {fails(401, "", "Incorrect API key provided: "+testKey), Held, "OPENAI_API_KEY"},
		"bad key as 400":      {reply{status: 400, body: `[{"error":{"message":"API key not valid."}}]`}, Held, "OPENAI_API_KEY"},
		"unknown model":       {reply{status: 404, body: "{\"object\":\"error\",\"message\":\"The model `m` does not exist.\"}"}, Held, `no model "m"`},
		"wrong path":          {reply{status: 404, body: "404 page not found"}, Held, "/v1"},
		"over the context":    {fails(400, "context_length_exceeded", "Reduce max_tokens"), Refused, "--context"},
		"the same as 500":     {fails(500, "", "the request exceeds the available context size"), Refused, "--context"},
		"filtered prompt":     {fails(400, "content_filter", "zorbium"), Refused, "filter"},
		"filtered answer":     {completes(`"content":null`, "content_filter", 10), Refused, "filter"},
		"another 400":         {fails(400, "", "System role not supported"), Refused, "System role not supported"},
		"error in a 200":      {fails(200, "", "Upstream is overloaded"), Transient, "overloaded"},
		"status in a 200":     {reply{status: 200, body: `{"error":{"code":401,"message":"No"}}`}, Held, "key"},
		"quota in a 200":      {fails(200, "insufficient_quota", ""), Held, "quota"},
		"broken-off answer":   {completes(`"content":"{"`, "error", 10), Transient, "broke off"},
		"no choices":          {reply{status: 200, body: `{"choices":[]}`}, Transient, "format"},
		"half a reply":        {reply{status: 200, body: `{"choices":[{"mess`}, Transient, "format"},
		"echo of the prompt":  {fails(400, "", "Cannot handle "+question.User), Refused, "(HTTP 400)"},
		"echo of an answer":   {fails(500, "", "Failed to parse: zorbium"), Transient, "Failed to parse)"},
		"echo of the key":     {fails(403, "", "Key "+testKey+" is blocked"), Held, "(HTTP 403)"},
		"echo in the details": {reply{status: 422, body: `{"detail":[{"input":"zorbium"}]}`}, Refused, "(HTTP 422)"},
	} {
		t.Run(name, func(t *testing.T) {
			client, f := serve(Options{}, always(c.reply))
			_, err := client.Chat(t.Context(), question)
			wantFault(t, err, c.class)
			shown := fmt.Sprintf("%v %+v %#v", err, err, err)
			if !strings.Contains(shown, c.says) || strings.Contains(shown, "zorbium") || strings.Contains(shown, "sk-") {
				t.Errorf("got %q, want %q and no secret", err, c.says)
			}
			if n := len(f.requests()); n != 1 {
				t.Errorf("%d requests were sent", n)
			}
		})
	}
}

func TestDroppedConnectionIsTransient(t *testing.T) {
	server := listen(t, http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
	_, err := New(Options{Chat: server}).Chat(t.Context(), question)
	wantFault(t, err, Transient)
}

func TestCancellationIsNoFault(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	c, _ := serve(Options{}, func(sent) reply { cancel(); return fails(500, "", "") })
	if _, err := c.Chat(ctx, question); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestProbe(t *testing.T) {
	lists := func(entry string) reply { return reply{status: 200, body: `{"data":[` + entry + `]}`} }
	missing := reply{status: 404, body: "404 page not found"}
	for name, c := range map[string]struct {
		list, model reply
		context     int
		fault       string
	}{
		"vLLM":                  {list: lists(`{"id":"m","max_model_len":32768}`), context: 32768},
		"vLLM, another model":   {list: lists(`{"id":"x","owned_by":"vllm"}`), model: missing, fault: `no model "m"`},
		"Ollama, another model": {list: lists(`{"id":"x"}`), model: fails(404, "", "model 'm' not found"), fault: `no model "m"`},
		"Ollama, implied tag":   {list: lists(`{"id":"m:latest"}`), model: reply{status: 200, body: "{}"}, context: 8192},
		"any name is served":    {list: lists(`{"id":"x.gguf","meta":{"n_ctx":4096}}`), model: missing, context: 4096},
		"no list":               {list: missing, model: missing, context: 8192},
		"rate limited":          {list: fails(429, "", ""), context: 8192},
		"key may not list":      {list: fails(403, "", "Missing scopes: api.model.read"), context: 8192},
		"bad key":               {list: fails(401, "", ""), fault: "refused the API key"},
		"gateway without model": {list: fails(502, "", ""), fault: "HTTP 502"},
	} {
		client, _ := serve(Options{}, func(s sent) reply {
			if s.Path == "/v1/models" {
				return c.list
			}
			if s.Raw != "" {
				t.Errorf("%s: the probe posted to %s", name, s.Path)
			}
			return c.model
		})
		err := client.Probe(t.Context())
		if c.fault == "" && (err != nil || client.Context() != c.context) || !strings.Contains(fmt.Sprint(err), c.fault) {
			t.Errorf("%s: got %v and a context of %d", name, err, client.Context())
		}
	}
}

func TestProbeKeepsTheUsersContext(t *testing.T) {
	c, _ := serve(Options{Context: 2000}, always(reply{status: 200, body: `{"data":[{"id":"m","max_model_len":32768}]}`}))
	if err := c.Probe(t.Context()); err != nil || c.Context() != 2000 {
		t.Errorf("got %v and a context of %d", err, c.Context())
	}
}

func TestProbeOfAWrongAddress(t *testing.T) {
	mux := http.NewServeMux()
	mux.Handle("/v1/models", &fake{answer: always(reply{status: 200, body: `{"data":[{"id":"m"}]}`})})
	up := listen(t, mux)
	if names, err := Models(t.Context(), up); err != nil || fmt.Sprint(names) != "[m]" {
		t.Errorf("got %v, %v", names, err)
	}
	down := httptest.NewServer(mux)
	down.Close()
	for address, want := range map[string]string{
		strings.TrimSuffix(up.BaseURL, "/v1"): "add /v1",
		down.URL:                              "cannot be reached (connection refused)",
		"":                                    "not a URL",
		down.Listener.Addr().String():         "not a URL",
	} {
		if err := New(Options{Chat: Server{BaseURL: address}}).Probe(t.Context()); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", address, err, want)
		}
	}
}
