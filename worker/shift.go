package worker

import (
	"context"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
)

// Shift is a process's turn at a queue of the embedded Temporal. One process
// works at a time, so that a model's limits hold for the whole home and there is
// one private Ollama; the others wait to take over.
type Shift struct {
	lock   *flock.Flock
	worker atomic.Pointer[Worker]
	leave  context.CancelFunc
	left   chan struct{}
}

// Join starts a worker or, if another process has the queue, waits in the
// background to take over from it. failed is told if that worker cannot start.
func Join(ctx context.Context, o Options, failed func(error)) (*Shift, error) {
	lock, err := Lock(o.Config.Home, Queue(o.Config, o.Models), Working)
	if err != nil {
		return nil, err
	}
	s := &Shift{lock: lock, left: make(chan struct{})}
	ctx, s.leave = context.WithCancel(ctx)
	work := func() error {
		w, err := Start(ctx, o)
		if err != nil {
			lock.Close()
		}
		s.worker.Store(w)
		return err
	}
	free, err := lock.TryLock()
	if err != nil || free {
		close(s.left)
		if err == nil {
			err = work()
		}
		return s, err
	}
	go func() {
		defer close(s.left)
		_, err := lock.TryLockContext(ctx, 100*time.Millisecond)
		if err == nil {
			err = work()
		}
		if err != nil && ctx.Err() == nil {
			failed(err)
		}
	}()
	return s, nil
}

// Working reports whether this process has the queue.
func (s *Shift) Working() bool { return s.worker.Load() != nil }

// Leave stops the worker, as Worker.Stop does, and hands the queue on.
func (s *Shift) Leave(ctx context.Context) {
	s.leave()
	<-s.left
	if w := s.worker.Swap(nil); w != nil {
		w.Stop(ctx)
	}
	s.lock.Close()
}

// Role is what a process is to a queue of the embedded Temporal.
type Role string

// The roles.
const (
	Working Role = "worker" // it has the shift
	Serving Role = "serve"  // it stays up; several may
)

// Lock returns the home's lock on a role at a queue.
func Lock(home, queue string, role Role) (*flock.Flock, error) {
	dir := filepath.Join(home, "queues")
	return flock.New(filepath.Join(dir, queue+"."+string(role))), os.MkdirAll(dir, 0o700)
}

// Held reports whether some process has a role at a queue.
func Held(home, queue string, role Role) bool {
	lock, err := Lock(home, queue, role)
	if err != nil {
		return false
	}
	defer lock.Close()
	free, err := lock.TryLock()
	return err == nil && !free
}
