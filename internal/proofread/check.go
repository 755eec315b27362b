package proofread

import (
	"cmp"
	"fmt"
	"slices"

	"logictree/internal/draft"
)

// The names of the rules, as draft.Finding.Rule gives them.
const (
	RuleAntecedent = "antecedent-basis"
	RuleDependency = "dependency"
	RuleNumbering  = "numbering"
	RuleForm       = "claim-form"
	RuleSupport    = "support"
	RuleNumerals   = "numerals"
	RuleTitle      = "title"
	RuleAbstract   = "abstract"
	RuleWording    = "wording"
	RuleFees       = "fees"
)

// Check returns the faults of an application, never nil: those of each claim
// in turn, then the rest.
func Check(app Application) []draft.Finding {
	r := &report{findings: []draft.Finding{}}
	if !app.Report {
		claims := r.link(app.Claims)
		r.numbering(app)
		r.antecedents(claims)
		r.form(claims)
		r.support(claims, app.Description)
		r.fees(claims, app.European)
		r.title(app.Title)
		r.abstract(app)
		r.wording(app)
	}
	r.numerals(app)
	// As an unsigned number, claim 0 less one sorts last.
	slices.SortStableFunc(r.findings, func(a, b draft.Finding) int { return cmp.Compare(uint(a.Claim-1), uint(b.Claim-1)) })
	return r.findings
}

// Errors counts the findings that are errors.
func Errors(findings []draft.Finding) int {
	n := 0
	for _, f := range findings {
		if f.Severity == draft.Error {
			n++
		}
	}
	return n
}

// report gathers findings. Each rule is one of its methods.
type report struct{ findings []draft.Finding }

func (r *report) add(severity draft.Severity, rule string, claim int, format string, args ...any) {
	r.findings = append(r.findings, draft.Finding{Rule: rule, Severity: severity, Claim: claim, Message: fmt.Sprintf(format, args...)})
}
