package ask

import (
	"context"
	"sync"
)

// asking has a channel for each task that is being asked, which is closed when
// its record is stored.
var asking sync.Map

// takeTurn waits until nobody else in the process asks the task of that name.
// Two passages may have one question, and a retry may overtake a slow attempt.
func takeTurn(ctx context.Context, name string) (done func(), err error) {
	mine := make(chan struct{})
	for {
		other, taken := asking.LoadOrStore(name, mine)
		if !taken {
			return func() { asking.Delete(name); close(mine) }, nil
		}
		select {
		case <-other.(chan struct{}):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}
