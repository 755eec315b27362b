package starter

import (
	"errors"
	"fmt"
	"io/fs"
)

// The exit statuses.
const (
	exitFailed      = 1 // a draft failed, or a check found errors
	exitUsage       = 2 // bad usage or unreadable input
	exitInterrupted = 130
)

var (
	errInterrupted = errors.New("interrupted; nothing is lost, and the same command goes on from here")
	errDiskFull    = errors.New("the disk is full; free some space, and the same command goes on from here")
)

// errReported ends a command with exitFailed when it has already said why.
var errReported = errors.New("failed")

// inputError is a fault in what the user gave us, and ends with exitUsage.
type inputError struct{ error }

func (e inputError) Unwrap() error { return e.error }

// badInput marks err, unless it is nil, as a fault in the user's input.
func badInput(err error) error {
	if err == nil {
		return nil
	}
	// The name of the system call means nothing to the user.
	if file, ok := errors.AsType[*fs.PathError](err); ok && file.Error() == err.Error() {
		err = fmt.Errorf("%s: %w", file.Path, file.Err)
	}
	return inputError{err}
}
