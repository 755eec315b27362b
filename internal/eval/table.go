package eval

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"logictree/internal/folder"
	"logictree/internal/rival"
)

// column says how a metric is shown.
type column struct {
	metric   Metric
	title    string
	decimals int
	// lower is set where less is better.
	lower bool
}

var (
	quality = []column{
		{Coverage, "Coverage", 1, false}, {FPat, "F-Pat", 1, false}, {FSrc, "F-Src", 1, false}, {Faithfulness, "Faithfulness", 1, false},
		{RougeLScore, "ROUGE-L", 1, false}, {StyleScore, "Style", 1, false}, {RepetitionScore, "Repetition", 1, true}, {Unsupported, "Unsupported", 1, true},
	}
	nodes = []column{{NodesFully, "Nodes fully supported", 1, false}, {NodesPartly, "Nodes partly supported", 1, true}, {NodesUnsupported, "Nodes not supported", 1, true}}
	cost  = []column{{Tokens, "Tokens", 0, false}, {Calls, "Calls", 0, true}, {InputTokens, "Tokens read", 0, true}, {OutputTokens, "Tokens written", 0, true}, {Seconds, "Seconds", 0, true}}
)

// Lines returns the scores for a person to read, one a line.
func (s Scores) Lines() []string {
	var lines []string
	for _, c := range slices.Concat(quality, nodes, cost) {
		if value, ok := s[c.metric]; ok {
			lines = append(lines, fmt.Sprintf("%-23s %8.*f", c.title, 2*c.decimals, value))
		}
	}
	return lines
}

// Write writes report.json, chart.svg and report.md, and returns the path of the last.
func (r Report) Write(dir string) (string, error) {
	data, err := json.MarshalIndent(r, "", " ")
	if err != nil {
		return "", err
	}
	if _, err := folder.Keep(dir, "report.json", append(data, '\n')); err != nil {
		return "", err
	}
	if _, err := folder.Keep(dir, "chart.svg", r.chart()); err != nil {
		return "", err
	}
	return folder.Keep(dir, "report.md", []byte(r.markdown()))
}

// Summary returns the table of means, without their intervals.
func (r Report) Summary() string {
	return r.table(slices.Concat(quality, cost[:1], cost[4:]), r.Methods, func(m Result, c column) string { return c.mean(m.Means) })
}

func (r Report) markdown() string {
	means := func(m Result, c column) string { return c.spread(m.Means, "%.*f") }
	blocks := []string{
		"# Comparison of methods", code(r.caption()),
		"Each cell is a mean over the pairs, with its 95% bootstrap interval. Less Repetition and Unsupported are better. " +
			"With few pairs, a bootstrap interval is too narrow.",
		"![The means and their intervals](chart.svg)",
		"## Quality", r.table(quality, r.Methods, means),
	}
	if len(r.Methods) > 1 {
		blocks = append(blocks, fmt.Sprintf("## Paired differences: %s less each other method", r.Methods[0].Method),
			r.table(quality, r.Methods[1:], func(m Result, c column) string { return c.spread(m.Differences, "%+.*f") }))
	}
	styles := [][]string{{"Method", "Style"}}
	for _, m := range r.Methods {
		styles = append(styles, []string{string(m.Method), fmt.Sprintf("%.1f", m.CorpusStyle)})
	}
	blocks = append(blocks, "## Length and cost", r.table(cost, r.Methods, means), "## Style of all the drafts against all the patents", grid(styles))
	if r.has(NodesFully) {
		trees := slices.DeleteFunc(slices.Clone(r.Methods), func(m Result) bool { return m.values(NodesFully) == nil })
		blocks = append(blocks, "## The tree's nodes against their evidence", r.table(nodes, trees, means))
	}
	for _, m := range r.Methods {
		switch string(m.Method) {
		case string(rival.Guided):
			blocks = append(blocks, "`outline-reference` was given the real patent's outline, which no user has.")
		case string(rival.Copy):
			blocks = append(blocks, "`copy` is the paper itself, cut to the length: a yardstick, and no draft.")
		}
	}
	blocks = append(blocks, "## Pairs", code(strings.Join(r.Pairs, "\n")))
	if len(r.Unfinished) > 0 {
		blocks = append(blocks, "Left out, since some method has no draft of them:", code(strings.Join(r.Unfinished, "\n")))
	}
	return strings.Join(blocks, "\n\n") + "\n"
}

// code keeps names that we did not choose from being read as Markdown.
func code(text string) string { return "    " + strings.ReplaceAll(text, "\n", "\n    ") }

func (r Report) caption() string {
	length, judge := "follows the source", "none, so its scores are missing"
	if r.Length > 0 {
		length = fmt.Sprintf("%d tokens", r.Length)
	}
	if r.Judge != "" {
		judge = fmt.Sprintf("%s, on %d sentences a score", r.Judge, r.Sentences)
	}
	return fmt.Sprintf("Pairs: %d. Model: %s. Length: %s. Judge: %s.", len(r.Pairs), r.Model, length, judge)
}

func (r Report) present(columns []column) []column {
	return slices.DeleteFunc(slices.Clone(columns), func(c column) bool { return !r.has(c.metric) })
}

func (r Report) table(columns []column, methods []Result, cell func(Result, column) string) string {
	rows := [][]string{{"Method"}}
	for _, m := range methods {
		rows = append(rows, []string{string(m.Method)})
	}
	for _, c := range r.present(columns) {
		rows[0] = append(rows[0], c.title)
		for i, m := range methods {
			rows[i+1] = append(rows[i+1], cell(m, c))
		}
	}
	return grid(rows)
}

func (c column) mean(estimates map[Metric]Estimate) string {
	return fmt.Sprintf("%.*f", c.decimals, estimates[c.metric].Mean)
}

func (c column) spread(estimates map[Metric]Estimate, format string) string {
	e := estimates[c.metric]
	if e.Interval == nil {
		return fmt.Sprintf(format, c.decimals, e.Mean)
	}
	return fmt.Sprintf(format+" ("+format+" to "+format+")", c.decimals, e.Mean, c.decimals, e.Interval[0], c.decimals, e.Interval[1])
}

// grid returns a Markdown table whose columns line up as plain text too.
func grid(rows [][]string) string {
	lines := make([]string, len(rows)+1)
	for col := range rows[0] {
		width := 0
		for _, row := range rows {
			width = max(width, utf8.RuneCountInString(row[col]))
		}
		lines[1] += "|" + strings.Repeat("-", width+2)
		for i, row := range rows {
			lines[i+min(i, 1)] += fmt.Sprintf("| %-*s ", width, row[col])
		}
	}
	return strings.Join(lines, "|\n") + "|"
}
