package engine

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"logictree/internal/testenv"
)

// outside returns options for an outside server at a free port, clear of the
// settings of whoever runs the test.
func outside(t *testing.T) (o Options, port int) {
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "TEMPORAL_") {
			t.Setenv(name, "") // To restore it afterwards.
			check(t, os.Unsetenv(name))
		}
	}
	t.Setenv("TEMPORAL_CONFIG_FILE", filepath.Join(t.TempDir(), "none.toml"))
	address := must(freeAddresses([]string{"server"}))["server"]
	o = optionsFor("")
	o.Address = address.String()
	return o, address.Port
}

func TestUnreachableServer(t *testing.T) {
	o, _ := outside(t)
	wantRefusal(t, o, "cannot reach Temporal at "+o.Address)
}

func TestOutsideServer(t *testing.T) {
	testenv.Slow(t)
	cli := testenv.Program(t, "temporal")
	o, port := outside(t)
	server := exec.CommandContext(t.Context(), cli, "server", "start-dev", "--headless",
		"--ip", "127.0.0.1", "--port", strconv.Itoa(port),
		"--dynamic-config-value", "frontend.enableServerVersionCheck=false",
		"--dynamic-config-value", `history.transferProcessorUpdateAckInterval="1s"`)
	check(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() })

	var e *Engine
	eventually(t, "the server is up", func() bool {
		e, _ = Open(t.Context(), o)
		return e != nil
	})
	defer e.Close()
	if e.Hosting() || e.UI("") != "" {
		t.Errorf("hosting: %v, UI: %q", e.Hosting(), e.UI(""))
	}
	wantOthersRefused(t, o)

	t.Run("erase", func(t *testing.T) { testErase(t, e) })

	t.Run("shown history replays", func(t *testing.T) {
		startWorker(t, e)
		wantResult(t, start(t, e, "run", Job{Text: secret, Steps: 2}), "drafted "+secret)
		history := must(exec.Command(cli, "workflow", "show", "--address", o.Address, "-w", "run", "-o", "json").Output())
		wantReplay(t, history, o.Key)
	})

	t.Run("missing namespace", func(t *testing.T) {
		t.Setenv("TEMPORAL_NAMESPACE", "absent")
		wantRefusal(t, o, `no namespace "absent"`)
	})

	t.Run("reset identity", func(t *testing.T) {
		check(t, exec.Command(cli, "workflow", "terminate", "--address", o.Address, "--workflow-id", identityWorkflow).Run())
		o.StoreID = "new"
		openEngine(t, o)
	})
}
