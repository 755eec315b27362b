package workflows_test

import (
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"go.temporal.io/sdk/activity"
	"go.temporal.io/sdk/interceptor"
	"go.temporal.io/sdk/log"
	"go.temporal.io/sdk/testsuite"
	"go.temporal.io/sdk/worker"
	"go.temporal.io/sdk/workflow"

	"logictree/activities"
	"logictree/internal/draft"
	"logictree/internal/form"
	"logictree/internal/index"
	"logictree/internal/job"
	"logictree/internal/llm"
	"logictree/internal/reading"
	"logictree/internal/simtest"
	"logictree/internal/store"
	"logictree/internal/store/storetest"
	"logictree/internal/tree"
	"logictree/workflows"
)

const example = "../examples/paper.md"

// rig runs workflows on the SDK's test environment, with the real activities, a
// store and the simulated model.
type rig struct {
	*testing.T
	interceptor.WorkerInterceptorBase
	store *store.Store
	model *simtest.Server

	// A failed workflow leaves activities running, which the test's end waits for.
	running sync.RWMutex
	ended   bool

	mu    sync.Mutex
	steps []step
}

// step is an activity that has run.
type step struct {
	name    string
	in, out any
}

func newRig(t *testing.T) *rig {
	r := &rig{T: t, model: simtest.Start(t.Cleanup), store: storetest.New(t)}
	t.Cleanup(func() {
		r.running.Lock()
		defer r.running.Unlock()
		r.ended = true
	})
	return r
}

func (r *rig) check(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r *rig) environment() *testsuite.TestWorkflowEnvironment {
	var suite testsuite.WorkflowTestSuite
	suite.SetLogger(log.NewStructuredLogger(slog.New(slog.DiscardHandler)))
	env := suite.NewTestWorkflowEnvironment().SetTestTimeout(5 * time.Minute).SetWorkerOptions(worker.Options{
		Interceptors: []interceptor.WorkerInterceptor{&activities.Interceptor{}, r}, DeadlockDetectionTimeout: time.Minute,
	})
	server := llm.Server{BaseURL: r.model.URL, Model: simtest.Name}
	client := llm.New(llm.Options{Chat: server, Embedding: server, Context: 8192, Parallel: 8})
	env.RegisterActivity(activities.New(r.store, client, activities.Models{Chat: simtest.Name, Embedding: simtest.Name}, index.NewMemory()))
	workflows.Register(env)
	return env
}

func defaults() draft.Settings {
	return draft.Settings{Model: simtest.Name, EmbeddingModel: simtest.Name, Method: draft.Full, MaxNodes: tree.MaxNodes, MaxDepth: tree.MaxDepth}
}

// order stores a job and its source, as the command line does.
func (r *rig) order(path string, settings draft.Settings) job.Job {
	r.Helper()
	document, err := reading.Load(path)
	r.check(err)
	j := job.Job{Settings: settings, Files: []string{filepath.Base(path)}, Paper: filepath.Base(path)}
	j.Form, err = form.Load("us")
	r.check(err)
	r.check(j.Identify([]reading.Document{document}, ""))
	r.check(r.shelf(j.ID).Source(0).Put(r.Context(), document))
	r.check(r.shelf(j.ID).Job().Put(r.Context(), j))
	return j
}

func (r *rig) shelf(id string) job.Shelf { return job.Shelf{Store: r.store, ID: id} }

func (r *rig) try(j job.Job) (*draft.Draft, error) {
	env := r.environment()
	env.ExecuteWorkflow(workflows.Draft, workflows.DraftInput{Order: activities.OrderFor(j)})
	if err := env.GetWorkflowError(); err != nil {
		return nil, err
	}
	return r.shelf(j.ID).Draft().Get(r.Context())
}

func (r *rig) draft(path string, settings draft.Settings) *draft.Draft {
	r.Helper()
	d, err := r.try(r.order(path, settings))
	r.check(err)
	return d
}

func (r *rig) file(name, text string) string {
	path := filepath.Join(r.TempDir(), name)
	r.check(os.WriteFile(path, []byte(text), 0o600))
	return path
}

// ran returns the runs of an activity.
func (r *rig) ran(name string) []step {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(r.steps), func(s step) bool { return s.name != name })
}

// InterceptWorkflow lifts the limit on heartbeats, since the test environment
// does not retry an activity that a busy machine has kept waiting.
func (*rig) InterceptWorkflow(_ workflow.Context, next interceptor.WorkflowInboundInterceptor) interceptor.WorkflowInboundInterceptor {
	return &inbound{interceptor.WorkflowInboundInterceptorBase{Next: next}}
}

type inbound struct {
	interceptor.WorkflowInboundInterceptorBase
}

func (i *inbound) Init(next interceptor.WorkflowOutboundInterceptor) error {
	return i.Next.Init(&patient{interceptor.WorkflowOutboundInterceptorBase{Next: next}})
}

type patient struct {
	interceptor.WorkflowOutboundInterceptorBase
}

func (p *patient) ExecuteActivity(ctx workflow.Context, name string, args ...any) workflow.Future {
	return p.Next.ExecuteActivity(workflow.WithHeartbeatTimeout(ctx, 0), name, args...)
}

func (r *rig) InterceptActivity(_ context.Context, next interceptor.ActivityInboundInterceptor) interceptor.ActivityInboundInterceptor {
	return &recorder{interceptor.ActivityInboundInterceptorBase{Next: next}, r}
}

type recorder struct {
	interceptor.ActivityInboundInterceptorBase
	rig *rig
}

func (c *recorder) ExecuteActivity(ctx context.Context, in *interceptor.ExecuteActivityInput) (any, error) {
	c.rig.running.RLock()
	defer c.rig.running.RUnlock()
	if c.rig.ended {
		return nil, context.Canceled
	}
	out, err := c.Next.ExecuteActivity(ctx, in)
	c.rig.mu.Lock()
	defer c.rig.mu.Unlock()
	c.rig.steps = append(c.rig.steps, step{activity.GetInfo(ctx).ActivityType.Name, in.Args[0], out})
	return out, err
}
