package reading

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/unicode/norm"

	"logictree/internal/paper"
	"logictree/internal/testenv"
)

type set map[string]bool

func letters(text string) []string {
	return strings.FieldsFunc(strings.ToLower(norm.NFKC.String(text)), func(r rune) bool { return !unicode.IsLetter(r) })
}

func grams(n int, texts ...string) set {
	found := set{}
	for _, text := range texts {
		for words := letters(text); len(words) >= n; words = words[1:] {
			found[strings.Join(words[:n], " ")] = true
		}
	}
	return found
}

func (s set) shared(other set) (count float64) {
	for key := range s {
		if other[key] {
			count++
		}
	}
	return count
}

func flatten(sections []paper.Section) (titles, paragraphs []string) {
	for _, s := range sections {
		if title := strings.Join(letters(s.Title), " "); title != "" {
			titles = append(titles, title)
		}
		subtitles, subparagraphs := flatten(s.Subsections)
		titles, paragraphs = append(titles, subtitles...), slices.Concat(paragraphs, s.Paragraphs, subparagraphs)
	}
	return titles, paragraphs
}

// score gives the measures that docs/reading.md defines.
func score(got, truth paper.Paper) map[string]float64 {
	share := func(part float64, whole int) float64 { return part / float64(max(whole, 1)) }
	setOf := func(titles []string) set {
		s := set{}
		for _, title := range titles {
			s[title] = true
		}
		return s
	}
	gotTitles, gotParagraphs := flatten(got.Sections)
	trueTitles, trueParagraphs := flatten(truth.Sections)
	gotText, trueText := grams(5, append(gotParagraphs, got.Abstract)...), grams(5, append(trueParagraphs, truth.Abstract)...)
	var candidates []set
	for _, p := range gotParagraphs {
		candidates = append(candidates, grams(3, p))
	}
	whole, wanted := 0.0, 0
	for _, p := range trueParagraphs {
		if w := grams(3, p); len(letters(p)) >= 20 {
			wanted++
			if slices.ContainsFunc(candidates, func(g set) bool { return w.shared(g) >= 0.8*(float64(len(w)+len(g))-w.shared(g)) }) {
				whole++
			}
		}
	}
	references := grams(5, truth.References...)
	for key := range trueText {
		delete(references, key)
	}
	scores := map[string]float64{
		"recall":     share(gotText.shared(trueText), len(trueText)),
		"precision":  share(gotText.shared(trueText), len(gotText)),
		"paragraphs": share(whole, wanted),
		"headings":   share(2*setOf(gotTitles).shared(setOf(trueTitles)), len(setOf(gotTitles))+len(setOf(trueTitles))),
		"leak":       share(references.shared(gotText), len(references)),
	}
	if strings.Join(letters(got.Title), "") == strings.Join(letters(truth.Title), "") {
		scores["title"] = 1
	}
	return scores
}

func TestPublishedPapers(t *testing.T) {
	sums, counts := map[string]map[string]float64{"pdf": {}, "other": {}}, map[string]float64{}
	for _, path := range testenv.Data(t, "papers/*/paper.*") {
		if filepath.Ext(path) == ".tex" {
			testenv.Program(t, "pandoc")
		}
		got := must(ParseText(t.Context(), must(Load(path))))
		data, err := os.ReadFile(filepath.Join(filepath.Dir(path), "truth.json"))
		if err != nil {
			if titles, _ := flatten(got.Sections); got.Title == "" || got.Abstract == "" || len(titles) < 5 || len(got.References) < 10 {
				t.Errorf("%s lacks a title, an abstract, headings or references", path)
			}
			continue
		}
		var truth paper.Paper
		must(0, json.Unmarshal(data, &truth))
		group := "other"
		if filepath.Ext(path) == ".pdf" {
			group = "pdf"
		}
		counts[group]++
		for measure, value := range score(got, truth) {
			sums[group][measure] += value
		}
	}
	for _, group := range []string{"pdf", "other"} {
		for _, floor := range []struct {
			measure string
			least   float64
		}{{"recall", 0.98}, {"precision", 0.95}, {"paragraphs", 0.94}, {"headings", 0.92}, {"title", 0.9}, {"leak", 0}} {
			mean := sums[group][floor.measure] / counts[group]
			t.Logf("%-5s %-10s %.3f over %.0f papers", group, floor.measure, mean, counts[group])
			if mean < floor.least || floor.measure == "leak" && mean > 0.01 {
				t.Errorf("%s: %s is %.3f", group, floor.measure, mean)
			}
		}
	}
}

func TestOnePaperInThreeFormats(t *testing.T) {
	var first []string
	for _, path := range testenv.Data(t, "papers/*annorxiver/paper.*") {
		titles, _ := flatten(must(ParseText(t.Context(), must(Load(path)))).Sections)
		if first == nil {
			first = titles
		}
		if diff := cmp.Diff(first, titles); diff != "" || len(titles) < 20 {
			t.Errorf("%s has %d sections:\n%s", path, len(titles), diff)
		}
	}
}

func TestPap2PatKeepsItsText(t *testing.T) {
	for _, path := range testenv.Data(t, "pap2pat/*/paper.json") {
		var given paper.Paper
		must(0, json.Unmarshal(must(os.ReadFile(path)), &given))
		_, paragraphs := flatten(given.Sections)
		want := grams(5, paragraphs...)
		if kept := want.shared(grams(5, readPath(t, path).Markdown())); kept < 0.99*float64(len(want)) {
			t.Errorf("%s: kept %.0f of %d phrases", path, kept, len(want))
		}
	}
}
