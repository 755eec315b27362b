package starter

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"logictree/internal/ollama"
	"logictree/internal/seal"
	"logictree/internal/store"
	"logictree/worker"
)

// The tests that doctor makes. Each returns what it found, or how to mend it.

func (d *doctor) examineHome(context.Context) (string, error) {
	home := d.config.Home
	var err error
	if d.log, err = openLog(home); err == nil {
		probe := filepath.Join(home, "doctor-"+rand.Text())
		err = os.WriteFile(probe, make([]byte, 64<<10), 0o600)
		os.Remove(probe)
	}
	if err != nil {
		return "", fmt.Errorf("cannot write in %s (%w); set LOGICTREE_HOME to a folder of yours that has room", home, cmp.Or(errors.Unwrap(err), err))
	}
	return home, nil
}

func (d *doctor) examineKey(context.Context) (_ string, err error) {
	if d.key, err = seal.Load(d.config.Home, d.config.Key); d.config.Key != "" {
		return "given in the settings", err
	}
	return "the file `key` in the home; back it up", err
}

func (d *doctor) examineStore(ctx context.Context) (_ string, err error) {
	if d.store, err = store.Open(ctx, d.config.Home, d.config.Store, d.key); err != nil {
		return "", err
	}
	folder := "doctor/" + rand.Text()
	if err := store.Put(ctx, d.store, folder+"/probe", true); err != nil {
		return "", err
	}
	_, err = store.Get[bool](ctx, d.store, folder+"/probe")
	where, _, _ := strings.Cut(cmp.Or(d.config.Store, "a folder in the home"), "?")
	return where + "; writes, reads and erases", cmp.Or(err, d.store.Erase(ctx, folder))
}

func (d *doctor) examineTemporal(ctx context.Context) (string, error) {
	e, err := d.temporal(ctx)
	switch {
	case err != nil:
		return "", err
	case d.config.Cluster():
		return fmt.Sprintf("%s, namespace %s; it has this key and store", d.config.Temporal, e.Namespace), nil
	case e.Hosting():
		return "embedded; it starts", nil
	default:
		return "embedded; another command is hosting it", nil
	}
}

func (d *doctor) examineWorker(ctx context.Context) (string, error) {
	queue := worker.Queue(d.config, d.models)
	served, err := d.served(ctx, queue)
	switch {
	case served || err != nil:
		return "one serves the queue " + queue, err
	case d.config.Cluster():
		return "", fmt.Errorf("none serves the queue %s; start `logictree worker` with the same models, or the same --queue", queue)
	default:
		return "none is running; each command starts its own", nil
	}
}

// consented is Consent without the question: a test is no time to agree to anything.
func (d *doctor) consented() error { return d.config.Consent(func(string) bool { return false }) }

// local is the remark on a model that has no server.
func (d *doctor) local(model string) remark {
	if d.config.Cluster() {
		return remark(model + " has no address here, so it is left to the workers; not tested")
	}
	return remark(model + " is for the private Ollama, which downloads it on first use; not tested")
}

func (d *doctor) examineChat(ctx context.Context) (string, error) {
	if err := d.consented(); err != nil {
		return "", err
	}
	var err error
	if d.models, err = worker.Models(ctx, d.config); err != nil {
		return "", err
	}
	if d.config.BaseURL == "" {
		return "", d.local(d.models.Chat)
	}
	tokens, err := worker.ProbeChat(ctx, d.config, d.models.Chat)
	return fmt.Sprintf("%s answers; its context is taken as %d tokens, which --context changes", d.models.Chat, tokens), err
}

func (d *doctor) examineEmbeddings(ctx context.Context) (_ string, err error) {
	if d.config.EmbeddingModel != "" && d.config.EmbeddingBaseURL == "" && d.consented() != nil {
		return "", remark("not tested until the chat model's address is agreed to")
	}
	if d.vector, err = worker.ProbeEmbedding(ctx, d.config); err == nil && d.vector == nil {
		err = d.local(cmp.Or(d.config.EmbeddingModel, ollama.DefaultEmbeddingModel))
	}
	return fmt.Sprintf("%s gives vectors of %d dimensions", d.config.EmbeddingModel, len(d.vector)), err
}

func (d *doctor) examineIndex(ctx context.Context) (string, error) {
	if d.config.Milvus == "" {
		return "inside the process", nil
	}
	index, err := worker.OpenIndex(ctx, d.config, d.config.EmbeddingModel)
	if err != nil {
		return "", err
	}
	defer index.Close()
	if d.vector == nil {
		return "Milvus answers", nil // a collection is made for its model's dimensions
	}
	id, vectors := fmt.Sprintf("%x", rand.Text()[:8]), [][]float32{d.vector}
	if err := index.Put(ctx, id, []string{"c1"}, vectors); err != nil {
		return "", err
	}
	_, err = index.Search(ctx, id, 1, vectors, 1)
	return "Milvus stores, finds and erases a vector", cmp.Or(err, index.Erase(ctx, id))
}

func (d *doctor) examineOllama(ctx context.Context) (string, error) {
	if d.config.BaseURL != "" && d.config.EmbeddingModel != "" {
		return "not needed: both models have a server", nil
	}
	err := worker.ProbeOllama(ctx, d.config)
	if err != nil && d.config.Cluster() {
		err = remark("only a worker needs it: " + err.Error())
	}
	return "it starts", err
}

// program tests a program that only some papers need.
func program(name, papers, install string) func(context.Context) (string, error) {
	return func(ctx context.Context) (string, error) {
		output, err := exec.CommandContext(ctx, name, "--version").CombinedOutput()
		if errors.Is(err, exec.ErrNotFound) {
			return "", remark("not on PATH, and only " + papers + " need it; " + install)
		}
		if err != nil {
			return "", fmt.Errorf("it does not run (%w); install it again: %s", err, install)
		}
		version, _, _ := strings.Cut(string(output), "\n")
		return version, nil
	}
}
