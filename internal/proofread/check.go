package proofread

import "logictree/internal/draft"

// Check returns the faults of an application.
func Check(app Application) []draft.Finding {
	findings := []draft.Finding{}
	if len(app.Claims) == 0 && !app.Report {
		findings = append(findings, draft.Finding{Rule: "claims", Severity: draft.Error, Message: "The application has no claims."})
	}
	return findings
}

// MaxBytes is the size of the largest file that Read accepts.
const MaxBytes = 64 << 20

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
