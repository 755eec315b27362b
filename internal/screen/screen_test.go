package screen

import (
	"strings"
	"testing"
)

func TestAPipeGetsEachLineOnce(t *testing.T) {
	var out strings.Builder
	s := New(&out)
	s.Show("Reading", []string{"a view"})
	s.Show("Reading", []string{"another"})
	s.Say("Title: %s", "a\x1b[2J\nb\u009b")
	s.Show("Writing", nil)
	s.Clear()
	if want := "Reading\nTitle: a [2J b \nWriting\n"; out.String() != want {
		t.Errorf("got %q, want %q", out.String(), want)
	}
}

func TestATerminalIsRedrawnWithinItsSize(t *testing.T) {
	var out strings.Builder
	s := &Screen{w: &out, fd: 1 << 20} // of no known size, and so 80 by 24
	s.Show("", strings.Fields(strings.Repeat(strings.Repeat("é", 90)+" ", 30)))
	if got := out.String(); strings.Count(got, "é") != 22*80 || strings.Count(got, "\n") != 23 || !strings.Contains(got, "and 8 more") {
		t.Errorf("got %q", got)
	}
	out.Reset()
	s.Say("done")
	s.Clear()
	if want := "\r\x1b[23A\x1b[Jdone\n"; out.String() != want {
		t.Errorf("got %q, want %q", out.String(), want)
	}
}
