// Package ollama runs a private Ollama on loopback, with the models that it needs
// kept in the user's cache folder. Once started, it is one more OpenAI-compatible
// server.
package ollama

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"

	"github.com/ollama/ollama/api"
	"go.uber.org/zap"
)

// The models that are used, or offered, when the user names none.
const (
	DefaultModel          = "qwen3:4b-instruct"
	SmallModel            = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
	DefaultEmbeddingModel = "sentence-transformers/all-MiniLM-L6-v2"
)

// DefaultParallel is the number of answers written at once. A CPU writes several
// for little more than the cost of one, but each takes a context's worth of memory.
const DefaultParallel = 4

const defaultContext = 8192

// Options configure a Server.
type Options struct {
	// Models are chat or embedding models as the user named them: a name in
	// Ollama's library, a .gguf file, or a Hugging Face repository or folder.
	Models []string
	// Parallel is lowered to what memory allows. Calls beyond it wait their turn.
	Parallel int
	// Context defaults to 8,192 tokens.
	Context int
	// Threads defaults to one for each core. They wait for each other, so on a
	// busy machine fewer are much faster.
	Threads int
	// Progress shows downloads: a bar on a terminal, and plain lines elsewhere.
	Progress io.Writer
	Log      *zap.Logger
}

// Server is a running Ollama.
type Server struct {
	daemon   *daemon
	api      *api.Client
	cache    string
	progress io.Writer
	names    map[string]string
	context  int
}

// Start starts Ollama and fetches the models that are not in the cache. The
// server outlives ctx, and ends with Stop or with this process.
func Start(ctx context.Context, o Options) (*Server, error) {
	var sources []source
	for _, name := range o.Models {
		src, err := resolve(name)
		if err != nil {
			return nil, err
		}
		sources = append(sources, src)
	}
	cache, err := cacheDir()
	if err != nil {
		return nil, fmt.Errorf("there is no folder to keep models in (%w); set XDG_CACHE_HOME or HOME to a writable one", err)
	}
	s := &Server{
		cache:    cache,
		progress: cmp.Or(o.Progress, io.Discard),
		names:    map[string]string{},
		context:  cmp.Or(o.Context, defaultContext),
	}
	env := environment(cache, slots(cmp.Or(o.Parallel, DefaultParallel), s.context, totalMemory()), s.context)
	env = append(env, tuning(o.Models)...)
	if s.daemon, err = startDaemon(ctx, env, cmp.Or(o.Log, zap.NewNop())); err != nil {
		return nil, err
	}
	s.api = api.NewClient(&url.URL{Scheme: "http", Host: s.daemon.address}, http.DefaultClient)
	for _, src := range sources {
		if err := s.add(ctx, src, o.Threads); err != nil {
			s.Stop()
			return nil, cmp.Or(ctx.Err(), err)
		}
	}
	return s, nil
}

func (s *Server) add(ctx context.Context, src source, threads int) error {
	shown, err := s.ensure(ctx, src)
	if err != nil {
		return src.explain(err)
	}
	s.names[src.given] = src.name
	if threads > 0 {
		// The OpenAI API has no word for threads, so they go in an alias of the model.
		alias := importedName(src.given, fmt.Sprint(src.name, " threads ", threads))
		request := &api.CreateRequest{Model: alias, From: src.name, Parameters: map[string]any{"num_thread": threads}}
		if err := s.api.Create(ctx, request, ignoreProgress); err != nil {
			return src.explain(err)
		}
		s.names[src.given] = alias
	}
	// Ollama lowers the context to the model's own without telling the caller.
	limit, ok := shown.ModelInfo[fmt.Sprint(shown.ModelInfo["general.architecture"], ".context_length")].(float64)
	if ok && !embeds(shown) {
		s.context = min(s.context, int(limit))
	}
	return nil
}

// BaseURL is the address of the OpenAI-compatible API.
func (s *Server) BaseURL() string { return "http://" + s.daemon.address + "/v1" }

// Name is the name under which to request one of Options.Models.
func (s *Server) Name(model string) string { return cmp.Or(s.names[model], model) }

// Context is the number of tokens that each chat model holds.
func (s *Server) Context() int { return s.context }

// Stop ends Ollama and its runners. It may be called more than once.
func (s *Server) Stop() { s.daemon.stop() }

func cacheDir() (string, error) {
	root, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	dir := filepath.Join(root, "logictree")
	return dir, os.MkdirAll(dir, 0o700)
}
