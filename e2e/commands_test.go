package e2e

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/testscript"

	"logictree/internal/draft"
)

// commands are what scripts have beside testscript's own.
var commands = map[string]func(ts *testscript.TestScript, negated bool, args []string){
	"exits": exits, "refuses": refuses, "await": await, "capture": capture,
	"replace": replace, "truncate": truncate, "word": word, "holds": holds,
	"same": same, "sentences": sentences,
	"model": setModel, "calls": calls, "asked": asked,
}

// exits STATUS COMMAND... runs a command that has to exit with that status.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("the exit status is %d", status)
	}
}

// refuses STATUS PATTERN COMMAND... is exits, for a command whose whole output is
// one line of error that matches.
func refuses(ts *testscript.TestScript, _ bool, args []string) {
	exits(ts, false, append(args[:1:1], args[2:]...))
	line := regexp.MustCompile(`\Alogictree: .*(` + args[1] + `).*\n\z`)
	if ts.ReadFile("stdout") != "" || !line.MatchString(ts.ReadFile("stderr")) {
		ts.Fatalf("the output is not one line that matches %s", line)
	}
}

// await PATTERN COMMAND... runs a command until its output matches.
func await(ts *testscript.TestScript, _ bool, args []string) {
	pattern := regexp.MustCompile("(?m)" + args[0])
	if !eventually(func() bool { return ts.Exec(args[1], args[2:]...) == nil && pattern.MatchString(ts.ReadFile("stdout")) }) {
		ts.Fatalf("the output never matched")
	}
}

// capture VARIABLE PATTERN FILE sets a variable to the pattern's first group.
func capture(ts *testscript.TestScript, _ bool, args []string) {
	match := regexp.MustCompile("(?m)" + args[1]).FindStringSubmatch(ts.ReadFile(args[2]))
	if match == nil {
		ts.Fatalf("nothing matches")
		return
	}
	ts.Setenv(args[0], match[1])
}

// replace FILE PATTERN TEXT edits a text file, or the body of a Word file.
func replace(ts *testscript.TestScript, _ bool, args []string) {
	pattern := regexp.MustCompile("(?m)" + args[1])
	edit := func(text []byte) []byte {
		if !pattern.Match(text) {
			ts.Fatalf("nothing matches")
		}
		return pattern.ReplaceAll(text, []byte(args[2]))
	}
	data := []byte(ts.ReadFile(args[0]))
	if filepath.Ext(args[0]) != ".docx" {
		ts.Check(os.WriteFile(ts.MkAbs(args[0]), edit(data), 0o600))
		return
	}
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	eachPart(ts, args[0], func(name string, part []byte) {
		if name == "word/document.xml" {
			part = edit(part)
		}
		w, err := archive.Create(name)
		ts.Check(err)
		_, err = w.Write(part)
		ts.Check(err)
	})
	ts.Check(errors.Join(archive.Close(), os.WriteFile(ts.MkAbs(args[0]), out.Bytes(), 0o600)))
}

// word FILE prints the XML of a Word file's body.
func word(ts *testscript.TestScript, _ bool, args []string) {
	eachPart(ts, args[0], func(name string, part []byte) {
		if name == "word/document.xml" {
			fmt.Fprintf(ts.Stdout(), "%s\n", part)
		}
	})
}

func eachPart(ts *testscript.TestScript, file string, visit func(name string, part []byte)) {
	archive, err := zip.OpenReader(ts.MkAbs(file))
	ts.Check(err)
	defer archive.Close()
	for _, f := range archive.File {
		r, err := f.Open()
		ts.Check(err)
		part, err := io.ReadAll(r)
		ts.Check(err)
		visit(f.Name, part)
	}
}

// truncate FILE BYTES cuts a file short.
func truncate(ts *testscript.TestScript, _ bool, args []string) {
	size, err := strconv.ParseInt(args[1], 10, 64)
	ts.Check(errors.Join(err, os.Truncate(ts.MkAbs(args[0]), size)))
}

// [!] holds FOLDER PATTERN looks through the names and the bytes of all that is
// under a folder.
func holds(ts *testscript.TestScript, negated bool, args []string) {
	pattern, found := regexp.MustCompile(args[1]), ""
	ts.Check(filepath.WalkDir(ts.MkAbs(args[0]), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && (pattern.MatchString(entry.Name()) || entry.Type().IsRegular() && pattern.MatchString(ts.ReadFile(path))) {
			found = path
		}
		return err
	}))
	if (found == "") != negated {
		ts.Fatalf("found in %q", found)
	}
}

func load(ts *testscript.TestScript, folder string) *draft.Draft {
	var d draft.Draft
	ts.Check(json.Unmarshal([]byte(ts.ReadFile(folder+"/draft.json")), &d))
	return &d
}

// same FOLDER FOLDER compares two drafts, but for how long they took.
func same(ts *testscript.TestScript, _ bool, args []string) {
	a, b := load(ts, args[0]), load(ts, args[1])
	a.Run.Seconds = b.Run.Seconds
	if diff := cmp.Diff(a, b); diff != "" {
		ts.Fatalf("the drafts differ:\n%s", diff)
	}
}

// sentences FOLDER prints a draft's sentences, as "STATUS [FILES CITED] TEXT".
func sentences(ts *testscript.TestScript, _ bool, args []string) {
	for s := range load(ts, args[0]).Sentences() {
		var files []string
		for _, support := range s.Support {
			files = append(files, support.File)
		}
		fmt.Fprintf(ts.Stdout(), "%s [%s] %s\n", s.Status, strings.Join(files, " "), s.Text)
	}
}
