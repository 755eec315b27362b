package workflows

import (
	"log/slog"

	"go.temporal.io/api/history/v1"
	"go.temporal.io/sdk/converter"
	"go.temporal.io/sdk/log"
	"go.temporal.io/sdk/worker"
)

// Replay runs this build's workflow code over a history, and returns an error if
// it would have taken other steps.
func Replay(h *history.History, data converter.DataConverter, failures converter.FailureConverter) error {
	replayer, err := worker.NewWorkflowReplayerWithOptions(worker.WorkflowReplayerOptions{
		DataConverter: data, FailureConverter: failures,
		// A debugger may stop in a workflow for as long as it likes.
		DisableDeadlockDetection: true,
	})
	if err != nil {
		return err
	}
	Register(replayer)
	return replayer.ReplayWorkflowHistory(log.NewStructuredLogger(slog.New(slog.DiscardHandler)), h)
}
