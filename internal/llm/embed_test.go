package llm

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
)

// embeds answers with each text's counts of a and b, last text first.
func embeds(s sent) reply {
	var items []string
	for i, text := range slices.Backward(s.Input) {
		items = append(items, fmt.Sprintf(`{"index":%d,"embedding":[%d,%d]}`, i, strings.Count(text, "a"), strings.Count(text, "b")))
	}
	return reply{status: 200, body: `{"data":[` + strings.Join(items, ",") + `]}`}
}

func wantEmbedded(t *testing.T, c *Client, texts ...string) {
	t.Helper()
	vectors, err := c.Embed(t.Context(), texts)
	if err != nil || len(vectors) != len(texts) {
		t.Fatalf("got %d vectors, %v", len(vectors), err)
	}
	for i, text := range texts {
		a, b := float64(strings.Count(text, "a")), float64(strings.Count(text, "b"))
		tolerance := 1e-6
		if len(text) > 200 {
			tolerance = 0.05 // the mean of its parts is only near
		}
		if math.Hypot(float64(vectors[i][0])-a/math.Hypot(a, b), float64(vectors[i][1])-b/math.Hypot(a, b)) > tolerance {
			t.Errorf("text %d has %v a and %v b, and got %v", i, a, b, vectors[i])
		}
	}
}

func TestEmbedKeepsOrderAcrossBatches(t *testing.T) {
	c, f := serve(Options{}, embeds)
	var texts []string
	for i := range 70 {
		texts = append(texts, "b"+strings.Repeat("a", i))
	}
	if wantEmbedded(t, c, texts...); len(f.requests()) != 3 {
		t.Errorf("%d requests, want 3", len(f.requests()))
	}
}

func TestEmbedSplitsWhatIsTooLong(t *testing.T) {
	for name, refusal := range map[string]reply{
		"llama.cpp":  fails(500, "", "input is too large to process. increase the physical batch size"),
		"Ollama":     fails(400, "", "the input length exceeds the context length"),
		"a bare 500": {status: 500},
	} {
		t.Run(name, func(t *testing.T) {
			c, _ := serve(Options{}, func(s sent) reply {
				if slices.ContainsFunc(s.Input, func(text string) bool { return len(text) > 200 }) {
					return refusal
				}
				return embeds(s)
			})
			wantEmbedded(t, c, "a", strings.Repeat("a ", 200)+strings.Repeat("b ", 100), strings.Repeat("é", 300)+"b", "b")
		})
	}
}

func TestEmbedLosesNothingToASilentCut(t *testing.T) {
	c, _ := serve(Options{}, func(s sent) reply {
		for i, text := range s.Input {
			s.Input[i] = text[:min(len(text), 1024)]
		}
		return embeds(s)
	})
	wantEmbedded(t, c, strings.Repeat("a ", 2000)+strings.Repeat("b ", 1000))
}

func TestAnOutageSplitsNoText(t *testing.T) {
	text := strings.Repeat("a", 300)
	c, f := serve(Options{}, always(reply{status: 500}))
	_, err := c.Embed(t.Context(), []string{text})
	wantFault(t, err, Transient)

	f.answer = func(sent) reply {
		f.answer = embeds
		return reply{status: 500}
	}
	wantEmbedded(t, c, text)
	for _, s := range f.requests() {
		if s.Input[0] != text && s.Input[0] != "test" {
			t.Errorf("a part of %d bytes was sent", len(s.Input[0]))
		}
	}
}

func TestEmbedRefusesMissingVectors(t *testing.T) {
	c, _ := serve(Options{}, always(embeds(sent{Input: []string{"a"}})))
	_, err := c.Embed(t.Context(), []string{"a", "b"})
	wantFault(t, err, Transient)
}
