package main

import (
	"encoding/base64"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestPapersShareNoParagraph(t *testing.T) {
	seen := map[string]bool{}
	for i := range 1100 {
		text := paper(1, i)
		if text != paper(1, i) || text == paper(2, i) || strings.ContainsAny(text, "{}") {
			t.Fatalf("paper %d is unfilled, or does not follow its seed", i)
		}
		for paragraph := range strings.SplitSeq(text, "\n\n") {
			if !strings.HasPrefix(paragraph, "##") && (seen[paragraph] || !strings.Contains(paragraph, secret)) {
				t.Fatalf("paper %d repeats a paragraph, or has one without the secret: %s", i, paragraph)
			}
			seen[paragraph] = true
		}
	}
}

func TestSearchFindsSecrets(t *testing.T) {
	s := newSearch()
	for _, text := range []string{"a " + secret + " valve", "Zyrquonite is", "Bearer " + apiKey} {
		for _, pad := range []string{"", "x", "xx"} {
			plain := []byte(pad + text + "....")
			for _, data := range [][]byte{plain, base64.StdEncoding.AppendEncode(nil, plain)} {
				if !errors.Is(s.look("file", data), errReadable) {
					t.Errorf("missed %s", data)
				}
			}
		}
	}
	if s.look(stem(1), nil) == nil || s.look("file", []byte("a quartz valve")) != nil {
		t.Error("a name is not searched, or plain words are taken for a secret")
	}
}

func TestSameDraft(t *testing.T) {
	write := func(text string) string {
		path := filepath.Join(t.TempDir(), "draft.json")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	twin := write(`{"title":"A","usage":{"calls":1},"run":{"seconds":1}}`)
	for text, same := range map[string]bool{
		`{"title":"A","usage":{"calls":2},"run":{"seconds":9}}`: true,
		`{"title":"B","usage":{"calls":1},"run":{"seconds":1}}`: false,
		`{"usage":{"calls":1},"run":{"seconds":1}}`:             false,
		`{"title":`: false,
	} {
		if err := sameDraft(write(text), twin); (err == nil) != same {
			t.Errorf("%s: %v", text, err)
		}
	}
}
