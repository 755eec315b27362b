package summary

import (
	"bytes"
	"encoding/csv"
	"strings"
	"testing"

	"logictree/internal/draft"
)

var usage = draft.Usage{Calls: 3, InputTokens: 1_000_000, OutputTokens: 500_000}

var batch = Summary{InputPrice: 2, OutputPrice: 10, Rows: []Row{
	{Paper: "=1+1.pdf", ID: "a", State: "done", Folder: "a #1?", Title: "<b>A, \"B\"", Usage: usage, Tally: draft.Tally{Unverified: 4}},
	{Paper: "twin.pdf", ID: "a", State: "done", Folder: "twin", Usage: usage},
	{Paper: "bad.pdf", State: "failed", Reason: " @no <i>text"},
}}

func TestCSV(t *testing.T) {
	data, err := batch.csv()
	if err != nil {
		t.Fatal(err)
	}
	records, err := csv.NewReader(bytes.NewReader(data)).ReadAll()
	if err != nil || len(records) != 4 {
		t.Fatalf("got %q, %v", records, err)
	}
	first := map[string]string{}
	for i, name := range records[0] {
		first[name] = records[1][i]
	}
	if first["paper"] != "'=1+1.pdf" || first["title"] != batch.Rows[0].Title || first["cost"] != "7.0000" || first["unverified"] != "4" || records[3][3] != "' @no <i>text" {
		t.Errorf("got %q", records)
	}
}

func TestPage(t *testing.T) {
	page, err := batch.html()
	if err != nil {
		t.Fatal(err)
	}
	// Twins share one draft, which was paid for once.
	for _, want := range []string{"2 of 3 papers", "3 model calls", "at a cost of 7.0000", `href="./a%20%231%3F/review.html"`, "&lt;b&gt;A", "&lt;i&gt;text"} {
		if !strings.Contains(string(page), want) {
			t.Errorf("the page lacks %s:\n%s", want, page)
		}
	}
	if page, _ := (Summary{Rows: batch.Rows}).html(); strings.Contains(strings.ToLower(string(page)), "cost") {
		t.Error("there is a cost with no price")
	}
}
