package faults

import (
	"fmt"
	"slices"
	"strings"

	"logictree/internal/grounding"
)

// Judge says whether its quotes support a sentence that code finds Doubtful.
type Judge func(sentence string, v grounding.Verdict) bool

// Accept is the Judge that measures code alone: it says Yes to all that code has not failed.
func Accept(_ string, v grounding.Verdict) bool { return !v.Arguable }

// Row counts the cases of one kind.
type Row struct {
	Kind   string
	Faulty bool
	// Cases were checked, Judged went to the judge, and Rejected failed in
	// code or before the judge.
	Cases, Judged, Rejected int
	// Spliced counts those that were passed, and that a weak judge may not pass.
	Spliced int
	// Arguable counts those that code failed, and a proven judge may pass.
	Arguable int
}

// Share returns the share of the cases that were rejected.
func (r Row) Share() float64 { return float64(r.Rejected) / float64(max(1, r.Cases)) }

// Stopped returns the share that a judge who always says Yes cannot pass.
func (r Row) Stopped() float64 { return float64(r.Rejected+r.Spliced) / float64(max(1, r.Cases)) }

// Table is the result of a benchmark. The zero Table is empty.
type Table struct {
	Rows []Row
	// Wrong holds the faults that passed and the true sentences that failed.
	Wrong []Mistake
}

// Mistake is a case with the verdict that code gave it.
type Mistake struct {
	Case
	Verdict grounding.Verdict
}

// Measure checks cases against their source, and adds them to the table.
func (t *Table) Measure(source *grounding.Source, cases []Case, judge Judge) {
	for _, c := range cases {
		at := slices.IndexFunc(t.Rows, func(r Row) bool { return r.Kind == c.Kind })
		if at < 0 {
			at, t.Rows = len(t.Rows), append(t.Rows, Row{Kind: c.Kind, Faulty: c.Faulty})
		}
		row := &t.Rows[at]
		verdict := source.Check(c.Sentence, grounding.Scope{Hints: []string{c.Chunk}})
		rejected := verdict.Outcome == grounding.Failed
		if verdict.Outcome == grounding.Doubtful {
			row.Judged++
			if rejected = !judge(c.Sentence, verdict); verdict.Spliced && !rejected {
				row.Spliced++
			}
		}
		if verdict.Arguable {
			row.Arguable++
			rejected = !judge(c.Sentence, verdict)
		}
		if row.Cases++; rejected {
			row.Rejected++
		}
		if rejected != c.Faulty {
			t.Wrong = append(t.Wrong, Mistake{c, verdict})
		}
	}
}

// Total sums the rows of faulty sentences, or those of true ones.
func (t *Table) Total(faulty bool) Row {
	total := Row{Kind: "all true sentences", Faulty: faulty}
	if faulty {
		total.Kind = "all faults"
	}
	for _, r := range t.Rows {
		if r.Faulty == faulty {
			total.Cases, total.Judged, total.Rejected = total.Cases+r.Cases, total.Judged+r.Judged, total.Rejected+r.Rejected
			total.Spliced, total.Arguable = total.Spliced+r.Spliced, total.Arguable+r.Arguable
		}
	}
	return total
}

// String returns the table in Markdown.
func (t *Table) String() string {
	var b strings.Builder
	b.WriteString("| Kind | Cases | Sent to the judge | Rejected | Rejected or spliced | Arguable |\n|---|---|---|---|---|---|\n")
	for _, faulty := range []bool{true, false} {
		for _, r := range append(slices.Clone(t.Rows), t.Total(faulty)) {
			if r.Faulty == faulty {
				fmt.Fprintf(&b, "| %s | %d | %d | %.1f%% | %.1f%% | %d |\n", r.Kind, r.Cases, r.Judged, 100*r.Share(), 100*r.Stopped(), r.Arguable)
			}
		}
	}
	return b.String()
}
