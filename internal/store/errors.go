package store

import (
	"errors"
	"fmt"
	"syscall"
)

var errFull = errors.New("the store's disk is full; free some space, and the work goes on from where it stopped")

// Full reports whether err is for want of room on a disk or in a bucket.
func Full(err error) bool {
	return errors.Is(err, errFull) || errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT)
}

// explain words a backend's error for the user.
func explain(err error) error {
	switch {
	case err == nil:
		return nil
	case Full(err):
		return errFull
	default:
		return fmt.Errorf("cannot use the store: %w", err)
	}
}
