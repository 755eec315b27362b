package starter

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"logictree/internal/eval"
	"logictree/internal/simtest"
)

func command(t *testing.T, args ...string) (string, error) {
	t.Helper()
	var out bytes.Buffer
	root := newRootCommand()
	root.SetArgs(args)
	root.SetOut(&out)
	root.SetErr(io.Discard)
	err := root.ExecuteContext(t.Context())
	return out.String(), err
}

func TestEval(t *testing.T) {
	model := simtest.Start(t.Cleanup)
	paper, err := command(t, "parse", "../examples/paper.md", "--json")
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	for name, value := range map[string]string{
		"LOGICTREE_HOME": t.TempDir(), "OPENAI_BASE_URL": model.URL, "LOGICTREE_MODEL": simtest.Name, "LOGICTREE_EMBEDDING_MODEL": simtest.Name,
	} {
		t.Setenv(name, value)
	}
	const patent = `{"sections": [{"title": "SUMMARY", "paragraphs": ["The zeppelin has a sensor."], "outline_long": ["introduce quokka"]}]}`
	for path, text := range map[string]string{"good/paper.json": paper, "good/patent.json": patent, "bad/paper.json": "{", "bad/patent.json": patent} {
		path = filepath.Join("data", path)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	asked := func(word string) bool {
		return slices.ContainsFunc(model.Calls(), func(c simtest.Call) bool { return strings.Contains(c.Prompt, word) })
	}
	run := []string{"eval", "run", "data", "--length", "1000", "--judge", "none"}

	// A pair that cannot be drafted is left out, and the command says that it failed.
	if out, err := command(t, append(run, "--ablate", "tree")...); !errors.Is(err, errReported) || !strings.Contains(out, "the 1 of 2 pairs") {
		t.Fatalf("%v\n%s", err, out)
	}
	var report eval.Report
	data, err := os.ReadFile("evaluation/report.json")
	if err := errors.Join(err, json.Unmarshal(data, &report)); err != nil || len(report.Methods) != 7 || report.Methods[6].Method != "full-no-tree" {
		t.Fatalf("%v\n%s", err, data)
	}
	for _, m := range report.Methods {
		if _, judged := m.Means[eval.Coverage]; judged || m.Means[eval.Tokens].Mean < 700 || m.Means[eval.RougeLScore].Mean == 0 {
			t.Errorf("%s has the means %v", m.Method, m.Means)
		}
	}
	if asked("quokka") || !asked("The text so far ends") {
		t.Error("no method may see the reference's outline, and plan must see its own text")
	}

	calls := len(model.Calls())
	if out, err := command(t, append(run, "--pairs", "good")...); err != nil || len(model.Calls()) != calls {
		t.Errorf("a rerun makes %d calls, and gives %v\n%s", len(model.Calls())-calls, err, out)
	}
	if _, err := command(t, append(run, "--pairs", "good", "--methods", "outline-reference")...); err != nil || !asked("quokka") || asked("zeppelin") {
		t.Errorf("outline-reference must see the reference's outline, and not its text: %v", err)
	}

	table, err := command(t, "eval", "report", "data", "--methods", "outline-reference,full", "--judge", "none")
	if err != nil || !strings.Contains(table, "| outline-reference") {
		t.Errorf("%v\n%s", err, table)
	}
	var scores eval.Scores
	out, err := command(t, "eval", "score", "evaluation/pap2pat/full/predictions/test/good/generated.md", "data/good/patent.json", "--judge", "none", "--json")
	if err := errors.Join(err, json.Unmarshal([]byte(out), &scores)); err != nil || scores[eval.RougeLScore] != report.Methods[0].Means[eval.RougeLScore].Mean {
		t.Errorf("the prediction does not score as its draft: %v\n%s", err, out)
	}

	for _, args := range [][]string{
		append(slices.Clone(run), "--methods", "single-no-tree"),
		append(slices.Clone(run), "--methods", "copy", "--ablate", "tree"),
		{"draft", "data/good/paper.json", "--method", "copy"},
		{"eval", "score", "missing.txt", "data/good/patent.json"},
	} {
		if _, err := command(t, args...); !errors.As(err, new(inputError)) {
			t.Errorf("%q gives %v", args, err)
		}
	}
}
