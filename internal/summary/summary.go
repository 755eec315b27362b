// Package summary reports on a batch, as a page and as CSV.
package summary

import (
	"bytes"
	_ "embed"
	"encoding/csv"
	"html/template"
	"net/url"
	"strconv"
	"strings"

	"logictree/internal/draft"
	"logictree/internal/folder"
)

//go:embed summary.html
var pageTemplate string

// Row is what became of one paper.
type Row struct {
	Paper, ID     string
	State, Reason string
	// Folder is the name of the draft's folder, beside the summary.
	Folder  string
	Title   string
	Tally   draft.Tally
	Usage   draft.Usage
	Seconds float64
}

// Summary is what became of a batch.
type Summary struct {
	Rows []Row
	// InputPrice and OutputPrice are for a million tokens; 0 where none is set.
	InputPrice, OutputPrice float64
}

// Cost returns what usage cost, or "" where no price is set.
func (s Summary) Cost(u draft.Usage) string {
	if s.InputPrice+s.OutputPrice == 0 {
		return ""
	}
	return strconv.FormatFloat((float64(u.InputTokens)*s.InputPrice+float64(u.OutputTokens)*s.OutputPrice)/1e6, 'f', 4, 64)
}

// Usage returns what the whole batch spent. Two papers with one draft count once.
func (s Summary) Usage() draft.Usage {
	var total draft.Usage
	counted := map[string]bool{}
	for _, row := range s.Rows {
		if !counted[row.ID] {
			total.Add(row.Usage)
		}
		counted[row.ID] = true
	}
	return total
}

// Drafted counts the papers that have a draft.
func (s Summary) Drafted() int {
	n := 0
	for _, row := range s.Rows {
		if row.Folder != "" {
			n++
		}
	}
	return n
}

// Write puts summary.html and summary.csv into a folder, and returns the page's path.
func (s Summary) Write(dir string) (string, error) {
	table, err := s.csv()
	if err != nil {
		return "", err
	}
	if _, err := folder.Keep(dir, "summary.csv", table); err != nil {
		return "", err
	}
	page, err := s.html()
	if err != nil {
		return "", err
	}
	return folder.Keep(dir, "summary.html", page)
}

func (s Summary) csv() ([]byte, error) {
	records := [][]string{{
		"paper", "id", "state", "reason", "folder", "title", "calls", "input_tokens", "output_tokens", "cost", "seconds",
		"supported", "knowledge", "unverified", "used_chunks", "technical_chunks", "questions",
	}}
	for _, r := range s.Rows {
		n := strconv.Itoa
		records = append(records, []string{
			cell(r.Paper), r.ID, r.State, cell(r.Reason), cell(r.Folder), cell(r.Title),
			n(r.Usage.Calls), n(r.Usage.InputTokens), n(r.Usage.OutputTokens), s.Cost(r.Usage), n(int(r.Seconds + 0.5)),
			n(r.Tally.Supported), n(r.Tally.Knowledge), n(r.Tally.Unverified), n(r.Tally.Used), n(r.Tally.Technical), n(r.Tally.Questions),
		})
	}
	var out bytes.Buffer
	err := csv.NewWriter(&out).WriteAll(records)
	return out.Bytes(), err
}

// cell keeps a spreadsheet from taking text for a formula.
func cell(text string) string {
	if strings.IndexAny(strings.TrimLeft(text, " \n"), "=+-@\t\r") == 0 {
		return "'" + text
	}
	return text
}

func (s Summary) html() ([]byte, error) {
	t, err := template.New("").Funcs(template.FuncMap{"segment": url.PathEscape}).Parse(pageTemplate)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = t.Execute(&out, s)
	return out.Bytes(), err
}
