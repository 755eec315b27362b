package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"

	"logictree/internal/modelsim"
)

// diskMegabytes is the size of the small disk, and the most that is written to fill it.
const diskMegabytes = 128

func disk(l *lab) error {
	if l.smallDisk == "" {
		return mountAndRerun(l)
	}
	papers, err := l.writePapers("papers", 0, few)
	if err != nil {
		return err
	}
	l.simulate(modelsim.Options{TokensPerSecond: 500})
	home, out, ballast := filepath.Join(l.smallDisk, "home"), filepath.Join(l.smallDisk, "out"), filepath.Join(l.smallDisk, "ballast")
	batch, err := l.draft("filling", home, papers, out)
	if err != nil {
		return err
	}
	if err := l.await(batch, l.calls(few*callsPerDraft/2)); err != nil {
		return err
	}
	if err := os.WriteFile(ballast, make([]byte, diskMegabytes<<20), 0o600); !errors.Is(err, syscall.ENOSPC) {
		return errors.Join(fmt.Errorf("%d MB did not fill %s", diskMegabytes, l.smallDisk), err)
	}
	if err := l.complains(batch); err != nil {
		return err
	}
	if batch, err = l.draft("full", home, papers, out); err != nil {
		return err
	}
	if err := errors.Join(l.complains(batch), os.Remove(ballast)); err != nil {
		return err
	}
	if batch, err = l.draft("resumed", home, papers, out); err != nil {
		return err
	}
	if err := batch.wait(0); err != nil {
		return err
	}
	return errors.Join(l.paidOnce(out, 1), l.compare(out, 0, few))
}

// complains checks that a command fails, and names the full disk.
func (l *lab) complains(p *process) error {
	if err := p.wait(1); err != nil {
		return err
	}
	if !strings.Contains(p.lastLine(), "is full; free some space") {
		return p.blame("does not say that the disk is full")
	}
	l.report("%s: %s", filepath.Base(p.output), p.lastLine())
	return nil
}

// mountAndRerun runs the scenario in a process that has a tmpfs of its own, which
// takes no privilege and cannot be left mounted.
func mountAndRerun(l *lab) error {
	self, err := os.Executable()
	mountPoint := filepath.Join(l.dir, "tmpfs")
	if err = errors.Join(err, os.MkdirAll(mountPoint, 0o700)); err != nil {
		return err
	}
	mounted := func(command ...string) *exec.Cmd {
		script := fmt.Sprintf(`mount -t tmpfs -o size=%dm tmpfs "$0" && exec "$@"`, diskMegabytes)
		cmd := exec.CommandContext(l.ctx, "unshare", append([]string{"--map-root-user", "--mount", "sh", "-c", script, mountPoint}, command...)...)
		cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) } // so that it ends its own processes
		return cmd
	}
	if err := mounted("true").Run(); err != nil {
		return skipped{fmt.Errorf("cannot mount a tmpfs under unshare (%w); name a small file system with -small-disk", err)}
	}
	output, err := mounted(self, "-binary", l.binary, "-dir", l.dir, "-small-disk", mountPoint,
		"-seed", fmt.Sprint(l.seed), "-length", fmt.Sprint(l.length), "-limit", l.limit.String(), "disk").Output()
	for line := range strings.Lines(string(output)) {
		if strings.HasPrefix(line, "  ") && !strings.HasPrefix(line, "  ok") {
			fmt.Print(line)
		}
	}
	return err
}
