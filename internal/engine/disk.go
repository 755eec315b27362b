package engine

import (
	"context"
	"errors"
	"os"
	"time"

	"logictree/internal/store"
)

// ErrDiskFull means that the embedded Temporal has no room to record work.
var ErrDiskFull = errors.New("the disk that holds LOGICTREE_HOME is full; free some space, then run the same command to resume")

// WatchDisk returns a context that is cancelled, with the cause ErrDiskFull,
// when the embedded Temporal's disk fills. Temporal cannot record that failure,
// so a wait for a workflow would otherwise last until there is room again.
func (e *Engine) WatchDisk(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancelCause(ctx)
	if e.embedded != nil {
		go func() {
			for sleep(ctx, time.Second) {
				if e.embedded.dir.full() {
					cancel(ErrDiskFull)
				}
			}
		}()
	}
	return ctx, func() { cancel(nil) }
}

// blameDisk returns ErrDiskFull in place of err if that explains it.
func (f folder) blameDisk(err error) error {
	if store.Full(err) || f.full() {
		return ErrDiskFull
	}
	return err
}

// full tries a write, as a disk's free space says nothing of quotas.
func (f folder) full() bool {
	probe := f.path("probe")
	defer os.Remove(probe)
	return store.Full(os.WriteFile(probe, make([]byte, 64<<10), 0o600))
}
