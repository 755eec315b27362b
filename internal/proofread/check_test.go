package proofread

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"logictree/internal/draft"
	"logictree/internal/draft/drafttest"
)

// found returns the findings of some rules on a text, as "claim severity rule".
func found(t *testing.T, text string, rules ...string) []string {
	t.Helper()
	app, err := Read("test.txt", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	var all []string
	for _, f := range Check(app) {
		if slices.Contains(rules, f.Rule) {
			all = append(all, fmt.Sprintf("%d %s %s", f.Claim, f.Severity, f.Rule))
		}
	}
	return all
}

func TestAntecedents(t *testing.T) {
	const parent = `1. A sensor comprising a housing, a first port, a second port, a plurality of light-emitting diodes (LEDs),
		a first set of one or more taps, upper and lower plates, a level of glucose, and a processor for receiving a signal and comparing it.
		2. The sensor of claim 1, wherein `
	for want, clauses := range map[string][]string{
		"": {
			"the housing holds the processor", "said first and second ports are round", "the diodes emit light",
			"the LEDs are red", "the plurality of light emitting diodes is red", "the upper plate is flat",
			"the received signal is digital", "the comparison uses a table", "the processor repeatedly samples the signal",
			"the housing is selected from the group consisting of a tube and a box", "the plates have the same width",
			"a fan cools the housing and the fan is small", "the at least one processor is fast", "the housing's wall is thin",
			"the first set of taps is open", "the first of the plates is flat",
		},
		"2 error antecedent-basis": {
			"the fan is small", "the third port is round", "said housing cover is flat", "the optical signal is strong",
			"the second housing is small", "the fan is small and the fan is quiet", "the plurality of fans is quiet",
		},
		"2 warning antecedent-basis": {
			"the length of the housing is 5 mm", "the light is red", "the level of insulin is low", "it measures the ITGAM gene",
			"it binds the peptide set forth in SEQ ID NO: 1", "it binds the peptide of SEQ ID NO: 1", "it binds the peptide CKPPR",
			"w is the weighting factor", "the gas flow rate is low", "the second diode is red",
		},
	} {
		for _, clause := range clauses {
			if got := strings.Join(found(t, parent+clause+".", RuleAntecedent), ", "); got != want {
				t.Errorf("%q: got %q, want %q", clause, got, want)
			}
		}
	}
}

func TestClaimRules(t *testing.T) {
	const first = "1. A sensor comprising a window.\n"
	for rest, want := range map[string]string{
		"2. The sensor of claim 1, wherein the window is flat.":                                                    "",
		"2. A kit comprising the sensor of claim 1 and a box.":                                                     "",
		"2. Use of a sensor according to claim 1 in a pipe.":                                                       "",
		"2-4. (canceled)\n5. A sensor as claimed in any one of claims 1 to 4, wherein the window is flat.":         "",
		"2. The sensor of claim 1, having a fan.\n3. The sensor of any preceding claim, wherein the fan is small.": "",

		"2. The sensor of claim 2, wherein the window is flat.":                                             "2 error dependency",
		"2. The sensor of claim 9, wherein the window is flat.":                                             "2 error dependency",
		"2. The sensor of claim 3, wherein the window is flat.\n3. A sensor comprising a fan.":              "2 error dependency",
		"2. (Cancelled)\n3. The sensor of claim 2, wherein the fan is small.":                               "3 error dependency",
		"2. The method of claim 1, wherein the window is flat.":                                             "2 error dependency",
		"2. The sensor of claim , wherein the window is flat.":                                              "2 error dependency",
		"2. The sensor of claim 1.":                                                                         "2 warning dependency",
		"2. A sensor comprising a fan.\n3. The sensor of claim 1, having a lid.":                            "3 warning dependency",
		"2. The sensor of claim 1, having a fan.\n3. The sensor of claims 1 and 2, having a lid.":           "3 warning dependency",
		"2. The sensor of claim 1, having a fan.\n3. The sensor of claim 1, wherein the fan is small.":      "3 error antecedent-basis",
		"3. The sensor of claim 1, wherein the window is flat.":                                             "3 error numbering",
		"2. The sensor of claim 1, wherein the window is flat":                                              "2 error claim-form",
		"2. The sensor of claim 1, wherein the window is flat. It is thin.":                                 "2 error claim-form",
		"2. A sensor comprising a window.":                                                                  "2 error claim-form",
		"2. The sensor of claim 1, having a gas such as argon.":                                             "2 warning claim-form",
		"2. The sensor of claim 1, having means for wiping the window.":                                     "2 warning claim-form",
		"2. The sensor of claim 1, holding E. coli at 30° C. or more, and SEQ ID NO. 2, as in FIG. 1 or 2.": "",
	} {
		if got := strings.Join(found(t, first+rest, RuleAntecedent, RuleDependency, RuleNumbering, RuleForm), ", "); got != want {
			t.Errorf("%q: got %q, want %q", rest, got, want)
		}
	}
}

func TestWholeApplicationRules(t *testing.T) {
	paragraphs := func(texts ...string) (all []Paragraph) {
		for i, text := range texts {
			all = append(all, Paragraph{Number: i + 1, Text: text})
		}
		return all
	}
	more := func(app *Application, n int, format string) {
		for i := range n {
			app.Claims = append(app.Claims, Claim{Number: i + 2, Text: fmt.Sprintf(format, i)})
		}
	}
	for want, spoil := range map[string]func(*Application){
		"":                                    func(*Application) {},
		"No claims were found":                func(a *Application) { a.Claims = nil },
		`never says "squeegee"`:               func(a *Application) { a.Claims[0].Text = "A sensor comprising a squeegee." },
		"Reference sign 106":                  func(a *Application) { a.Claims[0].Text = "A sensor comprising a wiper (106)." },
		"Numeral 108 is in FIG. 1 but not":    func(a *Application) { a.Figures[0].Numerals = []int{100, 104, 108} },
		`"wiper 104" in [0001] is in no`:      func(a *Application) { a.Figures[0].Numerals = []int{100} },
		"never mentions FIG. 2":               func(a *Application) { a.Figures = append(a.Figures, Figure{Number: 2}) },
		"cites FIG. 3":                        func(a *Application) { a.Description[1].Text = "FIG. 3 is a plot." },
		`Numeral 104 is "wiper" in [0001] an`: func(a *Application) { a.Description[1].Text = "The lamp 104 shines." },
		`"wiper" is 104 in [0001] and 100`: func(a *Application) {
			a.Description = paragraphs("FIG. 1 shows a sensor with a wiper 104, or a wiper 100.")
		},
		"[0003] stands where [0002]": func(a *Application) { a.Description[1].Number = 3 },
		`"prior art" admits`:         func(a *Application) { a.Description[1].Text = "Lamps are prior art." },
		"Abstract has 151 words":     func(a *Application) { a.Abstract = strings.Repeat("word ", 151) },
		`legal phrase "said"`:        func(a *Application) { a.Abstract = "A wiper cleans said sensor." },
		`not start with "An"`:        func(a *Application) { a.Title = "An optical sensor" },
		"4 independent claims":       func(a *Application) { more(a, 3, "A sensor comprising %d wipers.") },
		"21 claims; in the US":       func(a *Application) { more(a, 20, "The sensor of claim 1, having %d wipers.") },
		"16 claims; in Europe": func(a *Application) {
			more(a, 15, "The sensor of claim 1, having %d wipers.")
			a.European = true
		},
	} {
		app := Application{
			Title: "Sensor", Abstract: "A sensor has a wiper.",
			Description: paragraphs("FIG. 1 shows a sensor 100 with a wiper 104.", "It has a gap 250 nm wide and makes the first 20 readings with a gauge 18 needle in a model 62 pump."),
			Claims:      []Claim{{Number: 1, Text: "A sensor comprising a wiper."}},
			Figures:     []Figure{{Number: 1, Numerals: []int{100, 104}}},
		}
		spoil(&app)
		findings := Check(app)
		if len(findings) != min(1, len(want)) || want != "" && !strings.Contains(findings[0].Message, want) {
			t.Errorf("want only %q, got %v", want, findings)
		}
	}
}

func TestNumeralsComeInRuns(t *testing.T) {
	for text, want := range map[string]int{
		"FIG. 1 shows a sensor 100 with a wiper 104. The wiper 106 turns.": 1,
		"FIG. 1 is a plot for a clone 45 and a clone 47.":                  0,
	} {
		r := &report{}
		if r.numerals(Application{Description: []Paragraph{{Text: text}}}); len(r.findings) != want {
			t.Errorf("%q: got %v", text, r.findings)
		}
	}
}

func TestReportNeedsNoClaims(t *testing.T) {
	d, _ := drafttest.Sample()
	d.Claims, d.Layout = nil, draft.Layout{Page: "letter"}
	if findings := Check(FromDraft(d)); findings == nil || Errors(findings) > 0 {
		t.Error(findings)
	}
}
