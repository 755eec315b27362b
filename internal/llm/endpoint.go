package llm

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"
	"time"

	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/option"
)

const (
	// Keep-alive probes find a dead peer in two minutes. callTimeout is for a
	// live one that never answers, and leaves time for a slow CPU.
	callTimeout  = time.Hour
	maxReplySize = 64 << 20
)

// endpoint is one model on one server.
type endpoint struct {
	Server
	flag    string // the flag that names the model, for messages
	options []option.RequestOption
	gate    gate
}

func newEndpoint(s Server, flag string) *endpoint {
	e := &endpoint{Server: s, flag: flag}
	e.options = []option.RequestOption{
		option.WithBaseURL(s.BaseURL),
		option.WithHTTPClient(newHTTPClient()),
		option.WithMaxRetries(0),
	}
	if s.APIKey != "" {
		e.options = append(e.options, option.WithAPIKey(s.APIKey))
	}
	return e
}

func newHTTPClient() *http.Client {
	dialer := &net.Dialer{
		Timeout:         10 * time.Second,
		KeepAliveConfig: net.KeepAliveConfig{Enable: true, Idle: 30 * time.Second, Interval: 15 * time.Second, Count: 6},
	}
	return &http.Client{
		Timeout: callTimeout,
		Transport: &http.Transport{
			Proxy:               http.ProxyFromEnvironment,
			DialContext:         dialer.DialContext,
			ForceAttemptHTTP2:   true,
			TLSHandshakeTimeout: 10 * time.Second,
			MaxIdleConnsPerHost: 256,
			IdleConnTimeout:     90 * time.Second,
		},
		CheckRedirect: func(next *http.Request, via []*http.Request) error {
			first := via[0]
			if next.URL.Scheme != first.URL.Scheme || next.URL.Host != first.URL.Host || next.Method != first.Method || len(via) > 5 {
				return http.ErrUseLastResponse
			}
			return nil
		},
	}
}

// do sends a request and decodes its reply. It fails with an *Error or with the
// context's error. private is the text that no message may repeat.
func do[Reply any](ctx context.Context, e *endpoint, method, path string, params json.Marshaler, private ...string) (Reply, error) {
	var reply Reply
	var response *http.Response
	// A client made as a literal, unlike NewClient's, reads no OPENAI_* variable.
	client := openai.Client{Options: e.options}
	err := client.Execute(ctx, method, path, params, &response)
	var body []byte
	if response != nil {
		// The library's error is dropped for the body, whose shape varies by server.
		body, err = io.ReadAll(io.LimitReader(response.Body, maxReplySize))
		_ = response.Body.Close()
	}
	switch {
	case ctx.Err() != nil:
		return reply, ctx.Err()
	case err != nil:
		return reply, e.unreachable(err)
	}
	if c, failed := readComplaint(response, body); failed {
		return reply, e.diagnose(c, private)
	}
	if json.Unmarshal(body, &reply) != nil {
		return reply, e.garbled()
	}
	return reply, nil
}

// host names the server in messages. The rest of its URL may hold a secret.
func (e *endpoint) host() string {
	u, err := url.Parse(e.BaseURL)
	if err != nil {
		return "an invalid address"
	}
	return u.Host
}

func (e *endpoint) unreachable(err error) *Error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return e.fault(Transient, unreachable, "cannot be reached (%v); check that it is running and that its address is right", err)
}

func (e *endpoint) garbled() *Error {
	return e.fault(Transient, garbled, "sent a reply that is not in OpenAI's format; check its address, which usually ends in /v1")
}
