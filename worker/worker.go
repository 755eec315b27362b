// Package worker builds the activities' dependencies from the configuration,
// registers them with the workflows, and runs them.
package worker

import (
	"context"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/interceptor"
	sdk "go.temporal.io/sdk/worker"
	"go.uber.org/zap"

	"logictree/activities"
	"logictree/internal/config"
	"logictree/internal/llm"
	"logictree/internal/store"
	"logictree/workflows"
)

// Drain is how long a worker that is stopping lets its model calls finish, so
// that they are not paid for again.
const Drain = 25 * time.Second

// cachedWorkflows bounds the memory that a batch takes: a window of drafts, each
// with one child.
const cachedWorkflows = 128

// Options is what a worker is made of.
type Options struct {
	Config   *config.Config
	Models   activities.Models
	Temporal client.Client
	Store    *store.Store
	// Progress shows the download of a model.
	Progress io.Writer
	Log      *zap.Logger
	// Monitor, if not nil, watches the worker.
	Monitor *Monitor
	// Fatal, if not nil, is told when Temporal turns the worker away for good.
	Fatal func(error)
}

// Worker serves one task queue.
type Worker struct {
	// Model is the client that the activities share.
	Model *llm.Client

	temporal  client.Client
	sdk       sdk.Worker
	stopping  atomic.Bool
	interrupt context.CancelFunc
	release   func()
}

var limitCache = sync.OnceFunc(func() { sdk.SetStickyWorkflowCacheSize(cachedWorkflows) })

// Start connects to the models and the index, and starts to take work. ctx
// bounds only the start.
func Start(ctx context.Context, o Options) (*Worker, error) {
	index, err := OpenIndex(ctx, o.Config, o.Models.Embedding)
	if err != nil {
		return nil, err
	}
	model, stopModel, err := Connect(ctx, o.Config, o.Models, o.Progress, o.Log)
	if err != nil {
		index.Close()
		return nil, err
	}
	background, interrupt := context.WithCancel(context.WithoutCancel(ctx))
	w := &Worker{Model: model, temporal: o.Temporal, interrupt: interrupt, release: func() { stopModel(); index.Close() }}
	limitCache()
	parallel := Parallel(o.Config)
	interceptors := []interceptor.WorkerInterceptor{&activities.Interceptor{}}
	if o.Monitor != nil {
		// Outermost, to see errors as they are classified.
		interceptors = append([]interceptor.WorkerInterceptor{o.Monitor.metrics}, interceptors...)
	}
	w.sdk = sdk.New(o.Temporal, Queue(o.Config, o.Models), sdk.Options{
		// Few more than keep the model busy. The rest wait in Temporal, where
		// priority counts and any worker can take them.
		MaxConcurrentActivityExecutionSize:          parallel + max(2, parallel/4),
		MaxEagerActivityReservationsPerWorkflowTask: new(16),
		MaxHeartbeatThrottleInterval:                activities.Heartbeat * 3 / 2,
		// A run that a dead worker had cached moves on quickly.
		StickyScheduleToStartTimeout: time.Second,
		// A local model can starve the process of a core for longer than the default.
		DeadlockDetectionTimeout:  workflows.TaskTimeout,
		WorkerStopTimeout:         Drain,
		BackgroundActivityContext: background,
		Interceptors:              interceptors,
		OnFatalError:              o.Fatal,
	})
	workflows.Register(w.sdk)
	w.sdk.RegisterActivity(activities.New(o.Store, model, o.Models, index))
	if err := w.sdk.Start(); err != nil {
		w.interrupt()
		w.release()
		return nil, err
	}
	if o.Monitor != nil {
		o.Monitor.worker.Store(w)
	}
	return w, nil
}

// Stop stops taking work, and lets the calls in flight finish until Drain is
// over or ctx ends.
func (w *Worker) Stop(ctx context.Context) {
	w.stopping.Store(true)
	defer context.AfterFunc(ctx, w.interrupt)()
	w.sdk.Stop()
	w.interrupt()
	w.release()
}
