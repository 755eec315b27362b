package main

import (
	"encoding/json"
	"fmt"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"logictree/internal/draft"
	"logictree/internal/modelsim"
	"logictree/internal/paper"
)

// rig is an empty home with a simulated model of its own.
type rig struct {
	binary, dir string
	model       *modelsim.Server
	*httptest.Server
}

func (b *bench) rig(o modelsim.Options) (*rig, error) {
	dir, err := os.MkdirTemp(b.scratch, "")
	model := modelsim.New(o)
	return &rig{binary: b.binary, dir: dir, model: model, Server: httptest.NewServer(model)}, err
}

func (r *rig) home() string { return filepath.Join(r.dir, "home") }

// cost is what a command took, from start to exit.
type cost struct{ seconds, mebibytes float64 }

func (r *rig) run(args ...string) (cost, error) {
	cmd := exec.Command(r.binary, args...)
	cmd.Dir = r.dir
	cmd.Env = []string{
		"PATH=" + os.Getenv("PATH"), "LOGICTREE_HOME=" + r.home(), "OPENAI_BASE_URL=" + r.URL + "/v1",
		"LOGICTREE_MODEL=sim", "LOGICTREE_EMBEDDING_MODEL=sim",
	}
	began := time.Now()
	if output, err := cmd.CombinedOutput(); err != nil {
		return cost{}, fmt.Errorf("%v: %w: %s", args, err, output[max(0, len(output)-600):])
	}
	peak := float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1024
	if runtime.GOOS == "darwin" {
		peak /= 1024 // it counts bytes, where Linux counts kibibytes
	}
	return cost{time.Since(began).Seconds(), peak}, nil
}

// drafted returns the draft of a file called paper.
func (r *rig) drafted() (*draft.Draft, error) {
	return readJSON[*draft.Draft](filepath.Join(r.dir, "drafts", "paper", "draft.json"))
}

func readJSON[T any](path string) (T, error) {
	var value T
	data, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(data, &value)
	}
	return value, err
}

// save writes a paper under the rig's folder.
func (r *rig) save(name string, p paper.Paper) error {
	data, err := json.Marshal(p)
	if err != nil {
		return err
	}
	path := filepath.Join(r.dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o600)
}

// fill puts n papers into the folder "papers". Where the dataset runs out it
// starts again, under other titles so that each gets a draft of its own.
func (r *rig) fill(papers []string, n int) error {
	for i := range n {
		p, err := readJSON[paper.Paper](papers[i%len(papers)])
		if err != nil {
			return err
		}
		p.Title += fmt.Sprint(" ", i)
		if err := r.save(fmt.Sprintf("papers/%04d.json", i), p); err != nil {
			return err
		}
	}
	return nil
}
