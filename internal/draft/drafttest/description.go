package drafttest

import (
	"slices"
	"strings"

	"logictree/internal/chunk"
	"logictree/internal/draft"
	"logictree/internal/paper"
)

const (
	paperFile   = "soil-probe.pdf"
	answersFile = "questions.md"
	equation    = "θ = (q / (π e r² ΔTₘ) − Cₛ) / Cw"
)

func table() [][]string {
	return [][]string{
		{"Soil", "Error without correction (m³/m³)", "Error with correction (m³/m³)"},
		{"Sand", "0.041", "0.012"},
		{"Loam", "0.037", "0.015"},
	}
}

func chunks() []chunk.Chunk {
	const (
		beforeTurn = "The microcontroller fits a line to the temperature in the 30 s before the pulse and subtracts it. "
		afterTurn  = "It then computes the water content θ from the peak rise ΔTₘ and sends the result by radio."
	)
	results := []string{"Error in two soils."}
	for _, row := range table() {
		results = append(results, strings.Join(row, " | "))
	}
	return []chunk.Chunk{
		{ID: "c1", Kind: chunk.Cited, Section: "Introduction", Page: 1, Tokens: 22, Text: "Capacitive sensors are cheap, but their readings shift with the salinity of the soil [3]."},
		{ID: "c2", Kind: chunk.Own, Section: "Methods > Probe", Page: 2, Tokens: 33, Text: "Our probe has two needles. A heater needle warms the soil for 8 s, and a thermistor 6 mm away records the temperature rise."},
		{ID: "c3", Kind: chunk.Own, Section: "Methods > Drift correction", Page: 2, Tokens: 46, Text: beforeTurn + afterTurn, Turns: []chunk.Turn{{Offset: len(beforeTurn), Page: 3}}},
		{ID: "c4", Kind: chunk.Own, Section: "Methods > Drift correction", Page: 3, Tokens: 24, Text: equation, Exhibit: paper.Equation, Label: "(1)"},
		{ID: "c5", Kind: chunk.Own, Section: "Results", Page: 4, Tokens: 52, Text: strings.Join(results, "\n"), Experiment: true, Exhibit: paper.Table, Label: "Table 2", Rows: table()},
		{ID: "c6", Kind: chunk.Proposed, Section: "Discussion", Page: 5, Tokens: 16, Text: "A third needle could measure the flow of water past the probe."},
		{ID: "c7", Kind: chunk.Other, Section: "Discussion", Page: 5, Tokens: 13, Text: "The rest of this paper lists open problems in irrigation."},
		{ID: "c8", Kind: chunk.Own, Source: 1, Section: "Q1", Tokens: 17, Text: "The heater needle is a stainless steel tube with a nichrome wire inside."},
	}
}

func sections() []draft.Section {
	says := func(sentences ...draft.Sentence) draft.Paragraph { return draft.Paragraph{Sentences: sentences} }
	all := []draft.Section{
		{Title: "FIELD", Level: 1, Paragraphs: []draft.Paragraph{
			says(boilerplate("This disclosure relates to measuring the water content of soil.")),
		}},
		{Title: "BACKGROUND", Level: 1, Paragraphs: []draft.Paragraph{
			says(supported("The readings of a capacitive sensor may shift with the salinity of the soil.", "c1", "their readings shift with the salinity of the soil")),
		}},
		{Title: "SUMMARY", Level: 1, Paragraphs: []draft.Paragraph{
			says(supported("In one aspect, a method includes warming soil with a heater needle and recording a temperature rise at a thermistor.", "c2", "A heater needle warms the soil for 8 s, and a thermistor 6 mm away records the temperature rise")),
		}},
		{Title: "BRIEF DESCRIPTION OF THE DRAWINGS", Level: 1, Paragraphs: []draft.Paragraph{
			says(boilerplate("FIG. 1 is a block diagram of a soil probe 100.")),
			says(boilerplate("FIG. 2 is a flowchart of a method 200 of measuring a water content.")),
			says(boilerplate("FIG. 3 is a plot of a temperature rise over time.")),
		}},
		{Title: "DETAILED DESCRIPTION", Level: 1, Paragraphs: []draft.Paragraph{}},
		{Title: "Heater Needle and Thermistor", Level: 2, Paragraphs: []draft.Paragraph{
			{Nodes: []string{"1"}, Sentences: []draft.Sentence{
				boilerplate("Referring to FIG. 1, the soil probe 100 includes a heater needle 102, a thermistor 104, a controller 106 and a radio 108."),
				supported("The heater needle 102 warms the soil for 8 s, and the thermistor 104, spaced 6 mm from it, records a temperature rise.", "c2", "warms the soil for 8 s, and a thermistor 6 mm away records the temperature rise"),
				knowledge("A thermistor is a resistor whose resistance varies with temperature."),
			}},
			{Nodes: []string{"1"}, Changed: true, Sentences: []draft.Sentence{
				supported("The heater needle 102 may be a stainless steel tube that holds a nichrome wire.", "c8", "a stainless steel tube with a nichrome wire inside"),
			}},
		}},
		{Title: "Drift Correction", Level: 2, Paragraphs: []draft.Paragraph{
			{Nodes: []string{"2", "2.1"}, Equation: equation, Sentences: []draft.Sentence{
				supported("The controller 106 fits a line to the temperature in the 30 s before a pulse and subtracts the line.", "c3", "fits a line to the temperature in the 30 s before the pulse and subtracts it"),
				unverified("The controller 106 samples the thermistor 104 at 120 Hz.", `The source does not give "120 Hz".`),
				supported("The water content θ follows from the peak ΔTₘ of the temperature rise:", "c4", equation),
			}},
			{Nodes: []string{"2"}, Sentences: []draft.Sentence{
				boilerplate("Referring to FIG. 2, the method 200 includes warming the soil (step 202), recording the temperature rise (step 204) and computing the water content (step 206)."),
				supported("The radio 108 sends the result.", "c3", "sends the result by radio"),
			}},
		}},
		{Title: "Example 1", Level: 2, Paragraphs: []draft.Paragraph{
			{Nodes: []string{"2.1"}, Table: table(), Sentences: []draft.Sentence{
				supported("The error was measured in two soils, with the following results.", "c5", "Error in two soils."),
			}},
			says(boilerplate("The embodiments above are examples, and do not limit the claims.")),
		}},
	}
	number := 0
	for _, section := range all {
		for i := range section.Paragraphs {
			number++
			section.Paragraphs[i].Number = number
		}
	}
	return all
}

func supported(text, id, quote string) draft.Sentence {
	all := chunks()
	c := all[slices.IndexFunc(all, func(c chunk.Chunk) bool { return c.ID == id })]
	return draft.Sentence{Text: text, Status: draft.Supported, Support: []draft.Support{{
		Chunk: id, Quote: quote, File: []string{paperFile, answersFile}[c.Source], Page: c.PageAt(strings.Index(c.Text, quote)),
	}}}
}

func boilerplate(text string) draft.Sentence {
	return draft.Sentence{Text: text, Status: draft.Boilerplate, Support: []draft.Support{}}
}

func knowledge(text string) draft.Sentence {
	return draft.Sentence{Text: text, Status: draft.Knowledge, Support: []draft.Support{}, Note: "The source uses this term without explaining it."}
}

func unverified(text, note string) draft.Sentence {
	return draft.Sentence{Text: text, Status: draft.Unverified, Support: []draft.Support{}, Note: note}
}
