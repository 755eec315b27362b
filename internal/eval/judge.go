package eval

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	_ "embed" // for the script
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"logictree/internal/private"
)

// PublishedJudge is the model by which Pap2Pat defines its entailment scores.
const PublishedJudge = "google/flan-t5-large"

// ErrNoUV means that the judge cannot be started.
var ErrNoUV = errors.New("the judge needs uv (https://docs.astral.sh/uv/) on PATH")

//go:embed judge.py
var script []byte

// Judge is a flan-t5 model, which a Python script runs.
type Judge struct {
	// Model is a Hugging Face repository or a folder.
	Model string
	// Cache is a file that keeps verdicts, by a hash of the case, as they come.
	Cache string
	// Progress is told how many of the cases that were not cached are done.
	Progress func(done, total int)
}

// Judge returns a verdict for each case.
func (j Judge) Judge(ctx context.Context, cases []Case) (Verdicts, error) {
	cache, err := os.OpenFile(cmp.Or(j.Cache, os.DevNull), os.O_CREATE|os.O_RDWR|os.O_APPEND, 0o600)
	if err != nil {
		return nil, err
	}
	defer cache.Close()
	known := map[string]float64{}
	for lines := bufio.NewScanner(cache); lines.Scan(); {
		// The key comes last, so that a line that was cut short matches no case.
		var p float64
		var key string
		if _, err := fmt.Sscan(lines.Text(), &p, &key); err == nil {
			known[key] = p
		}
	}
	verdicts := Verdicts{}
	var open []Case
	for _, c := range cases {
		if _, seen := verdicts[c]; !seen {
			p, ok := known[j.key(c)]
			if verdicts[c] = p; !ok {
				open = append(open, c)
			}
		}
	}
	if len(open) == 0 {
		return verdicts, nil
	}
	// Cases of one length waste the least on padding.
	slices.SortStableFunc(open, func(a, b Case) int { return len(a.Premise+a.Hypothesis) - len(b.Premise+b.Hypothesis) })
	err = j.run(ctx, open, func(i int, p float64) error {
		verdicts[open[i]] = p
		j.Progress(i+1, len(open))
		_, err := fmt.Fprintf(cache, "\n%g %s", p, j.key(open[i]))
		return err
	})
	if err != nil {
		return nil, err
	}
	return verdicts, nil
}

func (j Judge) key(c Case) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%s %q %q %q", script, j.Model, c.Premise, c.Hypothesis))
	return fmt.Sprintf("%x", sum[:16])
}

// run puts cases to the script, and calls answer with each one's probability.
func (j Judge) run(ctx context.Context, cases []Case, answer func(i int, p float64) error) error {
	uv, err := exec.LookPath("uv")
	if err != nil {
		return ErrNoUV
	}
	path, err := install()
	if err != nil {
		return err
	}
	j.Progress(0, len(cases))
	running, stop := context.WithCancel(ctx)
	defer stop()
	cmd := exec.CommandContext(running, uv, "run", "--quiet", "--no-project", "--script", path, j.Model)
	// uv passes this signal on to Python, which a kill would leave running.
	cmd.Cancel, cmd.WaitDelay = func() error { return cmd.Process.Signal(syscall.SIGTERM) }, 5*time.Second
	var complaints bytes.Buffer
	cmd.Stderr = &complaints
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	if err := cmp.Or(inErr, outErr, cmd.Start()); err != nil {
		return err
	}
	go feed(in, cases)
	done := 0
	for lines := bufio.NewScanner(out); err == nil && done < len(cases) && lines.Scan(); {
		if p, bad := strconv.ParseFloat(lines.Text(), 64); bad == nil && 0 <= p && p <= 1 {
			err = answer(done, p)
			done++
		}
	}
	stop()
	_ = cmd.Wait() // the count of answers says how it went
	if err == nil && done < len(cases) {
		said := strings.TrimSpace(complaints.String())
		err = fmt.Errorf("the judge %s failed (%s); name another with --judge, or do without by --judge none", j.Model, said[strings.LastIndex(said, "\n")+1:])
	}
	return cmp.Or(ctx.Err(), err)
}

func feed(in io.WriteCloser, cases []Case) {
	defer in.Close()
	encoder := json.NewEncoder(in)
	for _, c := range cases {
		if encoder.Encode(c) != nil {
			return
		}
	}
}

// install writes the script to one place, since uv keeps an environment for each path.
func install() (string, error) {
	dir, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	path := filepath.Join(dir, "logictree", "judge.py")
	return path, private.WriteFile(path, script)
}
