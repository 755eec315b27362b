// Package llm is the client of OpenAI-compatible servers. It learns what a
// server refuses, keeps within its limits, and sorts its faults by who can cure
// them. Waiting out an outage is left to the caller.
package llm

import (
	"cmp"
	"sync"
	"sync/atomic"

	"go.uber.org/zap"
	"golang.org/x/sync/semaphore"
)

// assumedContext is the context of a model whose server does not state one.
const assumedContext = 8192

// Server names a model and where it is served.
type Server struct {
	BaseURL, APIKey, Model string
}

// Options configure a Client. The limits apply to chat calls.
type Options struct {
	Chat, Embedding Server
	// Context is the model's limit in tokens. Zero asks the server.
	Context int
	// Parallel bounds the calls in flight, and is at least one.
	Parallel int
	// RequestsPerMinute and TokensPerMinute are unlimited when zero.
	RequestsPerMinute, TokensPerMinute int
	Log                                *zap.Logger
}

// Client is safe for concurrent use.
type Client struct {
	chat, embedding *endpoint
	log             *zap.Logger

	slots    *semaphore.Weighted // first come, first served
	inFlight atomic.Int64
	pace     *pace

	mu      sync.Mutex
	context int // zero until it is given or learned
	dialect dialect
	room    int // tokens added to each answer's limit for the model's reasoning
	uncut   int // the longest prompt known to have been read whole
}

// New returns a client without contacting its servers.
func New(o Options) *Client {
	parallel := max(o.Parallel, 1)
	return &Client{
		chat:      newEndpoint(o.Chat, "--model"),
		embedding: newEndpoint(o.Embedding, "--embedding-model"),
		log:       cmp.Or(o.Log, zap.NewNop()),
		slots:     semaphore.NewWeighted(int64(parallel)),
		pace:      newPace(o.RequestsPerMinute, o.TokensPerMinute),
		context:   o.Context,
	}
}

// Context is the number of tokens that a prompt and its answer must fit in.
func (c *Client) Context() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return cmp.Or(c.context, assumedContext)
}

// InFlight is the number of chat calls that are with the server now.
func (c *Client) InFlight() int { return int(c.inFlight.Load()) }
