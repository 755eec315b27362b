// Package engine connects logictree to Temporal: to a server at an address, or
// else to one that runs, with its UI, inside one of the processes that share a
// home. Either way, all that the client sends is encrypted.
package engine

import (
	"context"
	"net/url"
	"runtime/debug"
	"strings"

	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/worker"
	"go.uber.org/zap"

	"logictree/internal/engine/codec"
	"logictree/internal/seal"
)

// Options says which Temporal to use.
type Options struct {
	Home    string
	Key     seal.Key
	StoreID string
	// Address is the host and port of an outside server, or empty for the
	// embedded one.
	Address string
	// UIAddress is the URL of the outside server's UI, if it is known.
	UIAddress string
	// Log, if not nil, takes Temporal's warnings and errors.
	Log *zap.Logger
}

// Engine is a connection to Temporal.
type Engine struct {
	Client    client.Client
	Namespace string

	uiAddress string
	embedded  *embedded // Nil with an outside server.
}

// Open connects to Temporal, and starts it first if that falls to this process.
// It refuses if the runs there were made with another key or store. ctx bounds
// only the opening.
func Open(ctx context.Context, o Options) (*Engine, error) {
	if o.Log == nil {
		o.Log = zap.NewNop()
	}
	// Left to itself, a worker names its build by hashing the whole binary, which
	// takes a fifth of a second at every start.
	if build, ok := debug.ReadBuildInfo(); ok {
		worker.SetBinaryChecksum("logictree " + build.Main.Version)
	}
	if o.Address != "" {
		return openOutside(ctx, o)
	}
	return openEmbedded(ctx, o)
}

// dial connects a client that encrypts with o.Key and logs to o.Log.
func dial(ctx context.Context, o Options, options client.Options) (client.Client, error) {
	options.DataConverter = codec.DataConverter(o.Key)
	options.FailureConverter = codec.FailureConverter(o.Key)
	options.Logger = sdkLogger{o.Log.Named("temporal").Sugar()}
	return client.DialContext(ctx, options)
}

// UI returns the address that opens Temporal's UI at a workflow, or at the list
// of them if workflowID is empty. It is empty if we know of no UI. The embedded
// UI's address holds its password: show it to the user, and keep it out of logs.
func (e *Engine) UI(workflowID string) string {
	page := "/namespaces/" + url.PathEscape(e.Namespace) + "/workflows"
	if workflowID != "" {
		page += "/" + url.PathEscape(workflowID)
	}
	if e.embedded != nil {
		return e.embedded.uiURL(page)
	}
	if e.uiAddress == "" {
		return ""
	}
	return strings.TrimSuffix(e.uiAddress, "/") + page
}

// Hosting reports whether Temporal now runs inside this process.
func (e *Engine) Hosting() bool {
	return e.embedded != nil && e.embedded.hosting.Load()
}

// Close disconnects and, if this process hosts Temporal, hands it to the next
// that waits. Stop the workers first.
func (e *Engine) Close() error {
	e.Client.Close()
	if e.embedded == nil {
		return nil
	}
	return e.embedded.close()
}
