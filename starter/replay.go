package starter

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"go.temporal.io/api/enums/v1"
	"go.temporal.io/api/history/v1"
	"go.temporal.io/sdk/client"

	"logictree/internal/engine/codec"
	"logictree/workflows"
)

func newReplayCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "replay DRAFT | BATCH | HISTORY.json",
		Short: "Replay a run against this build",
		Long: `Replay a run's history against this build's workflow code. It calls no model and changes nothing.

A draft is replayed with its child workflows. HISTORY.json is a history from the
Temporal UI, or from "temporal workflow show --output json". It exits with 1 if
this build would not have taken the same steps.`,
		Args: takes(1, 1),
		RunE: withSession(func(ctx context.Context, s *session, args []string) error {
			name := args[0]
			if info, err := os.Stat(name); err == nil && !info.IsDir() || strings.HasSuffix(name, ".json") {
				return s.replayFile(name)
			}
			if b, ok, err := s.findBatch(ctx, name); err != nil {
				return err
			} else if ok {
				return s.replayRun(ctx, b.ID, "", false)
			}
			j, err := s.find(ctx, name)
			if err != nil {
				return err
			}
			return s.replayRun(ctx, j.ID, "", true)
		}),
	}
}

func (s *session) replayFile(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return badInput(err)
	}
	defer file.Close()
	h, err := client.HistoryFromJSON(file, client.HistoryJSONOptions{})
	if err != nil || len(h.GetEvents()) == 0 {
		return badInput(fmt.Errorf("%s is not a workflow's history; download one from the Temporal UI as JSON", path))
	}
	return s.replay(path, h)
}

func (s *session) replayRun(ctx context.Context, id, run string, children bool) error {
	if described, err := s.describe(ctx, id); err != nil {
		return err
	} else if described == nil {
		return fmt.Errorf("there is no history of %s: it has not run, or ended over 30 days ago", id)
	}
	h := &history.History{}
	for events := s.engine.Client.GetWorkflowHistory(ctx, id, run, false, enums.HISTORY_EVENT_FILTER_TYPE_ALL_EVENT); events.HasNext(); {
		event, err := events.Next()
		if err != nil {
			return err
		}
		h.Events = append(h.Events, event)
	}
	if err := s.replay(id, h); err != nil {
		return err
	}
	for _, event := range h.Events {
		if child := event.GetChildWorkflowExecutionStartedEventAttributes().GetWorkflowExecution(); child != nil && children {
			if err := s.replayRun(ctx, child.GetWorkflowId(), child.GetRunId(), true); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *session) replay(name string, h *history.History) error {
	if err := workflows.Replay(h, codec.DataConverter(s.key), codec.FailureConverter(s.key)); err != nil {
		return fmt.Errorf("%s does not replay on this build: %w", name, err)
	}
	s.print("%s replays: %d events", name, len(h.Events))
	return nil
}
