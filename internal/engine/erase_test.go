package engine

import (
	"slices"
	"testing"
	"time"

	"go.temporal.io/api/workflowservice/v1"
)

func TestErase(t *testing.T) {
	t.Parallel()
	testErase(t, openEngine(t, optionsFor(t.TempDir())))
}

func testErase(t *testing.T, e *Engine) {
	startWorker(t, e)
	bystanders := []string{"A_1/x", "a_10", "ab1/x"}
	for _, id := range bystanders {
		wantResult(t, start(t, e, id, Job{}), "drafted ")
	}
	// A closed run whose child lives on, and a second run that is open.
	first := start(t, e, "a_1", Job{Child: true})
	wantResult(t, first, "drafted ")
	second := start(t, e, "a_1", Job{Wait: true})

	began := time.Now()
	check(t, e.Erase(t.Context(), "a_1"))
	t.Logf("erased in %v", time.Since(began))

	for _, run := range [][2]string{{"a_1", first.GetRunID()}, {"a_1", second.GetRunID()}, {"a_1/child", ""}} {
		if _, err := e.Client.DescribeWorkflowExecution(t.Context(), run[0], run[1]); !notFound(err) {
			t.Errorf("run %v after Erase: %v, want not found", run, err)
		}
	}
	list, err := e.Client.ListWorkflow(t.Context(), &workflowservice.ListWorkflowExecutionsRequest{Query: "WorkflowType = 'Work'"})
	check(t, err)
	var left []string
	for _, r := range list.GetExecutions() {
		left = append(left, r.GetExecution().GetWorkflowId())
	}
	if slices.Sort(left); !slices.Equal(left, bystanders) {
		t.Errorf("left %v, want %v", left, bystanders)
	}

	check(t, e.Erase(t.Context(), "a_1"))
	for _, id := range []string{"", "x' OR WorkflowId != 'x"} {
		if e.Erase(t.Context(), id) == nil {
			t.Errorf("Erase took %q for an id", id)
		}
	}
	wantResult(t, start(t, e, "a_1", Job{Text: "anew"}), "drafted anew")
}
