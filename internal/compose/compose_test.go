package compose_test

import (
	"slices"
	"strings"
	"testing"

	"logictree/internal/chunk"
	"logictree/internal/compose"
	"logictree/internal/corpus/corpustest"
	"logictree/internal/draft"
	"logictree/internal/form"
	"logictree/internal/grounding"
	"logictree/internal/passage"
	"logictree/internal/proofread"
)

// composed returns the sample's draft under a template, from texts that a model
// might have written.
func composed(t *testing.T, template string, later ...chunk.Chunk) *draft.Draft {
	t.Helper()
	f, err := form.Load(template)
	if err != nil {
		t.Fatal(err)
	}
	c := corpustest.Sample()
	c.Add(later, make([][]float32, len(later)))
	nodes, _ := corpustest.Tree()
	parts := compose.Parts{
		Settings: draft.Settings{Method: draft.Full}, Form: f, Corpus: c, Source: grounding.NewSource(c.Chunks, nil),
		Plan: &passage.Plan{Nodes: nodes}, Texts: map[string]passage.Text{},
	}
	add := func(p passage.Passage, text passage.Text, paragraphs ...passage.Paragraph) {
		p.ID = string(p.Kind) + p.Heading
		for _, paragraph := range paragraphs {
			text.Paragraphs = append(text.Paragraphs, passage.Checker{Corpus: c, Source: parts.Source, Passage: p, Voice: true}.Check(paragraph))
		}
		if p.Kind == passage.Claims {
			text.Paragraphs[0].Lines[0].Withdrawn = "a hollow rotor"
		}
		for _, line := range text.Doubtful() {
			line.Judge(true)
		}
		parts.Plan.Passages, parts.Texts[p.ID] = append(parts.Plan.Passages, p), text
	}
	say, plain := passage.Say, passage.Text{}
	add(passage.Passage{Kind: passage.Detail, Heading: "Rotor", Nodes: []string{"1", "1.1"}, Chunks: []string{"c3", "c4"}}, plain,
		say("c3", "The rotor is made of alumina and has a diameter of 40 mm.", "A shaft connects the rotor to the motor.", "The ferrofluid blocks dust."))
	add(passage.Passage{Kind: passage.Detail, Heading: "Seal", Nodes: []string{"2"}, Chunks: []string{"c5", "c8"}}, plain,
		say("c5", "In some embodiments, the ferrofluid blocks dust."))
	add(passage.Passage{Kind: passage.Example, Heading: "3. Results", Chunks: []string{"c6", "c7"}}, plain, say("c6", "The seal lost 2 mg of ferrofluid."))
	add(passage.Passage{Kind: passage.Abstract}, passage.Text{Title: "A quantum turbine"},
		say("", "This disclosure relates to a pump with a ceramic rotor."), say("", "A shaft connects the rotor to the motor."))
	add(passage.Passage{Kind: passage.Drawings}, passage.Text{Parts: []string{"Rotor", "motor", "seal"}},
		say("", "turning the rotor at 900 rpm", "heating the seal", "The ferrofluid blocks dust."))
	claim := say("", "a rotor made of alumina", "a shaft that connects the rotor to a motor")
	claim.Category, claim.Subject = draft.System, "a pump"
	add(passage.Passage{Kind: passage.Claims}, plain, claim)
	add(passage.Passage{Kind: passage.Fallbacks}, plain, say("", "the rotor has twelve vanes"), say("", "the motor turns the rotor at 900 rpm"))
	return compose.Draft(parts)
}

func text(d *draft.Draft) string {
	var lines []string
	for _, section := range d.Sections {
		lines = append(lines, "# "+section.Title)
		for _, p := range section.Paragraphs {
			lines = append(lines, p.Text()+p.Equation)
		}
	}
	return strings.Join(lines, "\n")
}

