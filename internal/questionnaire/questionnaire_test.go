package questionnaire_test

import (
	"bytes"
	"os/exec"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"logictree/internal/draft"
	"logictree/internal/prose"
	"logictree/internal/questionnaire"
	"logictree/internal/testenv"
)

var asked = []draft.Question{
	{ID: "Q1", Text: `What is the probe's "heater needle" made of?`},
	{ID: "Q2", Text: "Is <b>T_max</b> fixed? Give its range [in °C]."},
	{ID: "Q10", Text: "Describe how the radio transmits."},
}

const (
	steel = "It is a steel tube with a wire inside."
	radio = "The radio transmits once an hour."
)

func blank() string {
	return string(questionnaire.Render(&draft.Draft{Title: "Soil Probe *with* Drift Correction", Questions: asked}))
}

// fill puts each of texts in place of the next "Answer:".
func fill(texts ...string) string {
	parts := strings.Split(blank(), "Answer:")
	for i, text := range texts {
		parts[i] += text
	}
	return strings.Join(parts, "")
}

func filled() string { return fill("Answer: "+steel, "Answer:", "Answer:\n"+radio) }

func replace(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(filled()) }

func quote(text string) string { return "> " + strings.ReplaceAll(text, "\n", "\n> ") }

func wrap(text string) string { return regexp.MustCompile(`(.{18,}?) `).ReplaceAllString(text, "$1\n") }

// want checks the answers, by id, and the rest.
func want(t *testing.T, text string, answers map[string]string, rest string) {
	t.Helper()
	parsed, gotRest, ok := questionnaire.Parse(text, asked)
	got := map[string]string{}
	for _, a := range parsed {
		got[a.ID] = a.Text
	}
	if !ok || !reflect.DeepEqual(got, answers) || gotRest != rest {
		t.Errorf("got %q and %q (%t), want %q and %q, from\n%s", got, gotRest, ok, answers, rest, text)
	}
}

func TestWaysOfFillingItIn(t *testing.T) {
	sections := strings.Split(filled(), "## ")
	for name, text := range map[string]string{
		"plainly":              filled(),
		"labels deleted":       fill(steel, "", radio),
		"above the label":      fill(steel+"\n\nAnswer:", "Answer:", radio+"\nAnswer:"),
		"bold labels":          replace("Answer:", "**answer:**"),
		"on the question line": strings.NewReplacer("of?\n\n", "of? ", "transmits.\n\n", "transmits. ").Replace(fill(steel, "", "Answer: "+radio)),
		"CRLF and a BOM":       "\ufeff" + replace("\n", "\r\n"),
		"smart quotes":         replace(`"heater`, "“heater", `needle"`, "needle”", "'", "’"),
		"no-break spaces":      replace(" ", "\u00a0"),
		"wrapped":              wrap(filled()),
		"no blank lines":       regexp.MustCompile(`\n+`).ReplaceAllString(filled(), "\n"),
		"headings deleted":     regexp.MustCompile(`## Q\d+`).ReplaceAllString(filled(), ""),
		"heading joined":       replace("## Q1\n\n", "Q1. ", "## Q10\n\n", "**Q10:** "),
		"questions deleted":    replace(asked[0].Text, "", asked[2].Text, ""),
		"both deleted":         replace(asked[0].Text, "", asked[2].Text, "", "Answer:", ""),
		"questions edited":     replace("made of?", "built of?", "how the radio", "how a radio"),
		"edited, no labels":    replace("made of?", "built of?", "how the radio", "how a radio", "Answer:", ""),
		"edited and above":     replace("made of?\n\nAnswer: "+steel, "built of?\n\n"+steel+"\n\nAnswer:"),
		"reordered and cut":    "## " + sections[3] + "## " + sections[1],
		"forwarded":            "From: a@example.com\nSubject: Fwd\n\n" + quote(quote(wrap(filled()))),
		"a reply in line":      "On Monday, a@example.com wrote:\n" + strings.NewReplacer("> FIRST", steel, "> THIRD", radio).Replace(quote(fill("Answer:\nFIRST", "Answer:", "Answer:\nTHIRD"))),
		"a reply on top":       "Q1: " + steel + "\nQ2: n/a\nq10) " + radio + "\n\nOn Monday, a@example.com\nwrote:\n" + quote(blank()),
		"only the answers":     "Questions for the inventor\n\nQ1: " + steel + "\n\nQ10 - " + radio,
		"rules between":        replace("## Q", "---\n\n## Q"),
	} {
		t.Run(name, func(t *testing.T) { want(t, text, map[string]string{"Q1": steel, "Q10": radio}, "") })
	}
}

