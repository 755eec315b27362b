package starter

import (
	"encoding/json"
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
		Use:   "parse FILE",
		Short: "Show what was read from a paper",
		Long: "Parse prints a paper as logictree reads it, as Markdown or JSON. It needs no model.\n" +
			"FILE is a PDF, DOCX, JATS, LaTeX, Markdown, text or JSON file.",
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
			return printParsed(cmd.OutOrStdout(), p, asJSON)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON, which draft also reads")
	return cmd
}

func printParsed(w io.Writer, p paper.Paper, asJSON bool) error {
	if !asJSON {
		_, err := io.WriteString(w, p.Markdown())
		return err
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(p)
}
