package starter

import (
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"logictree/internal/draft"
	"logictree/internal/proofread"
	"logictree/internal/screen"
)

func newCheckCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "check FILE",
		Short: "Proofread an application, ours or anyone's",
		Long: `Proofread a patent application in DOCX, Markdown, text or JSON, with no model and no server.

It checks antecedent basis, dependency, numbering, claim form, support for claim
terms, reference numerals, the title and Abstract, harmful wording and fees.
It exits with 1 if it finds an error; warnings alone do not fail it.`,
		Example: "  logictree check drafts/sensor/draft.docx\n  logictree check claims.txt --json",
		Args:    takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			app, err := readApplication(args[0])
			if err != nil {
				return badInput(err)
			}
			findings := proofread.Check(app)
			if asJSON {
				err = printJSON(cmd.OutOrStdout(), map[string][]draft.Finding{"findings": findings})
			} else {
				err = printFindings(cmd.OutOrStdout(), findings)
			}
			if err == nil && proofread.Errors(findings) > 0 {
				return errReported
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the findings as JSON")
	return cmd
}

func readApplication(path string) (proofread.Application, error) {
	file, err := os.Open(path)
	if err != nil {
		return proofread.Application{}, err
	}
	defer file.Close()
	// One byte past the limit is enough for Read to refuse the file.
	data, err := io.ReadAll(io.LimitReader(file, proofread.MaxBytes+1))
	if err != nil {
		return proofread.Application{}, err
	}
	return proofread.Read(path, data)
}

func printFindings(w io.Writer, findings []draft.Finding) error {
	for _, f := range findings {
		place := ""
		if f.Claim != 0 {
			place = fmt.Sprintf("claim %d: ", f.Claim)
		}
		fmt.Fprintf(w, "%s%s: %s [%s]\n", place, f.Severity, screen.Plain(f.Message), f.Rule)
	}
	errs := proofread.Errors(findings)
	_, err := fmt.Fprintf(w, "Errors: %d. Warnings: %d.\n", errs, len(findings)-errs)
	return err
}
