package simtest

import (
	"encoding/json"
	"strings"
)

// Of two terms that LeaveOpen leaves open, the example paper explains one.
const (
	Explained   = "fouling index"
	Unexplained = "potting compound"
)

// LeaveOpen makes the tree's first two elements each rely on an open term.
func LeaveOpen(call Call, a *Answer) {
	var answer struct {
		Units []struct {
			Title string   `json:"title"`
			Text  string   `json:"text"`
			Vague []string `json:"vague"`
		} `json:"units"`
	}
	if call.Task != "elements" || json.Unmarshal([]byte(a.Text), &answer) != nil {
		return
	}
	for i, term := range []string{Unexplained, Explained}[:min(2, len(answer.Units))] {
		unit := &answer.Units[i]
		unit.Text, unit.Vague = strings.TrimSuffix(unit.Text, ".")+", with a "+term+".", []string{term}
	}
	text, _ := json.Marshal(answer) // it came from JSON
	a.Text = string(text)
}

// Say makes the model start each passage of the detailed description with a
// sentence, and stand by it when asked to rewrite.
func Say(sentence string) func(Call, *Answer) {
	quoted, _ := json.Marshal(sentence) // a string always encodes
	return func(call Call, a *Answer) {
		switch call.Task {
		case "detail":
			a.Text = strings.Replace(a.Text, `"sentences":[`, `"sentences":[`+string(quoted)+",", 1)
		case "rewrite":
			a.Text = `{"rewrites":[{"n":1,"text":` + string(quoted) + `}]}`
		}
	}
}
