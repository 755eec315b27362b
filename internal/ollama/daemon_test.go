package ollama

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/ollama/ollama/api"
)

type liveProcess struct{ pid, parent, group int }

func processes(t *testing.T, keep func(liveProcess) bool) (found []liveProcess) {
	out, err := exec.Command("ps", "-A", "-o", "pid=,ppid=,pgid=,stat=").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(out)) {
		var p liveProcess
		var state string
		if _, err := fmt.Sscan(line, &p.pid, &p.parent, &p.group, &state); err == nil && state[0] != 'Z' && keep(p) {
			found = append(found, p)
		}
	}
	return found
}

// family lists a process's descendants, each before its own.
func family(t *testing.T, pid int) (found []liveProcess) {
	for _, child := range processes(t, func(p liveProcess) bool { return p.parent == pid }) {
		found = append(append(found, child), family(t, child.pid)...)
	}
	return found
}

func TestNoOrphanAfterKill(t *testing.T) {
	needOllama(t)
	if os.Getenv("LOGICTREE_TEST_OWNER") != "" {
		s := start(t, nil, DefaultEmbeddingModel)
		_, err := s.api.Embed(t.Context(), &api.EmbedRequest{Model: s.Name(DefaultEmbeddingModel), Input: "load a runner"})
		fmt.Println(err == nil)
		time.Sleep(time.Minute)
		return
	}
	owner := exec.CommandContext(t.Context(), os.Args[0], "-test.run", "^TestNoOrphanAfterKill$")
	owner.Env = append(os.Environ(), "LOGICTREE_TEST_OWNER=1")
	out, _ := owner.StdoutPipe()
	if err := owner.Start(); err != nil {
		t.Fatal(err)
	}
	line, _ := bufio.NewReader(out).ReadString('\n')
	started := family(t, owner.Process.Pid)
	if line != "true\n" || len(started) < 4 {
		t.Fatalf("got %q and %v; want a shell, its watcher, Ollama and a runner", line, started)
	}
	_ = owner.Process.Kill()
	_ = owner.Wait()
	eventually(t, "they all ended", func() bool {
		return len(processes(t, func(p liveProcess) bool {
			return slices.ContainsFunc(started, func(s liveProcess) bool { return s.pid == p.pid })
		})) == 0
	})
}

func TestADeadOllamaIsStartedAgain(t *testing.T) {
	needOllama(t)
	s := start(t, nil)
	shell := processes(t, func(p liveProcess) bool { return p.parent == os.Getpid() && p.group == p.pid })[0]
	if err := syscall.Kill(-shell.group, syscall.SIGKILL); err != nil {
		t.Fatal(err)
	}
	eventually(t, "it ended", func() bool { return len(processes(t, func(p liveProcess) bool { return p.group == shell.group })) == 0 })
	eventually(t, "it answers again", func() bool { return s.daemon.answers(t.Context()) })
	s.Stop()
	eventually(t, "it stopped", func() bool { return !s.daemon.answers(t.Context()) })
}
