package markup

import (
	"bytes"
	"context"
	"errors"
	"os/exec"
	"strings"
	"time"

	"logictree/internal/paper"
	"logictree/internal/prose"
	"logictree/internal/reading/fault"
)

const pandocPatience = 2 * time.Minute

var (
	skipped = prose.Pattern(`Skipped '(\\[a-zA-Z]+)\{`)
	// Commands whose arguments are not the paper's words.
	typesetting = prose.Pattern(`^\\(begin|end|[vh]space|.*(style|length|counter|font|size|skip|setup|color|page|box|stretch|spacing|ref)|set.*|acm.*|ccsdesc|label|index|` +
		`affil.*|address|institut.*|e?mail|ead|orcid|thanks|keywords|mark(both|right)|nocite|bibliography|c(mid|)(rule|line)|add.*|todo.*|[vh]?phantom|received|journal|pacs|graphicspath|input|include.*)$`)
	stoppedAt = prose.Pattern(`line (\d+)`)
)

// LaTeX reads a document whose included files are already in place. It needs pandoc.
func LaTeX(ctx context.Context, source string, pictures Pictures) (paper.Paper, error) {
	preamble, body, whole := strings.Cut(source, `\begin{document}`)
	if whole && !strings.Contains(body, `\end{document}`) {
		return paper.Paper{}, fault.New(`the LaTeX has no \end{document} and may be cut short; give the whole file`)
	}
	page, log, err := pandoc(ctx, source)
	if err != nil {
		return paper.Paper{}, err
	}
	// pandoc drops a command that it does not know with its argument, such as
	// \ce{H2O}. Without the command's name, the argument stays.
	var unknown []string
	for _, m := range skipped().FindAllStringSubmatch(log, -1) {
		if !typesetting().MatchString(m[1]) && whole && strings.Contains(body, m[1]+"{") {
			unknown = append(unknown, m[1]+"{", "{")
		}
	}
	if len(unknown) > 0 {
		if fuller, _, err := pandoc(ctx, preamble+`\begin{document}`+strings.NewReplacer(unknown...).Replace(body)); err == nil {
			page = fuller
		}
	}
	if ctx.Err() != nil {
		return paper.Paper{}, ctx.Err()
	}
	return readHTML(paper.Paper{}, page, pictures)
}

func pandoc(ctx context.Context, source string) (page *bytes.Buffer, log string, err error) {
	limited, cancel := context.WithTimeout(ctx, pandocPatience)
	defer cancel()
	cmd := exec.CommandContext(limited, "pandoc", "+RTS", "-M2G", "-RTS",
		"--sandbox", "--verbose", "--from=latex", "--to=html", "--standalone", "--wrap=none", "--no-highlight")
	var out, messages bytes.Buffer
	// pandoc would fill \today in, and so change the paper's date from day to day.
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(strings.ReplaceAll(source, `{\today}`, "{}")), &out, &messages
	err = cmd.Run()
	_, failed := errors.AsType[*exec.ExitError](err)
	switch places := stoppedAt().FindAllStringSubmatch(messages.String(), -1); {
	case ctx.Err() != nil:
		err = ctx.Err()
	case errors.Is(err, exec.ErrNotFound), strings.Contains(messages.String(), "Unknown option --sandbox"):
		err = fault.New("reading LaTeX needs pandoc 2.17 or later; install it (apt install pandoc, or brew install pandoc), or give the PDF")
	case failed && limited.Err() == nil && len(places) > 0:
		err = fault.New("pandoc cannot follow the LaTeX near line %s, counting included files; give the PDF instead", places[len(places)-1][1])
	case failed:
		err = fault.New("pandoc cannot follow this LaTeX; give the PDF instead")
	}
	return &out, messages.String(), err
}
