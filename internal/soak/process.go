package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// process is a program that a lab has started, and ends at the latest with it.
type process struct {
	cmd    *exec.Cmd
	ctx    context.Context
	output string // the file that takes all that it prints
	done   chan struct{}
}

func (l *lab) start(output string, env []string, program string, args ...string) (*process, error) {
	file, err := os.OpenFile(output, os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	p := &process{cmd: exec.CommandContext(l.ctx, program, args...), ctx: l.ctx, output: output, done: make(chan struct{})}
	p.cmd.Dir, p.cmd.Env, p.cmd.Stdout, p.cmd.Stderr = l.root, slices.Concat(l.env, env), file, file
	if err := p.cmd.Start(); err != nil {
		return nil, err
	}
	go func() {
		_ = p.cmd.Wait() // its status is in cmd.ProcessState
		close(p.done)
	}()
	l.cleanup = append(l.cleanup, p.kill)
	return p, nil
}

// kill sends SIGKILL.
func (p *process) kill() {
	_ = p.cmd.Process.Kill() // it may have ended
	<-p.done
}

func (p *process) ended() bool {
	select {
	case <-p.done:
		return true
	default:
		return false
	}
}

// wait waits for the process to end, and checks its exit status.
func (p *process) wait(status int) error {
	<-p.done
	if p.cmd.ProcessState.ExitCode() != status {
		return p.blame(fmt.Sprintf("was to exit with %d", status))
	}
	return nil
}

// blame returns the error for a process that has ended wrongly.
func (p *process) blame(fault string) error {
	return cmp.Or(context.Cause(p.ctx), fmt.Errorf("%s %s (%s): %s", filepath.Base(p.output), fault, p.cmd.ProcessState, p.lastLine()))
}

func (p *process) text() string {
	data, _ := os.ReadFile(p.output) // with no file, it has printed nothing
	return strings.TrimSpace(string(data))
}

func (p *process) printed(words string) bool { return strings.Contains(p.text(), words) }

func (p *process) lastLine() string {
	text := p.text()
	return text[strings.LastIndexByte(text, '\n')+1:]
}
