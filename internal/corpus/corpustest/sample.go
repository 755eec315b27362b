// Package corpustest gives tests a small fictional corpus, and a tree over it.
package corpustest

import (
	"logictree/internal/chunk"
	"logictree/internal/corpus"
	"logictree/internal/draft"
	"logictree/internal/paper"
	"logictree/internal/prose"
	"logictree/internal/tree"
)

// Sample returns a corpus about a pump. Its vectors have one axis for the rotor
// and one for the seal.
func Sample() *corpus.Corpus {
	rotor, seal := []float32{1, 0}, []float32{0, 1}
	chunks := []chunk.Chunk{
		{Kind: chunk.Own, Section: chunk.AbstractSection, Text: "We describe a pump with a ceramic rotor and a magnetic seal."},
		{Kind: chunk.Cited, Section: "Introduction", Text: "Earlier pumps use rubber gaskets that wear quickly [1]."},
		{Kind: chunk.Own, Section: "Design", Page: 2, Text: "The rotor is made of alumina and has a diameter of 40 mm. A shaft connects the rotor to the motor. The motor turns the rotor at 900 rpm."},
		{Kind: chunk.Own, Section: "Design", Page: 2, Exhibit: paper.Equation, Text: "Q = k n d^3"},
		{Kind: chunk.Own, Section: "Design", Page: 3, Text: "The seal holds a ferrofluid in a gap of 5 µm. The ferrofluid blocks dust."},
		{Kind: chunk.Own, Section: "3. Results", Experiment: true, Text: "We ran the pump for 200 hours. The seal lost 2 mg of ferrofluid."},
		{Kind: chunk.Own, Section: "3. Results", Experiment: true, Exhibit: paper.Table, Label: "Table 4",
			Text: "Loss by speed.\nSpeed (rpm) | Loss (mg)\n900 | 2", Rows: [][]string{{"Speed (rpm)", "Loss (mg)"}, {"900", "2"}}},
		{Kind: chunk.Own, Section: "Design", Exhibit: paper.Caption, Label: "Figure 7", Text: "Section through the seal."},
	}
	for i := range chunks {
		chunks[i].Tokens = prose.Tokens(chunks[i].Text)
	}
	c := &corpus.Corpus{
		Sources: []draft.Source{{File: "pump.pdf", Title: "A novel pump with a magnetic seal"}},
		Figures: []corpus.Figure{{Label: "Figure 7", Taken: true}, {Label: "Figure 8"}},
	}
	c.Add(chunks, [][]float32{rotor, seal, rotor, seal, seal, seal, seal, seal})
	return c
}

// Tree returns nodes over Sample, and their vectors.
func Tree() ([]tree.Node, [][]float32) {
	return []tree.Node{
		{ID: tree.RootID, Title: "Pump", Text: "A pump has a rotor and a seal.", Evidence: []string{"c1"}},
		{ID: "1", Parent: tree.RootID, Depth: 1, Title: "Rotor", Text: "The rotor is ceramic.", Evidence: []string{"c3"}},
		{ID: "2", Parent: tree.RootID, Depth: 1, Title: "Seal", Text: "The seal is magnetic.", Evidence: []string{"c5", "c3"}},
		{ID: "1.1", Parent: "1", Depth: 2, Title: "Motor", Text: "A motor turns the rotor.", Evidence: []string{"c3"},
			Knowledge: []tree.Explanation{{Term: "shaft", Text: "A shaft may be solid or hollow."}}},
	}, [][]float32{{0.7, 0.7}, {1, 0}, {0, 1}, {0.9, 0.4}}
}