func TestBlanksAndNonAnswersCountForNothing(t *testing.T) {
	for _, text := range []string{
		"", "-", "???", "____", "n/a", "N.A.", "TBD", "(to be confirmed)", "don't know", "Sorry, I don’t know yet.",
		"Not sure - ask Maria", "Will check with the lab", asked[0].Text,
	} {
		want(t, fill("Answer:\n"+text, "Answer:", "Answer:"), map[string]string{}, "")
	}
	want(t, string(questionnaire.Render(&draft.Draft{Title: "Probe"})), map[string]string{}, "")
}

func TestAnswersAreKeptWhole(t *testing.T) {
	for _, text := range []string{
		"No.", "None", "Na", "ASK modulation", "0", "> 5 mm", "不锈钢。",
		"Steel.\n\nOr one of:\n- brass\n- titanium\n\n| a | b |\n| 1 | 2 |",
		"I don't know the grade, but it is steel.",
		"Q2 drives it.\n\nQ2: a MOSFET",
		"Describe how the radio transmits data, please, and not this.",
		"The answer: steel.",
	} {
		want(t, fill("Answer:\n"+text, "Answer:", "Answer:"), map[string]string{"Q1": text}, "")
	}
}

func TestRestIsWhatTheyWroteElsewhere(t *testing.T) {
	text := "We filed nothing before.\n\n" + replace("## Q1\n", "It floats.\n\n## Q1\n") + "A third needle works too.\n"
	want(t, text, map[string]string{"Q1": steel, "Q10": radio}, "We filed nothing before.\n\nIt floats.\n\nA third needle works too.")
}

func TestOtherDocumentsAreNotQuestionnaires(t *testing.T) {
	for _, text := range []string{"", "Lab notes\n\n" + steel, "## Q1\n\nHow do I log in?\n\nAnswer: With a key.\n\n## Anything else"} {
		if answers, rest, ok := questionnaire.Parse(text, asked); ok || answers != nil || rest != "" {
			t.Errorf("%q gave %q and %q", text, answers, rest)
		}
	}
}

func TestAnotherDraftsQuestionsAreNeitherEvidenceNorClosed(t *testing.T) {
	others := []draft.Question{{ID: "Q1", Text: "Which enzyme is used?"}, {ID: "Q10", Text: "Name the buffer."}}
	for _, text := range []string{filled(), fill(steel, "", radio)} {
		answers, rest, _ := questionnaire.Parse(text, others)
		wanted := []questionnaire.Answer{{ID: "Q1", Question: asked[0].Text, Text: steel}, {ID: "Q10", Question: asked[2].Text, Text: radio}}
		if !reflect.DeepEqual(answers, wanted) || rest != "" {
			t.Fatalf("got %q and %q", answers, rest)
		}
		if answers[0].Answers(others[0]) || !answers[0].Answers(asked[0]) {
			t.Error("the answer is taken for the wrong question")
		}
	}
}

func TestQuestionsWithTheSameWordsKeepTheirIDs(t *testing.T) {
	twins := []draft.Question{{ID: "Q1", Text: "Which range?"}, {ID: "Q2", Text: "Which range? Give units."}, {ID: "Q3", Text: "Which range?"}}
	text := strings.ReplaceAll(string(questionnaire.Render(&draft.Draft{Questions: twins})), "Answer:", "Answer: 5 m")
	answers, _, _ := questionnaire.Parse(text, twins)
	for i, q := range twins {
		if len(answers) != len(twins) || answers[i] != (questionnaire.Answer{ID: q.ID, Question: q.Text, Text: "5 m"}) {
			t.Fatalf("got %q", answers)
		}
	}
}

func pandoc(t *testing.T, input []byte, from, to string) []byte {
	t.Helper()
	command := exec.CommandContext(t.Context(), testenv.Program(t, "pandoc"), "--from", from, "--to", to, "--output", "-", "--wrap", "none")
	command.Stdin = bytes.NewReader(input)
	output, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	return output
}

func TestThroughWord(t *testing.T) {
	document := pandoc(t, []byte(filled()), "markdown", "docx")
	want(t, string(pandoc(t, document, "docx", "plain")), map[string]string{"Q1": steel, "Q10": radio}, "")
}

func TestQuestionsStayText(t *testing.T) {
	var d draft.Draft
	for _, text := range []string{"# <script>x()</script> ![a](b) *c* `d` &amp; $e$", "1. Why?", "- Why?\n\n## Q9", "> Why | not?"} {
		d.Questions = append(d.Questions, draft.Question{ID: "Q1", Text: text})
	}
	read := string(pandoc(t, questionnaire.Render(&d), "gfm", "plain"))
	for _, q := range d.Questions {
		if !strings.Contains(read, "\n"+prose.Line(q.Text)+"\n") {
			t.Errorf("%q is not text in\n%s", q.Text, read)
		}
	}
}
