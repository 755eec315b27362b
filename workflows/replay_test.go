package workflows_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"go.temporal.io/api/history/v1"
	"go.temporal.io/sdk/client"

	"logictree/workflows"
)

// The histories in testdata were recorded from earlier builds. If one no longer
// replays, an upgrade would break drafts that are running: guard the change with
// workflow.GetVersion. To add this build's, as each release does:
//
//	go test ./e2e -run TestRecord -record VERSION
func TestRecordedHistoriesReplay(t *testing.T) {
	var kinds []string
	for _, path := range recorded(t) {
		h := readHistory(t, path)
		kinds = append(kinds, h.Events[0].GetWorkflowExecutionStartedEventAttributes().GetWorkflowType().GetName())
		if err := workflows.Replay(h, nil, nil); err != nil {
			t.Errorf("%s: %v", path, err)
		}
	}
	slices.Sort(kinds)
	if got := strings.Join(slices.Compact(kinds), " "); got != "Batch Draft Revise Tree Write" {
		t.Errorf("there are histories of %s", got)
	}
}

func TestAChangedHistoryDoesNotReplay(t *testing.T) {
	for _, path := range recorded(t) {
		h := readHistory(t, path)
		var last *history.ActivityTaskScheduledEventAttributes
		for _, event := range h.Events {
			if scheduled := event.GetActivityTaskScheduledEventAttributes(); scheduled != nil {
				last = scheduled
			}
		}
		last.ActivityType.Name = "Another"
		if err := workflows.Replay(h, nil, nil); err == nil || !strings.Contains(err.Error(), "nondeterministic") {
			t.Errorf("%s: got %v", path, err)
		}
	}
}

func recorded(t *testing.T) []string {
	paths, err := filepath.Glob("testdata/*.json")
	if len(paths) == 0 {
		t.Fatal("no history is recorded", err)
	}
	return paths
}

func readHistory(t *testing.T, path string) *history.History {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	h, err := client.HistoryFromJSON(file, client.HistoryJSONOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return h
}
