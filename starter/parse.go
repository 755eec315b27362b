package starter

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"logictree/internal/paper"
	"logictree/internal/reading"
)

func newParseCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:     "parse FILE",
		Short:   "Show what was read from a paper",
		Long:    "Print a paper as logictree reads it: PDF, DOCX, JATS, LaTeX, Markdown, text or JSON.\nIt needs no model.",
		Example: "  logictree parse paper.pdf\n  logictree parse paper.pdf --json > paper.json",
		Args:    takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			var p paper.Paper
			doc, err := reading.Load(args[0])
			if err == nil {
				p, err = reading.ParseText(cmd.Context(), doc)
			}
			if _, bad := errors.AsType[*reading.Error](err); bad {
				return badInput(fmt.Errorf("%s: %w", args[0], err))
			}
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(cmd.OutOrStdout(), p)
			}
			_, err = io.WriteString(cmd.OutOrStdout(), p.Markdown())
			return err
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON, which draft also reads")
	return cmd
}
