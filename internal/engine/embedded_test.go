package engine

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	enumspb "go.temporal.io/api/enums/v1"
	taskqueuepb "go.temporal.io/api/taskqueue/v1"
	"go.temporal.io/api/workflowservice/v1"
	"go.temporal.io/sdk/activity"
	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/temporal"
	"go.temporal.io/sdk/worker"
	"go.temporal.io/sdk/workflow"

	"logictree/internal/seal"
)

func TestRunsOutliveTheProcess(t *testing.T) {
	t.Parallel()
	o := optionsFor(filepath.Join(t.TempDir(), "Zoë's 100% #1 home?"))
	first, err := Open(t.Context(), o)
	check(t, err)
	start(t, first, "run", Job{Text: "this"})
	firstUI := first.embedded.dir.readNotice().UI
	check(t, first.Close())

	e := openEngine(t, o)
	startWorker(t, e)
	wantResult(t, e.Client.GetWorkflow(t.Context(), "run", ""), "drafted this")

	if e.embedded.dir.readNotice().UI.Token == firstUI.Token {
		t.Error("the UI's token outlived every process that had shown it")
	}
	namespace, err := e.Client.WorkflowService().DescribeNamespace(t.Context(), &workflowservice.DescribeNamespaceRequest{Namespace: e.Namespace})
	check(t, err)
	if got := namespace.GetConfig().GetWorkflowExecutionRetentionTtl().AsDuration(); got != 30*24*time.Hour {
		t.Errorf("closed runs are kept for %v", got)
	}
}

func TestGuestTakesOver(t *testing.T) {
	t.Parallel()
	for name, end := range map[string]func(*testing.T, process){
		"kill": func(t *testing.T, p process) { check(t, p.Process.Kill()) },
		"exit": func(t *testing.T, p process) {
			check(t, p.input.Close())
			if said := must(io.ReadAll(p.output)); len(said) > 0 {
				t.Errorf("the host printed %q", said)
			}
			check(t, p.Wait())
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			home := t.TempDir()
			host := startProcess(t, home)
			e := openEngine(t, optionsFor(home))
			if e.Hosting() {
				t.Fatal("two processes host one home")
			}
			ui := e.UI("")

			// The host's worker has the run in its cache and a task in hand.
			run := start(t, e, "run", Job{Text: "this", Steps: 40, Wait: true})
			result := make(chan error, 1)
			go func() { result <- run.Get(t.Context(), nil) }()
			eventually(t, "work has begun", func() bool { return stepsDone(t, e) > 2 })
			startWorker(t, e)

			end(t, host)
			ended, before := time.Now(), stepsDone(t, e)
			t.Logf("a query was answered after %v", time.Since(ended))
			eventually(t, "work goes on", func() bool { return stepsDone(t, e) >= min(before+1, 40) })
			t.Logf("work went on from step %d after %v", before, time.Since(ended))
			check(t, e.Client.SignalWorkflow(t.Context(), "run", "", "go", nil))
			check(t, <-result)

			if !e.Hosting() || e.UI("") != ui {
				t.Errorf("hosting: %v; the UI was at %s and is at %s", e.Hosting(), ui, e.UI(""))
			}
		})
	}
}

func stepsDone(t *testing.T, e *Engine) (done int) {
	t.Helper()
	answer, err := e.Client.QueryWorkflow(t.Context(), "run", "", "done")
	check(t, err)
	check(t, answer.Get(&done))
	return done
}

func TestHomeRefusesAnotherKeyOrStore(t *testing.T) {
	t.Parallel()
	o := optionsFor(t.TempDir())
	openEngine(t, o)
	wantOthersRefused(t, o)
}

func wantOthersRefused(t *testing.T, o Options) {
	t.Helper()
	key, store := o, o
	key.Key, store.StoreID = must(seal.Load("", otherKey)), "other"
	wantRefusal(t, key, "another key")
	wantRefusal(t, store, "another store")
	openEngine(t, o)
}

