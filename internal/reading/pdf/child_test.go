package pdf

import (
	"errors"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"logictree/internal/reading/fault"
)

// fateVariable makes the child end as a crash of MuPDF, or a signal from outside, would end it.
const fateVariable = "TEST_CHILD_FATE"

func TestMain(m *testing.M) {
	if signal, ok := map[string]syscall.Signal{"crash": syscall.SIGABRT, "kill": syscall.SIGKILL}[os.Getenv(fateVariable)]; ok {
		_ = syscall.Kill(os.Getpid(), signal)
		time.Sleep(time.Minute)
	}
	ServeChild()
	os.Exit(m.Run())
}

func TestTheChildsEndIsExplained(t *testing.T) {
	data, err := os.ReadFile("../../../examples/paper.pdf")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		fate     string
		patience time.Duration
		says     string
		isFault  bool
	}{
		{"crash", patience, "crashed", true},
		{"kill", patience, "stopped from outside", false},
		{"", time.Nanosecond, "hung", true},
	} {
		t.Setenv(fateVariable, c.fate)
		_, err := ask(t.Context(), request{Data: data, Patience: c.patience})
		if _, isFault := errors.AsType[*fault.Error](err); err == nil || !strings.Contains(err.Error(), c.says) || isFault != c.isFault {
			t.Errorf("got %#v, want one that says %q", err, c.says)
		}
	}
}
