// Package drafttest supplies a small fictional draft for the tests of whatever
// reads or renders one.
package drafttest

import (
	"logictree/internal/draft"
	"logictree/internal/tree"
)

// Sample returns the second version of a draft, and its pictures. It uses every
// status and every kind of drawing. Each call returns a fresh copy.
func Sample() (*draft.Draft, draft.Pictures) {
	abstract := []draft.Sentence{
		supported("A soil probe warms soil with a heater needle and records the temperature rise at a thermistor.", "c2", "A heater needle warms the soil for 8 s"),
		supported("A controller computes a water content from the peak of the temperature rise.", "c3", "computes the water content θ from the peak rise"),
		unverified("The soil probe runs for five years on one battery.", `The source does not give "five years".`),
	}
	d := &draft.Draft{
		Format:            draft.Format,
		Title:             "Heat-Pulse Soil Probe with Drift Correction",
		Abstract:          draft.Join(abstract),
		AbstractSentences: abstract,
		Settings: draft.Settings{
			Model: "sample-model", EmbeddingModel: "sample-embedder", Method: draft.Full,
			Ablate: []draft.Ablation{draft.NoReranking}, Length: 2000, MaxNodes: 64, MaxDepth: 3,
			Seed: 7, Similarity: 0.8, ReviewTree: true,
		},
		Layout: draft.Layout{
			Page: "letter", Numbered: true,
			ClaimsHeading: "CLAIMS", ClaimsOpening: "What is claimed is:", AbstractHeading: "ABSTRACT",
		},
		Sources: []draft.Source{
			{File: paperFile, Title: "A heat-pulse probe that corrects its own drift", Authors: []string{"First Author", "Second Author"}, Date: "2026-03-14"},
			{File: answersFile, Title: "Questions for the inventor"},
		},
		Chunks: chunks(),
		Tree:   nodes(),
		Glossary: []draft.Term{
			{Name: "soil probe", Words: "probe", Chunk: "c2", Numeral: 100},
			{Name: "heater needle", Words: "heater needle", Chunk: "c2", Numeral: 102},
			{Name: "thermistor", Words: "thermistor", Chunk: "c2", Numeral: 104},
			{Name: "controller", Words: "microcontroller", Chunk: "c3", Numeral: 106},
			{Name: "radio", Words: "radio", Chunk: "c3", Numeral: 108},
			{Name: "water content", Words: "water content", Chunk: "c3"},
		},
		Sections: sections(),
		Claims:   claims(),
		Drawings: drawings(),
		Questions: []draft.Question{
			{ID: "Q2", Text: "How often does the radio transmit?", Subject: "transmitting the water content once an hour", Node: "2", Claim: 3},
			{ID: "Q3", Text: "Was the work funded by a government agency?"},
		},
		Findings: []draft.Finding{
			{Rule: "claim-support", Severity: draft.Warning, Claim: 3, Message: `"once an hour" is not in the description.`},
		},
		Revision: &draft.Revision{
			Version: 2, Previous: "4f1c9a07be52d368",
			Removed: []draft.Paragraph{{Number: 8, Sentences: []draft.Sentence{
				knowledge("The heater needle 102 may be made of a metal."),
			}}},
			Claims: []int{2},
			Closed: []draft.Question{{ID: "Q1", Text: "What is the heater needle made of?", Subject: "heater needle", Node: "1"}},
		},
		Usage: draft.Usage{Calls: 41, InputTokens: 52_300, OutputTokens: 6_150},
		Run:   draft.Run{ID: "b83e5d10c6a94f27", Seconds: 184.2},
	}
	return d, draft.Pictures{picture: plot()}
}

func nodes() []tree.Node {
	return []tree.Node{
		{ID: tree.RootID, Title: "Heat-pulse soil probe", Text: "A probe that finds the water content of soil from a heat pulse.", Evidence: []string{"c2", "c3"}},
		{
			ID: "1", Parent: tree.RootID, Depth: 1, Title: "Heater needle and thermistor", Evidence: []string{"c2", "c8"},
			Text:      "A heater needle warms the soil, and a thermistor records the rise.",
			Knowledge: []tree.Explanation{{Term: "thermistor", Text: "A resistor whose resistance varies with temperature."}},
		},
		{ID: "2", Parent: tree.RootID, Depth: 1, Title: "Controller", Text: "A controller computes the water content and reports it.", Evidence: []string{"c3", "c4"}, Vague: []string{"reports"}},
		{ID: "2.1", Parent: "2", Depth: 2, Title: "Drift correction", Text: "The trend before the pulse is subtracted.", Evidence: []string{"c3", "c5"}},
		{ID: "2.2", Parent: "2", Depth: 2, Title: "Peak detection", Text: "The peak of the rise is found.", Evidence: []string{"c3"}, Skipped: true},
	}
}

func claims() []draft.Claim {
	limitation := func(s draft.Sentence, node string, paragraphs ...int) draft.Limitation {
		return draft.Limitation{Sentence: s, Node: node, Paragraphs: append([]int{}, paragraphs...)}
	}
	return []draft.Claim{
		{
			Number: 1, Category: draft.Method, Preamble: "A method of measuring a water content of soil", Transition: "comprising",
			Text: "A method of measuring a water content of soil, comprising:\n" +
				"warming the soil with a heater needle;\n" +
				"recording a temperature rise at a thermistor; and\n" +
				"computing the water content from a peak of the temperature rise.",
			Limitations: []draft.Limitation{
				limitation(supported("warming the soil with a heater needle", "c2", "A heater needle warms the soil"), "1", 7, 10),
				limitation(supported("recording a temperature rise at a thermistor", "c2", "a thermistor 6 mm away records the temperature rise"), "1", 7, 10),
				limitation(supported("computing the water content from a peak of the temperature rise", "c3", "computes the water content θ from the peak rise"), "2", 9, 10),
			},
		},
		{
			Number: 2, Parent: 1, Category: draft.Method, Preamble: "The method of claim 1", Transition: "wherein",
			Text: "The method of claim 1, wherein the heater needle comprises stainless steel.",
			Limitations: []draft.Limitation{
				limitation(supported("the heater needle comprises stainless steel", "c8", "a stainless steel tube"), "1", 8),
			},
		},
		{
			Number: 3, Parent: 2, Category: draft.Method, Preamble: "The method of claim 2", Transition: "further comprising",
			Text: "The method of claim 2, further comprising transmitting the water content once an hour.",
			Limitations: []draft.Limitation{
				limitation(unverified("transmitting the water content once an hour", `The source does not give "once an hour".`), "2"),
			},
		},
		{
			Number: 4, Category: draft.System, Preamble: "A soil probe", Transition: "comprising",
			Text: "A soil probe comprising:\n" +
				"a heater needle;\n" +
				"a thermistor spaced from the heater needle; and\n" +
				"a controller configured to compute a water content from a temperature rise at the thermistor.",
			Limitations: []draft.Limitation{
				limitation(supported("a heater needle", "c2", "A heater needle"), "1", 7),
				limitation(supported("a thermistor spaced from the heater needle", "c2", "a thermistor 6 mm away"), "1", 7),
				limitation(supported("a controller configured to compute a water content from a temperature rise at the thermistor", "c3", "computes the water content θ from the peak rise"), "2", 9),
			},
		},
	}
}
