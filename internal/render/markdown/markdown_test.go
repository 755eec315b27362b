package markdown

import (
	"bytes"
	"flag"
	"html"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"logictree/internal/draft"
	"logictree/internal/draft/drafttest"
	"logictree/internal/render/flow"
)

var update = flag.Bool("update", false, "rewrite the golden file")

func TestSample(t *testing.T) {
	const golden = "testdata/sample.md"
	d, _ := drafttest.Sample()
	if *update {
		if err := os.WriteFile(golden, Render(d), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(golden)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(string(want), string(Render(d))); diff != "" {
		t.Error(diff)
	}
}

func TestReportHasNoPatentParts(t *testing.T) {
	d, _ := drafttest.Sample()
	d.Layout = draft.Layout{}
	if got := string(Render(d)); strings.Contains(got, "[0001]") || !strings.HasSuffix(got, "\n\nThe embodiments above are examples, and do not limit the claims.\n") {
		t.Error(got)
	}
}

func TestScienceNeedsNoEscapes(t *testing.T) {
	const text = "At p < 0.05 and n <10, x_max = a * b (~5 mm) in [0, 1] for R&D at ~3 °C; see #4: 50% > 2^3."
	if got := escape(text); got != text {
		t.Errorf("got %s", got)
	}
}

// everywhere returns a draft that has text in every place.
func everywhere(text string) *draft.Draft {
	marked := draft.Sentence{Text: text, Status: draft.Unverified}
	return &draft.Draft{
		Title: text, Abstract: text, Settings: draft.Settings{Model: text},
		Layout: draft.Layout{ClaimsHeading: text, ClaimsOpening: text, AbstractHeading: text},
		Sections: []draft.Section{{Title: text, Level: 2, Paragraphs: []draft.Paragraph{
			{Sentences: []draft.Sentence{{Text: text}, marked, {Text: text}}, Table: [][]string{{text}, {text, text}}, Equation: text},
		}}},
		Claims: []draft.Claim{{Number: 1, Text: flow.Line(text) + "\n" + flow.Line(text)}},
	}
}

func TestTextStaysText(t *testing.T) {
	parser := goldmark.New(goldmark.WithExtensions(extension.GFM))
	render := func(text string) string {
		var page bytes.Buffer
		if err := parser.Convert(Render(everywhere(text)), &page); err != nil {
			t.Fatal(err)
		}
		return page.String()
	}
	const placeholder = "PLACEHOLDER"
	plain, tags := render(placeholder), regexp.MustCompile(`<[^>]*>`)
	fragments := append(strings.Fields("<script> </b> <!-- <1@a.bc> ![a](b) [a]: [x] http://a.bc www.a.bc a@b.cd &amp; &#60; ``` --- === 1. 2) a 7 θ"), " ", " ", "\n", "\n\n", "\t", "\x00")
	fragments = append(fragments, strings.Split("\\`*_~[]()<>#|-+=!:&.", "")...)

	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		var written strings.Builder
		for range 1 + random.IntN(6) {
			written.WriteString(fragments[random.IntN(len(fragments))])
		}
		text := written.String()
		if flow.Line(text) == "" {
			continue
		}
		got := render(text)
		want := strings.ReplaceAll(tags.ReplaceAllString(plain, ""), placeholder, flow.Line(text))
		if !cmp.Equal(tags.FindAllString(got, -1), tags.FindAllString(plain, -1)) || html.UnescapeString(tags.ReplaceAllString(got, "")) != want {
			t.Fatalf("%q became\n%s", text, got)
		}
	}
}
