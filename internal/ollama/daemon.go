package ollama

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"time"

	"go.uber.org/zap"
)

const startTimeout = time.Minute

// watchdog runs Ollama in a shell that kills its own process group, runners and
// all, when Ollama ends or when standard input closes. The kernel closes that
// pipe however this process dies.
const watchdog = `umask 077
exec 3<&0
{ read -r _ <&3; kill -s KILL 0; } &
"$0" serve </dev/null 3<&-
kill -s KILL 0`

// daemon keeps `ollama serve` running at one address.
type daemon struct {
	program, address string
	env              []string
	stop             func()
}

func startDaemon(ctx context.Context, env []string, log *zap.Logger) (*daemon, error) {
	program, err := findProgram()
	if err != nil {
		return nil, err
	}
	d := &daemon{program: program, env: env}
	var p *process
	// Another program may take the port between our choosing it and Ollama's binding it.
	for range 3 {
		if d.address, err = freeAddress(); err != nil {
			return nil, err
		}
		if p, err = d.launch(ctx); !errors.Is(err, errExited) {
			break
		}
	}
	if err != nil {
		return nil, err
	}
	life, end := context.WithCancel(context.WithoutCancel(ctx))
	var running sync.WaitGroup
	running.Go(func() { d.supervise(life, p, log) })
	d.stop = func() {
		end()
		running.Wait()
	}
	return d, nil
}

// supervise restarts an Ollama that has died, since callers retry without end.
func (d *daemon) supervise(ctx context.Context, p *process, log *zap.Logger) {
	for ctx.Err() == nil {
		select {
		case <-ctx.Done():
		case <-p.done:
			log.Warn("Ollama ended; starting it again")
			if next, err := d.launch(ctx); err == nil {
				p = next
			} else {
				time.Sleep(time.Second)
			}
		}
	}
	p.kill()
}

type process struct {
	lifeline io.Closer
	done     chan struct{}
}

func (p *process) kill() {
	_ = p.lifeline.Close()
	<-p.done
}

var errExited = errors.New("ollama ended as it started")

// launch starts Ollama and waits until it answers.
func (d *daemon) launch(ctx context.Context) (*process, error) {
	var said lastError
	cmd := exec.Command("/bin/sh", "-c", watchdog, d.program)
	cmd.Env = append([]string{"OLLAMA_HOST=" + d.address}, d.env...)
	cmd.Stderr = &said
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.WaitDelay = 2 * time.Second
	lifeline, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	p := &process{lifeline, make(chan struct{})}
	go func() {
		_ = cmd.Wait() // it always ends by a signal
		close(p.done)
	}()

	ctx, cancel := context.WithTimeoutCause(ctx, startTimeout,
		fmt.Errorf("ollama did not answer within %v; try `%s serve` to see why", startTimeout, d.program))
	defer cancel()
	for !d.answers(ctx) {
		select {
		case <-p.done:
			return nil, fmt.Errorf("%w%s; try `%s serve` to see why", errExited, said.line, d.program)
		case <-ctx.Done():
			p.kill()
			return nil, context.Cause(ctx)
		case <-time.After(20 * time.Millisecond):
		}
	}
	return p, nil
}

func (d *daemon) answers(ctx context.Context) bool {
	request, err := http.NewRequestWithContext(ctx, http.MethodHead, "http://"+d.address+"/api/version", nil)
	if err != nil {
		return false
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return false
	}
	defer response.Body.Close()
	return response.StatusCode == http.StatusOK
}

// lastError keeps the line with which Ollama gives up. The rest of its log is
// dropped, because it can quote a prompt.
type lastError struct{ line string }

func (l *lastError) Write(p []byte) (int, error) {
	for line := range strings.Lines(string(p)) {
		if reason, ok := strings.CutPrefix(line, "Error: "); ok {
			l.line = " (" + strings.TrimSpace(reason) + ")"
		}
	}
	return len(p), nil
}

func freeAddress() (string, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	return listener.Addr().String(), listener.Close()
}
