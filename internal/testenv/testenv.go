// Package testenv tells tests which real programs and data they may use.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func wantReal() bool { return os.Getenv("LOGICTREE_TEST_REAL") == "1" }

// Slow skips a test that starts a real model or server, unless
// LOGICTREE_TEST_REAL=1 asks for those.
func Slow(t testing.TB) {
	t.Helper()
	if !wantReal() {
		t.Skip("set LOGICTREE_TEST_REAL=1 to test against real models and servers")
	}
}

// Program returns the path of a program. Without it the test is skipped or,
// under LOGICTREE_TEST_REAL=1, fails.
func Program(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil && wantReal() {
		t.Fatal(err)
	}
	if err != nil {
		t.Skip(err)
	}
	return path
}

// Data returns the files that match pattern under LOGICTREE_TEST_DATA, a folder
// that holds pap2pat/ and papers/. Without that folder the test is skipped.
func Data(t testing.TB, pattern string) []string {
	t.Helper()
	root := os.Getenv("LOGICTREE_TEST_DATA")
	if root == "" {
		t.Skip("set LOGICTREE_TEST_DATA to test on published papers and patents")
	}
	files, err := filepath.Glob(filepath.Join(root, pattern))
	if err != nil || len(files) == 0 {
		t.Fatalf("no file matches %s under %s", pattern, root)
	}
	return files
}
