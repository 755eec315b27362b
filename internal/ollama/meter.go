package ollama

import (
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
)

// meter shows a download: as a bar on a terminal, and elsewhere as a line for each tenth.
type meter struct {
	out         io.Writer
	terminal    bool
	label       string
	done, total int64
	shown       int64 // the step last drawn
}

func newMeter(out io.Writer, label string, total int64) *meter {
	file, ok := out.(*os.File)
	m := &meter{out: out, terminal: ok && term.IsTerminal(int(file.Fd())), label: label, total: max(total, 1), shown: -1}
	if m.terminal {
		// On a line of its own, because a bar that wraps cannot be redrawn.
		fmt.Fprintln(out, label)
	}
	return m
}

// Write counts bytes.
func (m *meter) Write(p []byte) (int, error) {
	m.set(m.done + int64(len(p)))
	return len(p), nil
}

func (m *meter) set(done int64) {
	m.done = done
	percent := min(100*done/m.total, 100)
	step := percent
	if !m.terminal {
		step /= 10
	}
	if step == m.shown {
		return
	}
	m.shown = step
	amount := fmt.Sprintf("%d%% of %.0f MB", percent, float64(m.total)/1e6)
	if m.terminal {
		fmt.Fprintf(m.out, "\r[%-25s] %s", strings.Repeat("=", int(percent/4)), amount)
	} else {
		fmt.Fprintf(m.out, "%s: %s\n", m.label, amount)
	}
}

// end finishes the bar's line. It does nothing on a nil meter.
func (m *meter) end() {
	if m != nil && m.terminal {
		fmt.Fprintln(m.out)
	}
}
