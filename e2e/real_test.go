package e2e

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"logictree/internal/testenv"
)

// tinyModel cannot write claims, so it is asked for a report.
const tinyModel = "HuggingFaceTB/SmolLM2-135M-Instruct"

func TestARealModelDraftsAndLeavesNoOrphan(t *testing.T) {
	testenv.Slow(t)
	testenv.Program(t, "ollama")
	if _, err := os.Stat("/proc/self/environ"); err != nil {
		t.Skip("processes are found through /proc")
	}
	u := newUser(t)
	// Ollama inherits TMPDIR, by which we know its processes.
	mark := "TMPDIR=" + u.dir
	// The machine's cache and proxy apply, and none of its user's settings for us.
	ours := regexp.MustCompile(`^(LOGICTREE|OPENAI|TEMPORAL|MILVUS)_`)
	u.env = slices.Concat(slices.DeleteFunc(os.Environ(), ours.MatchString), u.env, []string{mark, "OPENAI_BASE_URL="})
	args := []string{
		"draft", "paper.md", "--template", "report", "--length", "300", "--max-nodes", "3",
		"--model", tinyModel, "--threads", "1", "--embedding-base-url", u.model.URL,
	}
	gone := func() bool { return processes(mark) == 0 }

	killed := u.command(args...)
	u.check(killed.Start())
	// There is an answer in the store once Ollama and its runner are up.
	if !eventually(func() bool {
		answers, _ := filepath.Glob(u.path("home/store/drafts/*/answers/*"))
		return len(answers) > 0
	}) || processes(mark) < 2 {
		t.Fatal("the model did not start")
	}
	u.check(killed.Process.Kill())
	_ = killed.Wait() // it says that it was killed
	if !eventually(gone) {
		t.Fatal("Ollama outlives kill -9")
	}

	t.Log(u.run(args...))
	if !eventually(gone) {
		t.Error("Ollama outlives the command")
	}
	if d := u.draft("drafts/paper"); d.Settings.Model != tinyModel || len(d.Tree) < 2 || d.Tally().Supported == 0 || len(u.model.Calls()) > 0 {
		t.Errorf("%s made %d nodes and %+v", d.Settings.Model, len(d.Tree), d.Tally())
	}
}

// processes counts those that have a variable in their environment.
func processes(variable string) int {
	paths, _ := filepath.Glob("/proc/[0-9]*/environ") // the pattern is valid
	return len(slices.DeleteFunc(paths, func(path string) bool {
		environment, _ := os.ReadFile(path) // it may have ended, or be another user's
		return !bytes.Contains(environment, []byte(variable+"\x00"))
	}))
}
