// Package fault holds the error that every reader gives for a bad document.
package fault

import "fmt"

// Error is a fault of the document, or a missing program, that no retry cures.
// Its message is one line of cause and remedy, without the file's name.
type Error struct{ Message string }

func (e *Error) Error() string { return e.Message }

// New returns an *Error with a formatted message.
func New(format string, args ...any) error {
	return &Error{Message: fmt.Sprintf(format, args...)}
}
