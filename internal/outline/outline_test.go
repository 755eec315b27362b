package outline_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"logictree/internal/outline"
	"logictree/internal/tree"
)

func nodes() []tree.Node {
	return []tree.Node{
		{ID: "0", Title: "Soil probe", Text: "A probe that finds the water content of soil."},
		{ID: "1", Parent: "0", Depth: 1, Title: "Needles", Text: "A heater and a thermistor [3].", Evidence: []string{"c2"}},
		{ID: "2", Parent: "0", Depth: 1, Title: "Controller | <b>x_1</b> *and* a\\b", Text: strings.Repeat("It computes θ.\n", 40)},
		{ID: "1.1", Parent: "1", Depth: 2, Title: "Heater", Text: "A wire."},
		{ID: "2.1", Parent: "2", Depth: 2, Title: "Drift correction", Text: "The trend is subtracted."},
		{ID: "2.2", Parent: "2", Depth: 2, Title: "Peak detection", Text: "The peak is found.", Skipped: true},
	}
}

func send(text string) (kept, dropped []tree.Node, err error) {
	entries, err := outline.Parse(text)
	if err != nil {
		return nil, nil, err
	}
	return outline.Apply(nodes(), entries, 3)
}

func TestRender(t *testing.T) {
	text := string(outline.Render(nodes()))
	for _, want := range []string{
		"\n- [0] Soil probe | A probe that finds the water content of soil.\n    - [1] Needles | A heater and a thermistor \\[3\\].\n        - [1.1] Heater",
		`- [2] Controller \| \<b\>x\_1\</b\> \*and\* a\\b | It computes θ. It`,
		"θ.…\n",
		"Peak detection | (Covered by other branches.) The peak",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
}

func TestSavingChangesNothing(t *testing.T) {
	for name, pairs := range map[string][]string{
		"as it is":         {},
		"CRLF and a BOM":   {"\n", "\r\n", "# Logic", "\ufeff# Logic"},
		"CR":               {"\n", "\r"},
		"tabs":             {"    ", "\t"},
		"some tabs":        {"        - [2.1]", "\t\t- [2.1]", "    - [1]", "\t- [1]"},
		"two spaces":       {"    ", "  "},
		"no-break spaces":  {" ", "\u00a0"},
		"stars":            {"- [", "*   ["},
		"pluses":           {"- [", "+ ["},
		"numbers":          {"- [", "1. ["},
		"no bullets":       {"- [", "["},
		"blank lines":      {"\n", "\n\n"},
		"escaped brackets": {"- [1]", `- \[1\]`},
		"wrapped lines":    {"Drift correction", "Drift\n          correction", ` \[3\].`, "\n      \\[3\\]."},
	} {
		t.Run(name, func(t *testing.T) {
			kept, dropped, err := send(strings.NewReplacer(pairs...).Replace(string(outline.Render(nodes()))))
			if err != nil || len(dropped) > 0 || !reflect.DeepEqual(kept, nodes()) {
				t.Errorf("kept %+v, dropped %+v, error %v", kept, dropped, err)
			}
		})
	}
}

func TestEdits(t *testing.T) {
	kept, dropped, err := send(`
- [0] Soil probe
  - [2] Processor | words that do not count
    - [2.1] Drift correction
      - [1.1] Heater
  - [2.2] Peak finder`)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, n := range kept {
		got = append(got, fmt.Sprintf("%s<%s %d %s", n.ID, n.Parent, n.Depth, n.Title))
	}
	want := []string{"0< 0 Soil probe", "2<0 1 Processor", "2.2<0 1 Peak finder", "2.1<2 2 Drift correction", "1.1<2.1 3 Heater"}
	if !reflect.DeepEqual(got, want) || kept[1].Text != nodes()[2].Text {
		t.Errorf("kept %q, want %q with their text", got, want)
	}
	if !reflect.DeepEqual(dropped, nodes()[1:2]) {
		t.Errorf("dropped %+v, want the needles", dropped)
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"":                                 "lists no elements",
		"- [0] A\n  - [1] B\n  - New part": "line 3 has no id",
		"- [0] A\n  - [1] B\n  New part":   "line 3 has no id",
		"- [0] A\n    - [1] B\n  - [2] C":  `line 3: \[2\] is indented less than \[1\] on line 2`,
		"- [0] A\n  - [9] B":               `no element \[9\]`,
		"- [0] A\n  - [1] B\n  - [1] C":    `\[1\] is listed twice`,
		"- [0] A\n  - [1] | only its text": `\[1\] has no title`,
		"  - [1] B\n  - [2] C":             `no line \[0\]`,
		"- [0] A":                          "no element left",
		"- [0] A\n- [1] B":                 `\[1\] stands outside the tree`,
		"- [1] B\n  - [0] A":               `\[1\] stands outside the tree`,
		"[0] A\n [1] B\n  [2] C\n   [1.1] D\n    [2.1] E": `\[2.1\] is 4 levels below \[0\] and the limit is 3`,
	} {
		if _, _, err := send(text); err == nil || !regexp.MustCompile(want).MatchString(err.Error()) {
			t.Errorf("%q gave %v, want %s", text, err, want)
		}
	}
}

// An update need not have come through Parse.
func TestApplyGivesATreeOrRefuses(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	ids := []string{"", "0", "0", "0", "1", "2", "1.1", "2.1"}
	accepted := 0
	for range 20_000 {
		entries := []outline.Entry{{ID: "0", Title: "A"}}
		for range 3 {
			entries = append(entries, outline.Entry{ID: ids[random.IntN(len(ids))], Parent: ids[random.IntN(len(ids))], Title: "B"})
		}
		before := nodes()
		kept, dropped, err := outline.Apply(before, entries, 2)
		if err != nil {
			continue
		}
		accepted++
		depths := map[string]int{"": -1}
		for i, n := range kept {
			if parent, seen := depths[n.Parent]; !seen || n.Depth != parent+1 || n.Depth > 2 || i > 0 && n.Depth < max(1, kept[i-1].Depth) {
				t.Fatalf("%+v gave %+v", entries, kept)
			}
			depths[n.ID] = n.Depth
		}
		if len(kept) != len(entries) || len(kept)+len(dropped) != len(before) || !reflect.DeepEqual(before, nodes()) {
			t.Fatalf("%+v kept %+v and dropped %+v", entries, kept, dropped)
		}
	}
	if accepted == 0 {
		t.Error("no outline was accepted")
	}
}