func TestHomeOnAnotherMachine(t *testing.T) {
	t.Parallel()
	o := optionsFor(t.TempDir())
	dir := folder(filepath.Join(o.Home, "temporal"))
	check(t, os.Mkdir(string(dir), 0o700))
	check(t, dir.writeNotice(notice{Machine: "not-" + machine()}))
	wantRefusal(t, o, "in use on the machine")

	// Once that machine has stopped renewing its notice, the home may move.
	check(t, writeJSON(dir.path(noticeFile), notice{Machine: "not-" + machine(), Written: time.Now().Add(-time.Minute)}))
	openEngine(t, o)
}

func TestDamagedDatabase(t *testing.T) {
	t.Parallel()
	o := optionsFor(t.TempDir())
	dir := folder(filepath.Join(o.Home, "temporal"))
	check(t, os.Mkdir(string(dir), 0o700))
	check(t, os.WriteFile(dir.path(databaseFile), []byte("These are not the pages of a database."), 0o600))
	wantRefusal(t, o, "not a database")
}

func TestFullDiskEndsTheWait(t *testing.T) {
	t.Parallel()
	if _, err := os.Stat("/dev/full"); err != nil {
		t.Skip(err)
	}
	dir := folder(t.TempDir())
	if dir.full() {
		t.Fatal("a disk with room is called full")
	}
	check(t, os.Symlink("/dev/full", dir.path("probe")))
	ctx, cancel := (&Engine{embedded: &embedded{dir: dir}}).WatchDisk(t.Context())
	defer cancel()
	eventually(t, "the wait ends", func() bool { return errors.Is(context.Cause(ctx), ErrDiskFull) })
}

func TestUrgentTasksGoFirst(t *testing.T) {
	t.Parallel()
	e := openEngine(t, optionsFor(t.TempDir()))

	// The activities pile up on a queue that has no worker yet.
	schedule := func(ctx workflow.Context) error {
		var steps []workflow.Future
		for _, priority := range []int{5, 5, 5, 3, 3, 1} {
			steps = append(steps, workflow.ExecuteActivity(workflow.WithActivityOptions(ctx, workflow.ActivityOptions{
				TaskQueue: "steps", StartToCloseTimeout: time.Minute, Priority: temporal.Priority{PriorityKey: priority},
			}), "note", priority))
		}
		for _, step := range steps {
			if err := step.Get(ctx, nil); err != nil {
				return err
			}
		}
		return nil
	}
	scheduler := worker.New(e.Client, queue, worker.Options{})
	scheduler.RegisterWorkflowWithOptions(schedule, workflow.RegisterOptions{Name: "schedule"})
	check(t, scheduler.Start())
	defer scheduler.Stop()
	run, err := e.Client.ExecuteWorkflow(t.Context(), client.StartWorkflowOptions{TaskQueue: queue}, "schedule")
	check(t, err)
	eventually(t, "all are queued", func() bool {
		state, err := e.Client.WorkflowService().DescribeTaskQueue(t.Context(), &workflowservice.DescribeTaskQueueRequest{
			Namespace: e.Namespace, TaskQueue: &taskqueuepb.TaskQueue{Name: "steps"},
			TaskQueueType: enumspb.TASK_QUEUE_TYPE_ACTIVITY, ReportStats: true,
		})
		check(t, err)
		return state.GetStats().GetApproximateBacklogCount() == 6
	})

	order := make(chan int, 6)
	steps := worker.New(e.Client, "steps", worker.Options{MaxConcurrentActivityExecutionSize: 1})
	steps.RegisterActivityWithOptions(func(priority int) error { order <- priority; return nil }, activity.RegisterOptions{Name: "note"})
	check(t, steps.Start())
	defer steps.Stop()
	check(t, run.Get(t.Context(), nil))
	if got := []int{<-order, <-order, <-order, <-order, <-order, <-order}; !slices.IsSorted(got) {
		t.Errorf("priorities ran in the order %v", got)
	}
}
