package proofread

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"logictree/internal/draft/drafttest"
	"logictree/internal/prose"
	"logictree/internal/render/docx"
	"logictree/internal/render/markdown"
)

const (
	one = "A sensor comprising: a window 1.5 mm thick; and a wiper."
	two = "The sensor of claim 1, wherein the wiper is soft."
)

var typings = map[string]string{
	"bare":             "1. " + one + "\n2. " + two,
	"brackets":         "1) " + one + "\r\n\r\n2) " + two + "\r\n",
	"dashes":           "1- " + one + "\n2 - " + two,
	"named":            "Claim 1. " + one + "\nClaim 2: " + two,
	"own line":         "CLAIMS\n[Claim 1]\n" + one + "\n[Claim 2]\n" + two,
	"tabs":             "We claim:\n1\t" + one + "\n2\t" + two,
	"one line":         "What is claimed is: 1. " + one + " 2. " + two,
	"wrapped":          "1. A sensor comprising:\n  a window\n1.5 mm thick; and\n  a wiper.\n2. The sensor of claim\n1, wherein the\nwiper is soft.",
	"page numbers":     "1. " + one + "\n\n- 7 -\n\f\n2. " + two + "\n\nPage 8 of 8\n",
	"amended":          "Listing of Claims:\n1. (Original) " + one + "\n2. (Currently amended) The sensor of claim [[3]] 1, wherein the wiper is ~~hard~~ <u>soft</u>.",
	"markdown":         "## **Claims**\n\n**1.** A sensor *comprising*:\n   - a window 1.5 mm thick; and\n   - a wiper. **[unverified]**\n\n2\\. " + two,
	"odd characters":   "\ufeff1.\u00a0" + one + "\n2.\u200b The sensor of claim\u00a01, wherein the wi\u00adper is soft.",
	"colour codes":     "1. " + one + "\n\x1b[31m2. " + two + "\x1b[0m",
	"wrapped deletion": "1. A sensor comprising: [[the\nbrush;]] a window 1.5 mm thick; and ~~the\ncomb~~ a wiper.\n2. The sensor of claim <del>5</del><ins>1</ins>, wherein the wiper is soft.",
	"quoted in a mail": "> 1. " + one + "\n>\n> 2. " + two,
	"docket number":    "1. " + one + "\n\nAttorney Docket No. 123-456\n\n2. " + two,
	"signed":           "1. " + one + "\n2. " + two + "\n\nRespectfully submitted,\nA. Person",
	"clauses earlier":  "Sensor\n\nContents\nClaims\nSUMMARY\n1. A lamp comprising a bulb.\n\nCLAIMS\n1. " + one + "\n2. " + two + "\nABSTRACT\nA sensor.",
	"firm's heading":   "Sensor\n\n1. Field\n\nIt senses.\n\nTHE PROTECTION SOUGHT\n\n1. " + one + "\n\n2. " + two,
	"pap2pat":          `{"title": "Sensor", "claims": ["1. ` + one + `", "2. ` + two + `"]}`,
}

func TestReadClaimsAsTyped(t *testing.T) {
	want := []Claim{{Number: 1, Text: one}, {Number: 2, Text: two}}
	for name, text := range typings {
		app, err := Read(name, []byte(text))
		if diff := cmp.Diff(want, app.Claims); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestNumberedStepsAreNoClaims(t *testing.T) {
	app, err := Read("steps", []byte("1. A method comprising:\n1) heating a film;\n2) Cooling the film; and\n3) drying it.\n2. (canceled)"))
	want := []Claim{{Number: 1, Text: "A method comprising: 1) heating a film; 2) Cooling the film; and 3) drying it."}, {Number: 2, Cancelled: true}}
	if diff := cmp.Diff(want, app.Claims); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestPairsOfCancelledClaims(t *testing.T) {
	app, err := Read("pairs", []byte("1. "+one+"\n2. and 3. (Canceled)\n4, 5. (Canceled)"))
	want := []Claim{{Number: 1, Text: one}, {Number: 2, Last: 3, Cancelled: true}, {Number: 4, Last: 5, Cancelled: true}}
	if diff := cmp.Diff(want, app.Claims); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestReadParts(t *testing.T) {
	app, err := Read("ep", []byte(`Turbidity sensor
Abstract: A sensor has
a wiper.
Background
[0001] Windows foul
in water.
[0002] Wipers help.
Claims
1. A sensor (100), characterised in that it has a wiper (104).`))
	want := Application{
		Title: "Turbidity sensor", Abstract: "A sensor has a wiper.", European: true,
		Description: []Paragraph{{1, "Background", "Windows foul in water."}, {2, "Background", "Wipers help."}},
		Claims:      []Claim{{Number: 1, Text: "A sensor (100), characterised in that it has a wiper (104)."}},
	}
	if diff := cmp.Diff(want, app); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestOurOwnFilesReadAlike(t *testing.T) {
	d, _ := drafttest.Sample()
	asJSON, err := json.Marshal(d)
	if err != nil {
		t.Fatal(err)
	}
	asWord, err := docx.Render(d)
	if err != nil {
		t.Fatal(err)
	}
	parts := func(app Application) []string {
		all := []string{app.Title, app.Abstract}
		for _, claim := range app.Claims {
			all = append(all, prose.Line(claim.Text))
		}
		for _, f := range Check(app) {
			all = append(all, f.Message)
		}
		return all
	}
	for name, data := range map[string][]byte{"draft.json": asJSON, "draft.md": markdown.Render(d), "draft.docx": asWord} {
		app, err := Read(name, data)
		if diff := cmp.Diff(parts(FromDraft(d)), parts(app)); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestReadRefuses(t *testing.T) {
	for text, want := range map[string]string{
		"":                         "holds no application",
		`{"name": "x"}`:            "holds no application",
		`{"claims": [`:             "not valid JSON",
		`{"claims": 3}`:            "neither a draft.json nor",
		"%PDF-1.7":                 "save it as DOCX or text",
		"PK\x03\x04 and then junk": "file.x: ",
		strings.Repeat("1. A rod.\n", MaxClaims) + "claims\n" + strings.Repeat("1. A rod.\n", MaxClaims+1): "the limit is 1000",
	} {
		if _, err := Read("file.x", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %q", text, err, want)
		}
	}
}

func TestAShoppingListDoesNotPass(t *testing.T) {
	if got := found(t, "Shopping\n\n1. Milk\n2. A loaf\n", RuleNumbering); len(got) != 1 || got[0] != "0 error numbering" {
		t.Error(got)
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range typings {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		app, err := Read("fuzz", data)
		if err == nil && !app.Report && Errors(Check(app)) == 0 && len(app.Claims) == 0 {
			t.Error("a file with no claims passed")
		}
	})
}
