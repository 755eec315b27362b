package main

import (
	"context"
	"errors"
	"fmt"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"logictree/internal/modelsim"
)

const (
	apiKey = "sk-soak-7f3a9c41d8e2b605"
	// parallel is the model calls that each worker has in flight.
	parallel = 8
	// few is the number of papers where a scenario is not about scale.
	few = 8
)

// lab is one scenario's folder, model and processes.
type lab struct {
	options
	ctx  context.Context
	root string

	model *modelsim.Server
	// env is the whole environment of its processes, so that no setting of the
	// user's can send them to a real service.
	env     []string
	cleanup []func()
}

// within runs f in an empty lab, and then ends all that it started.
func (o options) within(ctx context.Context, name string, f func(*lab) error) error {
	ctx, cancel := context.WithTimeoutCause(ctx, o.limit, fmt.Errorf("not done after %s", o.limit))
	defer cancel()
	l := &lab{options: o, ctx: ctx, root: filepath.Join(o.dir, name)}
	if err := errors.Join(os.RemoveAll(l.root), os.MkdirAll(l.path("logs"), 0o700), os.MkdirAll(l.path("screens"), 0o700)); err != nil {
		return err
	}
	l.env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + l.root}
	defer func() {
		for _, undo := range slices.Backward(l.cleanup) {
			undo()
		}
	}()
	return f(l)
}

func (l *lab) path(parts ...string) string { return filepath.Join(l.root, filepath.Join(parts...)) }

func (l *lab) report(format string, args ...any) { fmt.Printf("  "+format+"\n", args...) }

// simulate starts the model.
func (l *lab) simulate(o modelsim.Options) {
	l.model = modelsim.New(o)
	server := httptest.NewServer(l.model)
	l.cleanup = append(l.cleanup, server.Close)
	l.env = append(l.env, "OPENAI_BASE_URL="+server.URL+"/v1", "OPENAI_API_KEY="+apiKey,
		"LOGICTREE_MODEL=sim", "LOGICTREE_EMBEDDING_MODEL=sim", "LOGICTREE_PARALLEL="+strconv.Itoa(parallel))
}

// draft starts a batch. What it prints is for its user, so it is no log.
func (l *lab) draft(name, home, papers, out string, flags ...string) (*process, error) {
	args := append([]string{"draft", papers, "--out", out, "--length", strconv.Itoa(l.length)}, flags...)
	return l.start(l.path("screens", name), []string{"LOGICTREE_HOME=" + home}, l.binary, args...)
}

// pause waits for d, unless the scenario ends first.
func (l *lab) pause(d time.Duration) error {
	select {
	case <-l.ctx.Done():
		return context.Cause(l.ctx)
	case <-time.After(d):
		return nil
	}
}

// await waits for a condition that p is to bring about.
func (l *lab) await(p *process, met func() bool) error {
	for !met() {
		if p.ended() {
			return p.blame("ended too soon")
		}
		if err := l.pause(50 * time.Millisecond); err != nil {
			return err
		}
	}
	return nil
}

// calls returns the condition that the model has answered n calls more than now.
func (l *lab) calls(n int) func() bool {
	n += l.model.Stats().Calls
	return func() bool { return l.model.Stats().Calls >= n }
}
