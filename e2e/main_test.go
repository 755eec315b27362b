// Package e2e tests logictree as its users meet it: as a command, on a
// simulated model. Most tests are transcripts, in testdata/scripts.
//
// The test binary is also the command, so the Temporal server is linked once.
package e2e

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"logictree/internal/draft"
	"logictree/internal/reading"
	"logictree/internal/simtest"
	"logictree/starter"
)

// patience ends a wait for something that will never happen.
const patience = 3 * time.Minute

func TestMain(m *testing.M) {
	reading.ServeChild()
	testscript.Main(m, map[string]func(){"logictree": func() { os.Exit(starter.Main()) }})
}

func TestScripts(t *testing.T) {
	t.Parallel()
	testscript.Run(t, testscript.Params{
		Dir: "testdata/scripts", Cmds: commands, RequireUniqueNames: true,
		Setup: func(env *testscript.Env) error {
			m := &model{Server: simtest.Start(env.Defer), cleanup: env.Defer}
			env.Values[modelKey{}] = m
			env.Vars = append(env.Vars, environment(env.WorkDir, m.Server)...)
			return copyExample(env.WorkDir)
		},
	})
}

// environment names both models, so that no test starts or fetches a real one by default.
func environment(dir string, model *simtest.Server) []string {
	return []string{
		"LOGICTREE_HOME=" + filepath.Join(dir, "home"), "OPENAI_BASE_URL=" + model.URL,
		"LOGICTREE_MODEL=" + simtest.Name, "LOGICTREE_EMBEDDING_MODEL=" + simtest.Name,
	}
}

// copyExample puts the example into a folder, as paper.pdf and paper.md.
func copyExample(dir string) error {
	for _, name := range []string{"paper.pdf", "paper.md"} {
		data, err := os.ReadFile(filepath.Join("../examples", name))
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, name), data, 0o600)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// user is a script's setting, for tests that are written in Go.
type user struct {
	*testing.T
	dir   string
	env   []string
	model *simtest.Server
}

func newUser(t *testing.T) *user {
	u := &user{T: t, dir: t.TempDir(), model: simtest.Start(t.Cleanup)}
	u.env = append(environment(u.dir, u.model), "PATH="+os.Getenv("PATH"))
	u.check(copyExample(u.dir))
	return u
}

func (u *user) check(err error) {
	u.Helper()
	if err != nil {
		u.Fatal(err)
	}
}

func (u *user) path(name string) string { return filepath.Join(u.dir, name) }

func (u *user) read(name string) []byte {
	u.Helper()
	data, err := os.ReadFile(u.path(name))
	u.check(err)
	return data
}

func (u *user) write(name string, data []byte) {
	u.Helper()
	u.check(os.MkdirAll(filepath.Dir(u.path(name)), 0o700))
	u.check(os.WriteFile(u.path(name), data, 0o600))
}

func (u *user) draft(folder string) *draft.Draft {
	u.Helper()
	var d draft.Draft
	u.check(json.Unmarshal(u.read(folder+"/draft.json"), &d))
	return &d
}

func (u *user) command(args ...string) *exec.Cmd {
	cmd := exec.CommandContext(u.Context(), "logictree", args...)
	cmd.Dir, cmd.Env = u.dir, u.env
	return cmd
}

// run returns the standard output of a command that has to succeed.
func (u *user) run(args ...string) string {
	u.Helper()
	var stderr bytes.Buffer
	cmd := u.command(args...)
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		u.Fatalf("logictree %v: %v\n%s%s", args, err, stdout, &stderr)
	}
	return string(stdout)
}

// eventually reports whether a condition comes to hold.
func eventually(holds func() bool) bool {
	for end := time.Now().Add(patience); time.Now().Before(end); time.Sleep(250 * time.Millisecond) {
		if holds() {
			return true
		}
	}
	return false
}
