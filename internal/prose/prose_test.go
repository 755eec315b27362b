package prose_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/tiktoken-go/tokenizer/codec"

	"logictree/internal/prose"
)

func TestSentences(t *testing.T) {
	for _, want := range [][]string{
		{"The gap is 0.5 mm (Fig. 2).", "It is sealed."},
		{"Smith et al. Reported it.", "See Eq. 3 and FIG. 4."},
		{"A heater (Thermal Corp. No. CPN1) warms a potato (cv. Bintje).", "(It is raw.)", "It softens (slowly."},
		{"It meets the Ph. Eur. Standard at this pH.", "It is stable."},
		{"A pulse lasts 20 ms.", "The ring then rests."},
		{"The cells release NO.", "They then relax."},
		{`It is \(\left. CO_{2} \right.\) in water.`, "It is acidic."},
		{`We set $\left. A \right. B$ and $$x. Y$$ to zero.`, `An open \( is text.`, "It costs $5.", "They cost $6."},
		{"传感器有一个窗口。", "窗口是蓝宝石。"},
	} {
		if got := prose.Sentences(strings.Join(want, " ")); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := prose.Sentences("(A) It melts.(B) It boils."); !slices.Equal(got, []string{"(A) It melts.", "(B) It boils."}) {
		t.Errorf("got %q", got)
	}
}

func TestTokens(t *testing.T) {
	for text, want := range map[string]int{"": 0, "hello world": 2, "tiktoken is great!": 6} {
		if got := prose.Tokens(text); got != want {
			t.Errorf("Tokens(%q) = %d, want %d", text, got, want)
		}
	}
	const mixed = "The gap (5 µm)  is sealed;\n it's 1234567 times smaller. \n\nQ = k·n — 窗口 end "
	if want, _ := codec.NewCl100kBase().Count(mixed); prose.Tokens(mixed) != want {
		t.Errorf("counted word by word, %d tokens; counted whole, %d", prose.Tokens(mixed), want)
	}
	// Counted whole, a word this long would take hours.
	if got := prose.Tokens(strings.Repeat("GATTACA", 100_000)); got < 200_000 || got > 400_000 {
		t.Errorf("a long sequence has %d tokens", got)
	}
}

func TestTerms(t *testing.T) {
	if got, want := prose.Terms("The ﬁlters were filtering 窗口"), []string{"filter", "filter", "窗", "口"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := prose.Overlap("the sealed housings", "a housing of titanium"); got != 0.5 {
		t.Errorf("overlap is %v, want 0.5", got)
	}
}

func TestEnglish(t *testing.T) {
	for text, want := range map[string]bool{
		"The ring is bonded to the dry face of the window.":           true,
		"El anillo está unido a la cara seca de la ventana del tubo.": false,
		"压电环粘接在窗口的干燥面上。":                                              false,
	} {
		if prose.English(text) != want {
			t.Errorf("English(%q) = %v", text, !want)
		}
	}
}
