package engine

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	enumspb "go.temporal.io/api/enums/v1"
	"go.temporal.io/sdk/activity"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/worker"
	"go.temporal.io/sdk/workflow"

	"logictree/internal/seal"
)

const (
	testKey  = "AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8="
	otherKey = "Hx4dHBsaGRgXFhUUExIREA8ODQwLCgkIBwYFBAMCAQA="
	queue    = "test"
	secret   = "a self-levelling zeppelin mooring"

	// childHome makes the test binary a process that opens that home and works
	// until its input is closed.
	childHome = "ENGINE_TEST_CHILD_HOME"
)

func TestMain(m *testing.M) {
	if home := os.Getenv(childHome); home != "" {
		if err := child(home); err != nil {
			fmt.Println(err)
			os.Exit(1)
		}
		return
	}
	m.Run()
}

func child(home string) error {
	e, err := Open(context.Background(), optionsFor(home))
	if err != nil {
		return err
	}
	w := newWorker(e)
	if err := w.Start(); err != nil {
		return err
	}
	fmt.Println("ready")
	_, _ = io.Copy(io.Discard, os.Stdin)
	w.Stop()
	return e.Close()
}

// process is a child.
type process struct {
	*exec.Cmd
	input  io.Closer
	output *bufio.Reader // Both streams.
}

func startProcess(t *testing.T, home string) process {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), os.Args[0])
	cmd.Env = append(os.Environ(), childHome+"="+home)
	p := process{Cmd: cmd, input: must(cmd.StdinPipe()), output: bufio.NewReader(must(cmd.StdoutPipe()))}
	cmd.Stderr = cmd.Stdout
	check(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() })
	if line, _ := p.output.ReadString('\n'); line != "ready\n" {
		t.Fatalf("the child said %q", line)
	}
	return p
}

func optionsFor(home string) Options {
	return Options{Home: home, Key: must(seal.Load("", testKey)), StoreID: "store"}
}

func openEngine(t *testing.T, o Options) *Engine {
	t.Helper()
	e, err := Open(t.Context(), o)
	check(t, err)
	t.Cleanup(func() { check(t, e.Close()) })
	return e
}

func newWorker(e *Engine) worker.Worker {
	w := worker.New(e.Client, queue, worker.Options{StickyScheduleToStartTimeout: time.Second})
	w.RegisterWorkflow(Work)
	w.RegisterActivity(Step)
	return w
}

func startWorker(t *testing.T, e *Engine) {
	t.Helper()
	w := newWorker(e)
	check(t, w.Start())
	t.Cleanup(w.Stop)
}

func start(t *testing.T, e *Engine, id string, job Job) client.WorkflowRun {
	t.Helper()
	run, err := e.Client.ExecuteWorkflow(t.Context(),
		client.StartWorkflowOptions{ID: id, TaskQueue: queue, WorkflowTaskTimeout: 3 * time.Second}, Work, job)
	check(t, err)
	return run
}

// Job tells Work what to do, in the order of its fields.
type Job struct {
	Text  string
	Steps int
	Child bool // Start a child that waits, and outlives its parent.
	Wait  bool // For the signal "go".
	Fail  bool
}

func Work(ctx workflow.Context, job Job) (string, error) {
	done := 0
	if err := workflow.SetQueryHandler(ctx, "done", func() (int, error) { return done, nil }); err != nil {
		return "", err
	}
	ctx = workflow.WithActivityOptions(ctx, workflow.ActivityOptions{
		Summary:             "Expand " + job.Text,
		StartToCloseTimeout: time.Minute,
		HeartbeatTimeout:    2 * time.Second,
	})
	for ; done < job.Steps; done++ {
		if err := workflow.ExecuteActivity(ctx, Step, job.Text, false).Get(ctx, nil); err != nil {
			return "", err
		}
	}
	if job.Child {
		ctx := workflow.WithChildOptions(ctx, workflow.ChildWorkflowOptions{
			WorkflowID:        workflow.GetInfo(ctx).WorkflowExecution.ID + "/child",
			ParentClosePolicy: enumspb.PARENT_CLOSE_POLICY_ABANDON,
		})
		if err := workflow.ExecuteChildWorkflow(ctx, Work, Job{Wait: true}).GetChildWorkflowExecution().Get(ctx, nil); err != nil {
			return "", err
		}
	}
	if job.Wait {
		workflow.GetSignalChannel(ctx, "go").Receive(ctx, nil)
	}
	var result string
	err := workflow.ExecuteActivity(ctx, Step, job.Text, job.Fail).Get(ctx, &result)
	return result, err
}

func Step(ctx context.Context, text string, fail bool) (string, error) {
	if fail {
		activity.RecordHeartbeat(ctx, text)
		return "", temporal.NewNonRetryableApplicationError("cannot draft "+text, "Refused", nil, text)
	}
	return "drafted " + text, nil
}

func wantResult(t *testing.T, run client.WorkflowRun, want string) {
	t.Helper()
	var got string
	check(t, run.Get(t.Context(), &got))
	if got != want {
		t.Fatalf("the workflow returned %q, want %q", got, want)
	}
}

func wantRefusal(t *testing.T, o Options, want string) {
	t.Helper()
	e, err := Open(t.Context(), o)
	if err == nil {
		_ = e.Close()
	}
	if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
		t.Fatalf("Open: %v; want one line with %q", err, want)
	}
	t.Log(err)
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	for !holds() {
		if !sleep(ctx, 10*time.Millisecond) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
