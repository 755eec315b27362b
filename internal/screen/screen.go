// Package screen shows progress: redrawn in place on a terminal, and as plain
// lines anywhere else.
package screen

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/term"
)

// Screen is standard error, for progress. It is safe for concurrent use.
type Screen struct {
	mu sync.Mutex
	w  io.Writer
	// fd is the terminal's, or -1.
	fd    int
	drawn int
	line  string
}

// New returns a screen on w.
func New(w io.Writer) *Screen {
	s := &Screen{w: w, fd: -1}
	if f, ok := w.(*os.File); ok && term.IsTerminal(int(f.Fd())) && os.Getenv("TERM") != "dumb" {
		s.fd = int(f.Fd())
	}
	return s
}

// Terminal reports whether the screen is redrawn in place.
func (s *Screen) Terminal() bool { return s.fd >= 0 }

// Show replaces the view on a terminal. Anywhere else it prints line, if that
// has changed.
func (s *Screen) Show(line string, view []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.Terminal() {
		if line != s.line {
			fmt.Fprintln(s.w, Plain(line))
		}
		s.line = line
		return
	}
	width, height, err := term.GetSize(s.fd)
	if err != nil || width < 10 || height < 5 {
		width, height = 80, 24
	}
	if len(view) >= height {
		view = append(view[:height-2:height-2], fmt.Sprintf("  and %d more", len(view)-height+2))
	}
	// With wrapping off, each line takes one row whatever its characters' widths.
	var rows strings.Builder
	for _, row := range view {
		fmt.Fprintf(&rows, "%.*s\n", width, Plain(row))
	}
	fmt.Fprint(s.w, s.erasure()+"\x1b[?7l"+rows.String()+"\x1b[?7h")
	s.drawn = len(view)
}

// Say prints a line that stays.
func (s *Screen) Say(format string, args ...any) {
	s.mu.Lock()
	defer s.mu.Unlock()
	fmt.Fprintln(s.w, s.erasure()+Plain(fmt.Sprintf(format, args...)))
}

// Clear takes the view away.
func (s *Screen) Clear() {
	s.mu.Lock()
	defer s.mu.Unlock()
	fmt.Fprint(s.w, s.erasure())
}

func (s *Screen) erasure() string {
	rows := s.drawn
	if s.drawn = 0; rows == 0 {
		return ""
	}
	return fmt.Sprintf("\r\x1b[%dA\x1b[J", rows)
}

// Plain returns text that cannot steer a terminal, whoever wrote it.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
