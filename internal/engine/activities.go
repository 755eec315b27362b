package engine

import (
	"context"
	"errors"

	"go.temporal.io/api/enums/v1"
	"go.temporal.io/api/history/v1"

	"logictree/internal/engine/codec"
	"logictree/internal/seal"
)

// Activities calls visit for each completed activity of a workflow and of its
// children, with its summary and a T that holds both its input and its result.
func Activities[T any](ctx context.Context, e *Engine, key seal.Key, workflowID string, visit func(summary string, both T)) error {
	data := codec.DataConverter(key)
	scheduled := map[int64]*history.HistoryEvent{}
	for events := e.Client.GetWorkflowHistory(ctx, workflowID, "", false, enums.HISTORY_EVENT_FILTER_TYPE_ALL_EVENT); events.HasNext(); {
		event, err := events.Next()
		if err != nil {
			return err
		}
		scheduled[event.GetEventId()] = event
		if child := event.GetChildWorkflowExecutionStartedEventAttributes(); child != nil {
			err = Activities(ctx, e, key, child.GetWorkflowExecution().GetWorkflowId(), visit)
		}
		if completed := event.GetActivityTaskCompletedEventAttributes(); completed != nil {
			var summary string
			var both T
			start := scheduled[completed.GetScheduledEventId()]
			err = errors.Join(
				data.FromPayload(start.GetUserMetadata().GetSummary(), &summary),
				data.FromPayloads(start.GetActivityTaskScheduledEventAttributes().GetInput(), &both),
				data.FromPayloads(completed.GetResult(), &both),
			)
			visit(summary, both)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
