package eval

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"logictree/internal/draft"
	"logictree/internal/private"
	"logictree/internal/render/markdown"
)

func file(t *testing.T, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := private.WriteFile(path, []byte(text)); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestEveryFormatGivesTheDescriptionAlone(t *testing.T) {
	const want = "# DESCRIPTION\n\n## SUMMARY\n\nA pump* turns. It is <b>red.\n\n"
	d := &draft.Draft{
		Format: draft.Format, Title: "Pump", Abstract: "Briefly.", AbstractSentences: []draft.Sentence{{Text: "Briefly."}},
		Layout: draft.Layout{Numbered: true, ClaimsHeading: "CLAIMS", ClaimsOpening: "What is claimed is:", AbstractHeading: "ABSTRACT"},
		Sections: []draft.Section{{Title: "SUMMARY", Level: 1, Paragraphs: []draft.Paragraph{{Number: 1, Sentences: []draft.Sentence{
			{Text: "A pump* turns.", Status: draft.Unverified}, {Text: "It is <b>red.", Status: draft.Knowledge},
		}}}}},
		Claims: []draft.Claim{{Number: 1, Text: "A pump comprising:\na rotor."}},
	}
	data, err := json.Marshal(d)
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"draft.json": string(data),
		"draft.md":   string(markdown.Render(d)),
		"patent.json": `{"abstract": "Briefly.", "claims": ["1. A pump."], "sections": [{"title": "DESCRIPTION",
			"subsections": [{"title": "SUMMARY", "paragraphs": ["A pump* turns. It is <b>red."]}]}]}`,
		"typed.txt": "\ufeffAbstract\r\nBriefly.\r\n# DESCRIPTION\r\n## SUMMARY\r\n[0001] A pump* turns. It is <b>red.\r\nWe claim:\r\n1. A pump.\r\n",
	} {
		if doc, err := Read(file(t, t.TempDir(), name, text)); err != nil || doc.Text != want {
			t.Errorf("%s gives %q, %v", name, doc.Text, err)
		}
	}
}

func TestReadRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"CLAIMS\n1. A pump.":             "holds no description",
		`{"format": 1}`:                  "holds no description",
		`{"sections": [`:                 "neither a draft.json",
		"%PDF-1.7":                       "save it as text",
		strings.Repeat("a ", maxWords+1): "the limit is",
	} {
		if _, err := Read(file(t, t.TempDir(), "x.txt", text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q gives %v, want %q", text, err, want)
		}
	}
}

func TestSelection(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"W1-US1", "W1-US12", "W2-US2"} {
		file(t, dir, name+"/paper.json", "{}")
		file(t, dir, name+"/patent.json", "{}")
	}
	file(t, dir, "W0-US0/paper.json", "{}")
	file(t, dir, "metadata.json", `{"splits": {"test": ["W2-US2"]}}`)
	for _, c := range []struct {
		Selection
		want []string
	}{
		{Selection{Limit: 2}, []string{"W1-US1", "W1-US12"}},
		{Selection{Split: "test"}, []string{"W2-US2"}},
		{Selection{Names: []string{"W2", "W1-US1", "W2-US2"}}, []string{"W2-US2", "W1-US1"}},
		{Selection{Names: []string{"W1"}}, nil},
		{Selection{Names: []string{"W0"}}, nil},
		{Selection{Split: "val"}, nil},
	} {
		pairs, err := c.Pairs(dir)
		if !slices.EqualFunc(pairs, c.want, func(p Pair, name string) bool { return p.Name() == name }) || (err != nil) != (c.want == nil) {
			t.Errorf("%+v gives %v, %v", c.Selection, pairs, err)
		}
	}
	if _, err := (Selection{}).Pairs(filepath.Join(dir, "missing")); !os.IsNotExist(err) {
		t.Errorf("a missing folder gives %v", err)
	}
}
