package worker

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"go.temporal.io/sdk/activity"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/interceptor"
	"go.temporal.io/sdk/testsuite"
	sdk "go.temporal.io/sdk/worker"

	"logictree/activities"
	"logictree/internal/draft"
	"logictree/internal/job"
)

func get(m *Monitor, path string) (status int, body string) {
	reply := httptest.NewRecorder()
	m.ServeHTTP(reply, httptest.NewRequest(http.MethodGet, path, nil))
	return reply.Code, strings.TrimSpace(reply.Body.String())
}

type fakeTemporal struct {
	client.Client
	err error
}

func (f *fakeTemporal) CheckHealth(context.Context, *client.CheckHealthRequest) (*client.CheckHealthResponse, error) {
	return &client.CheckHealthResponse{}, f.err
}

func TestReadiness(t *testing.T) {
	server := &fakeTemporal{}
	m, w := NewMonitor(), &Worker{temporal: server}
	for _, step := range []struct {
		change func()
		want   string
	}{
		{func() {}, "starting"},
		{func() { m.worker.Store(w) }, "ready"},
		{func() { server.err = errors.New("down") }, "Temporal does not answer"},
		{func() { server.err = nil; w.stopping.Store(true) }, "stopping"},
	} {
		step.change()
		if status, body := get(m, "/readyz"); body != step.want || (status == http.StatusOK) != (body == "ready") {
			t.Errorf("got %d %q, want %q", status, body, step.want)
		}
		if status, _ := get(m, "/healthz"); status != http.StatusOK {
			t.Errorf("%s: /healthz gave %d", step.want, status)
		}
	}
}

func TestMetrics(t *testing.T) {
	m := NewMonitor()
	env := new(testsuite.WorkflowTestSuite).NewTestActivityEnvironment()
	env.SetWorkerOptions(sdk.Options{Interceptors: []interceptor.WorkerInterceptor{m.metrics, &activities.Interceptor{}}})
	env.RegisterActivityWithOptions(func(_ context.Context, fail bool) (activities.RootResult, error) {
		if fail {
			return activities.RootResult{}, errors.New("words of a paper")
		}
		return activities.RootResult{Usage: draft.Usage{Calls: 1, InputTokens: 70, OutputTokens: 9}}, nil
	}, activity.RegisterOptions{Name: "Root"})
	for _, fail := range []bool{false, false, true} {
		if _, err := env.ExecuteActivity("Root", fail); (err != nil) != fail {
			t.Fatal(err)
		}
	}
	env.RegisterActivityWithOptions(func(context.Context) (job.Outcome, error) {
		return job.Outcome{Usage: draft.Usage{InputTokens: 140, OutputTokens: 18}}, nil
	}, activity.RegisterOptions{Name: "JoinParts"})
	if _, err := env.ExecuteActivity("JoinParts"); err != nil {
		t.Fatal(err)
	}
	_, page := get(m, "/metrics")
	for _, want := range []string{
		`logictree_activities_total{activity="Root",outcome="done"} 2`,
		`logictree_activities_total{activity="Root",outcome="waiting"} 1`,
		`logictree_tokens_total{direction="input"} 140`,
		`logictree_tokens_total{direction="output"} 18`,
		`logictree_activities_running 0`,
		`logictree_model_calls_in_flight 0`,
	} {
		if !strings.Contains(page, want+"\n") {
			t.Errorf("missing: %s", want)
		}
	}
	if strings.Contains(page, "words of a paper") {
		t.Error("an error's text is in the metrics")
	}
}
