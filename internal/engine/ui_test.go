package engine

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"go.temporal.io/sdk/client"
	"go.temporal.io/sdk/worker"
	"go.uber.org/zap"

	"logictree/internal/engine/codec"
	"logictree/internal/seal"
)

func TestUI(t *testing.T) {
	t.Parallel()
	e := openEngine(t, optionsFor(t.TempDir()))
	startWorker(t, e)
	failed := start(t, e, "run/tree", Job{Text: secret, Steps: 2, Fail: true})
	if failed.Get(t.Context(), nil) == nil {
		t.Fatal("the run did not fail")
	}

	access := e.embedded.dir.readNotice().UI
	call := func(t *testing.T, method, path, body string, change func(*http.Request)) (int, []byte) {
		request := must(http.NewRequestWithContext(t.Context(), method,
			"http://"+access.Address+"/api/v1/namespaces/default/workflows/run%2Ftree"+path, strings.NewReader(body)))
		request.Header.Set("Authorization", "Bearer "+access.Token)
		change(request)
		response, err := http.DefaultClient.Do(request)
		check(t, err)
		defer response.Body.Close()
		return response.StatusCode, must(io.ReadAll(response.Body))
	}
	asOwner := func(*http.Request) {}
	const reset = `{"workflowTaskFinishEventId": 4, "requestId": "1"}`

	t.Run("refuses strangers", func(t *testing.T) {
		for name, change := range map[string]func(*http.Request){
			"no token":    func(r *http.Request) { r.Header.Del("Authorization") },
			"wrong token": func(r *http.Request) { r.Header.Set("Authorization", "Bearer null") },
			"other host":  func(r *http.Request) { r.Host = "example.com:80" },
		} {
			read, _ := call(t, http.MethodGet, "/history", "", change)
			steer, _ := call(t, http.MethodPost, "/reset", reset, change)
			if read != http.StatusForbidden || steer != http.StatusForbidden {
				t.Errorf("%s: a read got %d and a reset %d", name, read, steer)
			}
		}
	})

	t.Run("history is decoded and replays", func(t *testing.T) {
		_, body := call(t, http.MethodGet, "/history", "", asOwner)
		if !bytes.Contains(body, []byte("cannot draft "+secret)) {
			t.Fatalf("the failure is not readable in %s", body)
		}
		var page struct{ History json.RawMessage }
		check(t, json.Unmarshal(body, &page))
		wantReplay(t, page.History, must(seal.Load("", otherKey)))
	})

	t.Run("resets", func(t *testing.T) {
		if code, body := call(t, http.MethodPost, "/reset", reset, asOwner); code != http.StatusOK {
			t.Fatalf("%d: %s", code, body)
		}
		again := e.Client.GetWorkflow(t.Context(), "run/tree", "")
		if err := again.Get(t.Context(), nil); again.GetRunID() == failed.GetRunID() || !strings.Contains(fmt.Sprint(err), secret) {
			t.Errorf("after the reset, run %s ended with %v", again.GetRunID(), err)
		}
	})
}

func wantReplay(t *testing.T, historyJSON []byte, key seal.Key) {
	t.Helper()
	history, err := client.HistoryFromJSON(bytes.NewReader(historyJSON), client.HistoryJSONOptions{})
	check(t, err)
	replayer, err := worker.NewWorkflowReplayerWithOptions(worker.WorkflowReplayerOptions{
		DataConverter: codec.DataConverter(key), FailureConverter: codec.FailureConverter(key),
	})
	check(t, err)
	replayer.RegisterWorkflow(Work)
	check(t, replayer.ReplayWorkflowHistory(sdkLogger{zap.NewNop().Sugar()}, history))
}
