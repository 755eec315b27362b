package main

import (
	"encoding/json"
	"errors"
	"os"

	"logictree/internal/draft"
)

// paidAgain bounds the calls that were paid for again. Such a call is a repeat to
// the model, as is a question that two drafts share; and it is beyond what the
// drafts in out account for, as is a call that their usage leaves out.
func (l *lab) paidAgain(out string) (int, error) {
	stats := l.model.Stats()
	again := stats.Calls
	for _, path := range drafts(out) {
		var d struct{ Usage draft.Usage }
		data, err := os.ReadFile(path)
		if err = errors.Join(err, json.Unmarshal(data, &d)); err != nil {
			return 0, err
		}
		again -= d.Usage.Calls
	}
	l.report("%d calls answered and %d failed; %d repeats, and %d beyond the drafts' usage", stats.Calls, stats.Failures, stats.Repeats, again)
	return min(again, stats.Repeats), nil
}

// paidOnce checks that no more answers were paid for again than the workers that
// were cut off can have had in hand. A worker has a quarter more activities than
// calls, as some answers are on their way to the store.
func (l *lab) paidOnce(out string, cutOff int) error {
	again, err := l.paidAgain(out)
	if err != nil {
		return err
	}
	most := cutOff * (parallel + parallel/4)
	l.report("at most %d can have been in flight", most)
	if again > most {
		return errors.New("calls that were not in flight were paid for again")
	}
	return nil
}
