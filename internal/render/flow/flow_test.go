package flow

import (
	"strings"
	"testing"

	"logictree/internal/draft"
)

func TestClaimMarks(t *testing.T) {
	for _, tc := range []struct{ text, limitation, want string }{
		{"A valve, comprising:\n  a valve;\r\n\nand a pump.", "a valve", "A valve, comprising:|{a valve};|and a pump."},
		{"A kit for a pump, with a pump.", "a pump", "A kit for a pump, with {a pump}."},
		{"A kit with a\npump.", "a\npump", "A kit with a|{pump}."},
		{"A kit.", "a pump", "A kit.{}"},
	} {
		var lines []string
		for _, b := range claim(draft.Claim{Text: tc.text, Limitations: []draft.Limitation{
			{Sentence: draft.Sentence{Text: tc.limitation, Status: draft.Unverified}},
		}}) {
			for i, s := range b.Spans {
				if s.Mark != "" {
					b.Spans[i].Text = "{" + s.Text + "}"
				}
			}
			lines = append(lines, b.Text())
		}
		if got := strings.Join(lines, "|"); got != tc.want {
			t.Errorf("got %q, want %q", got, tc.want)
		}
	}
}
