package compose

import (
	"strings"
	"testing"

	"logictree/internal/chunk"
	"logictree/internal/draft"
	"logictree/internal/grounding"
)

var spelledOut = grounding.NewSource([]chunk.Chunk{{ID: "c", Kind: chunk.Own, Text: "We probed lymph nodes (LNs) and the sentinel lymph node (SLN) " +
	"with phosphate buffer saline (PBS), a unit cell (UC) and an optical fibre (OF). Acetic acid (AA) was added."}}, nil)

func supported(texts ...string) []draft.Sentence {
	var all []draft.Sentence
	for _, text := range texts {
		all = append(all, draft.Sentence{Text: text, Status: draft.Supported})
	}
	return all
}

func TestAbbreviationsAreDefinedOnce(t *testing.T) {
	for text, want := range map[string]string{
		"An SLN is an LN, and the SLN is probed.":        "A sentinel lymph node (SLN) is a lymph node (LN), and the SLN is probed.",
		"SLNs take PBS 104 through a OF and an UC.":      "Sentinel lymph nodes (SLNs) take phosphate buffer saline (PBS) 104 through an optical fibre (OF) and a unit cell (UC).",
		"Vitamin A AA is used.":                          "Vitamin A acetic acid (AA) is used.",
		"Phosphate-buffered saline (PBS) is called PBS.": "Phosphate-buffered saline (PBS) is called PBS.",
		"ATP is in protocol IR.LN.REC and in x_{LN}.":    "ATP is in protocol IR.LN.REC and in x_{LN}.",
	} {
		if got := define(spelledOut, text, map[string]bool{}, func(string) bool { return true }); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestTheAbstractDefinesAgainWithinItsLimit(t *testing.T) {
	filler := strings.Repeat("word ", maxAbstractWords-7) + "ends."
	d := &draft.Draft{
		Sections: []draft.Section{{Paragraphs: []draft.Paragraph{
			{Sentences: []draft.Sentence{boilerplate("PBS is fixed text.")}, Table: [][]string{{"PBS"}}},
			{Sentences: supported("PBS flows.", "PBS drains.")},
		}}},
		AbstractSentences: supported("PBS enters LNs.", filler),
	}
	d.Abstract = draft.Join(d.AbstractSentences)
	(&composer{Parts: Parts{Source: spelledOut}, d: d}).defineAbbreviations()

	first, second := d.Sections[0].Paragraphs[0], d.Sections[0].Paragraphs[1]
	if first.Text() != "PBS is fixed text." || first.Table[0][0] != "PBS" || second.Text() != "Phosphate buffer saline (PBS) flows. PBS drains." {
		t.Errorf("got %+v", d.Sections)
	}
	if want := "Phosphate buffer saline (PBS) enters LNs. " + filler; d.Abstract != want {
		t.Errorf("got %s", d.Abstract)
	}
}