func TestDescription(t *testing.T) {
	d := composed(t, "us")
	got := text(d)
	for _, want := range []string{
		// Each part gets its numeral once in a paragraph, and a repeated sentence
		// stays in the passage that sets out its source.
		"# Rotor\nThe rotor 102 is made of alumina and has a diameter of 40 mm. A shaft connects the rotor to the motor 104.\n",
		"# Seal\nIn some embodiments, the ferrofluid blocks dust.\n",
		"Equation 1 is as follows:Q = k n d^3\nA shaft may be solid or hollow.\n",
		"Step 202 includes turning the rotor at 900 rpm. At step 204, the ferrofluid blocks dust.\n",
		"FIG. 3 illustrates the following: Section through the seal.",
		"Reference is made to FIG. 3.",
		"# Example 1\nThe seal lost 2 mg of ferrofluid.\nTABLE 1: Loss by speed.",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("the description lacks %q:\n%s", want, got)
		}
	}
	if strings.Contains(got, "BACKGROUND") || strings.Contains(got, "heating") {
		t.Errorf("an empty heading or an invented step is in:\n%s", got)
	}
	if d.Title != "Pump with a magnetic seal" {
		t.Errorf("an invented title gives %q", d.Title)
	}
	if tally := d.Tally(); tally.Knowledge != 1 || tally.Unverified != 2 { // one fallback, under both independent claims
		t.Errorf("tally: %+v", tally)
	}
	if want := []draft.Link{{From: 102, To: 104}}; !slices.Equal(d.Drawings[0].Links, want) {
		t.Errorf("links: %v, want %v", d.Drawings[0].Links, want)
	}
}

func TestClaimsPointToTheirSupportOrRaiseAQuestion(t *testing.T) {
	d := composed(t, "us")
	if len(d.Claims) < 4 || d.Claims[3].Category != draft.Method || proofread.Errors(d.Findings) > 0 {
		t.Fatalf("claims %+v, findings %+v", d.Claims, d.Findings)
	}
	for _, claim := range d.Claims {
		for _, l := range claim.Limitations {
			if (l.Status == draft.Supported) != (len(l.Paragraphs) > 0) {
				t.Errorf("%q is %s, with paragraphs %v", l.Text, l.Status, l.Paragraphs)
			}
		}
	}
	for i, want := range []string{"Claim 3 recites “the rotor has twelve vanes”", "Claim 1 was to recite “a hollow rotor”", "“shaft”", "Figure 8"} {
		if len(d.Questions) != 4 || !strings.Contains(d.Questions[i].Text, want) {
			t.Fatalf("question %d lacks %q: %+v", i+1, want, d.Questions)
		}
	}
}

func TestEuropeanClaimsHaveReferenceSigns(t *testing.T) {
	d := composed(t, "ep")
	if got := d.Claims[1].Text; !strings.Contains(got, "the motor (104) turns the rotor (102) at 900 rpm") || proofread.Errors(d.Findings) > 0 {
		t.Errorf("claim 2 is %q, with findings %+v", got, d.Findings)
	}
}

func TestReviseMarksOnlyWhatChanged(t *testing.T) {
	before, after := composed(t, "us"), composed(t, "us")
	last := after.Sections[len(after.Sections)-1].Paragraphs
	last[0].Sentences[0].Text = "The seal lost 3 mg of ferrofluid."
	after.Questions = after.Questions[1:]
	compose.Revise(before, after)
	if r := after.Revision; r.Version != 2 || len(r.Removed) != 1 || len(r.Claims) != 0 || len(r.Closed) != 1 || !last[0].Changed || last[1].Changed {
		t.Errorf("revision: %+v", r)
	}
}

func TestAWithdrawnValueIsMarked(t *testing.T) {
	d := composed(t, "us", chunk.Chunk{Source: 1, Kind: chunk.Own, Text: "The diameter is 45 mm, not 40 mm."})
	for s := range d.Sentences() {
		if strings.Contains(s.Text, "40 mm") && s.Status != draft.Unverified || strings.Contains(s.Text, "900 rpm") && s.Status != draft.Supported {
			t.Errorf("%q is %s", s.Text, s.Status)
		}
	}
}
