package llm

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"
)

const probeTimeout = 5 * time.Second

// listing is an entry of /models. Each server has its own name for the context.
type listing struct {
	ID               string `json:"id"`
	OwnedBy          string `json:"owned_by"`
	MaxModelLen      int    `json:"max_model_len"`
	ContextLength    int    `json:"context_length"`
	ContextWindow    int    `json:"context_window"`
	MaxContextLength int    `json:"max_context_length"`
	Meta             struct {
		Context int `json:"n_ctx"`
	} `json:"meta"`
}

func (l listing) context() int {
	return cmp.Or(l.MaxModelLen, l.Meta.Context, l.ContextLength, l.ContextWindow, l.MaxContextLength)
}

// Models returns the names that a server lists.
func Models(ctx context.Context, s Server) ([]string, error) {
	listed, err := newEndpoint(s, "--model").list(ctx, "models")
	var names []string
	for _, l := range listed {
		names = append(names, l.ID)
	}
	return names, err
}

// Probe finds, without a chat call, a server that cannot be reached, refuses the
// key or clearly lacks the model. It learns the context where the server says it.
func (c *Client) Probe(ctx context.Context) error {
	model, err := c.chat.probe(ctx)
	if err != nil {
		return err
	}
	c.mu.Lock()
	c.context = cmp.Or(c.context, model.context())
	c.mu.Unlock()
	if c.embedding.BaseURL != "" {
		_, err = c.embedding.probe(ctx)
	}
	return err
}

func (e *endpoint) probe(ctx context.Context) (listing, error) {
	listed, err := e.list(ctx, "models")
	if fault := asError(err); fault != nil {
		return listing{}, e.judgeUnlisted(ctx, fault)
	} else if err != nil {
		return listing{}, err
	}
	if i := slices.IndexFunc(listed, func(l listing) bool { return l.ID == e.Model }); i >= 0 {
		return listed[i], nil
	}
	// vLLM serves only what it lists. Others may serve any name, so they are asked.
	_, err = get[struct{}](ctx, e, "models/"+url.PathEscape(e.Model))
	if fault := asError(err); fault != nil && fault.cause == noModel || len(listed) > 0 && listed[0].OwnedBy == "vllm" {
		return listing{}, e.noModel()
	}
	if len(listed) == 1 {
		return listed[0], nil
	}
	return listing{}, nil
}

// judgeUnlisted decides whether a failure to list models means that calls would
// fail too. Some gateways have no list, and some keys may not read it.
func (e *endpoint) judgeUnlisted(ctx context.Context, fault *Error) error {
	switch {
	case fault.cause == noPath || fault.cause == garbled:
		if listed, _ := e.list(ctx, "v1/models"); len(listed) > 0 && !strings.Contains(e.BaseURL, "/v1") {
			return e.fault(Held, noPath, "has its API under /v1; add /v1 to its address")
		}
		return nil
	case fault.cause == badKey && fault.complaint.says("scope"):
		return nil
	case fault.Class == Held || fault.cause == unreachable || fault.complaint.status > http.StatusInternalServerError:
		return fault
	}
	return nil
}

// list tries a few times, so that one dropped request does not stop a start.
func (e *endpoint) list(ctx context.Context, path string) ([]listing, error) {
	if u, err := url.Parse(e.BaseURL); err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
		return nil, &Error{Class: Held, Message: "the model server's address is not a URL; give one such as http://localhost:8000/v1"}
	}
	for start, tries := time.Now(), 1; ; tries++ {
		reply, err := get[struct{ Data []listing }](ctx, e, path)
		fault := asError(err)
		if fault == nil || fault.Class != Transient || fault.cause == rateLimited || tries == 5 || time.Since(start) > probeTimeout/2 {
			return reply.Data, err
		}
		if err := sleep(ctx, 100*time.Millisecond); err != nil {
			return nil, err
		}
	}
}

func get[Reply any](ctx context.Context, e *endpoint, path string) (Reply, error) {
	brief, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	reply, err := do[Reply](brief, e, http.MethodGet, path, nil)
	if ctx.Err() == nil && errors.Is(err, context.DeadlineExceeded) {
		err = e.unreachable(errors.New("no answer in " + probeTimeout.String()))
	}
	return reply, err
}
