// Package pdf reads a PDF in a child process, so that a crash or hang of MuPDF
// ends only that file.
package pdf

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"syscall"
	"time"

	"logictree/internal/paper"
	"logictree/internal/reading/fault"
)

const (
	childVariable = "LOGICTREE_PDF_CHILD"
	maxMemory     = 4 << 30
	// patience is how long one page, or one figure, may take.
	patience = time.Minute
	exitHung = 3
)

type request struct {
	Data     []byte
	Pictures bool
	Patience time.Duration
}

type reply struct {
	Paper paper.Paper
	Fault string
}

// Read reads a PDF, and cuts its figures out if pictures is set. The program must call ServeChild as it starts.
func Read(ctx context.Context, data []byte, pictures bool) (paper.Paper, error) {
	return ask(ctx, request{Data: data, Pictures: pictures, Patience: patience})
}

func ask(ctx context.Context, req request) (paper.Paper, error) {
	if os.Getenv(childVariable) != "" {
		return paper.Paper{}, errors.New("this program does not call reading.ServeChild as it starts")
	}
	self, err := os.Executable()
	if err != nil {
		return paper.Paper{}, err
	}
	var out bytes.Buffer
	cmd := exec.CommandContext(ctx, self)
	cmd.Env = append(os.Environ(), childVariable+"=1")
	cmd.Stdout = &out
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} // or Ctrl-C would pass for a crash
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
	in, err := cmd.StdinPipe()
	if err != nil {
		return paper.Paper{}, err
	}
	if err := cmd.Start(); err != nil {
		return paper.Paper{}, fmt.Errorf("cannot start the PDF reader: %w", err)
	}
	_ = gob.NewEncoder(in).Encode(req) // if this fails, Wait tells why
	err = cmd.Wait()
	var r reply
	switch {
	case ctx.Err() != nil:
		return paper.Paper{}, ctx.Err()
	case cmd.ProcessState.ExitCode() == exitHung:
		return paper.Paper{}, fault.New("the PDF library hung on this file; print it to a new PDF and try that")
	case stopped(cmd.ProcessState):
		return paper.Paper{}, fmt.Errorf("the PDF reader was stopped from outside: %w", err)
	case err != nil || gob.NewDecoder(&out).Decode(&r) != nil:
		return paper.Paper{}, fault.New("the PDF library crashed on this file; download it again, or print it to a new PDF")
	case r.Fault != "":
		return paper.Paper{}, fault.New("%s", r.Fault)
	}
	return r.Paper, nil
}

// stopped reports whether a signal that is no fault of the file ended the child.
func stopped(state *os.ProcessState) bool {
	status, ok := state.Sys().(syscall.WaitStatus)
	return ok && status.Signaled() && (status.Signal() == syscall.SIGKILL || status.Signal() == syscall.SIGTERM)
}

// ServeChild reads one PDF and exits, if Read started this process. Otherwise it returns at once.
func ServeChild() {
	if os.Getenv(childVariable) == "" {
		return
	}
	// Where limits cannot be set, the watchdog still holds. A core file would keep the paper.
	_ = syscall.Setrlimit(syscall.RLIMIT_DATA, &syscall.Rlimit{Cur: maxMemory, Max: maxMemory})
	_ = syscall.Setrlimit(syscall.RLIMIT_CORE, &syscall.Rlimit{})
	var req request
	if gob.NewDecoder(os.Stdin).Decode(&req) != nil {
		os.Exit(1)
	}
	go func() { // the pipe closes when the parent dies
		_, _ = io.Copy(io.Discard, os.Stdin)
		os.Exit(1)
	}()
	watchdog := time.AfterFunc(req.Patience, func() { os.Exit(exitHung) })
	var r reply
	var err error
	if r.Paper, err = read(req, func(allow time.Duration) { watchdog.Reset(allow) }); err != nil {
		r.Fault = err.Error()
	}
	if gob.NewEncoder(os.Stdout).Encode(r) != nil {
		os.Exit(1)
	}
	syscall.Exit(0) // os.Exit(0) may panic in a test binary
}
