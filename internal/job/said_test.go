package job

import (
	"slices"
	"testing"

	"logictree/internal/chunk"
	"logictree/internal/paper"
)

func TestWhatWasSaidIsStruck(t *testing.T) {
	const long = "The window is sealed to the housing by a gasket."
	under := func(title string, paragraphs ...string) paper.Section {
		return paper.Section{Title: title, Paragraphs: paragraphs}
	}
	table := func(cell string) paper.Section {
		return paper.Section{Exhibits: []paper.Exhibit{{Kind: paper.Table, Rows: [][]string{{cell}}}}}
	}
	known := said{}
	known.note(paper.Paper{Abstract: "A sensor.", Sections: []paper.Section{
		under("Window", long, "5 mm"), under(chunk.AnswerSection+"q1", "No"), table("1"),
	}})
	p := paper.Paper{Abstract: "A sensor.", Sections: []paper.Section{
		under("Seal", long, "5 mm"), under("Window", "5 mm", "It is flat."), table("1"), table("2"),
		under(chunk.AnswerSection+"q1", "No"), under(chunk.AnswerSection+"q2", "No", long), under(strayAnswer, "No"),
	}}
	known.strike(&p)
	var got []string
	for _, piece := range chunk.Split(p, 1) {
		got = append(got, piece.Text)
	}
	if want := []string{"5 mm", "It is flat.", "2", "No", long}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
