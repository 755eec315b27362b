package markup

import (
	"bytes"
	"context"
	"errors"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"logictree/internal/paper"
	"logictree/internal/prose"
	"logictree/internal/reading/fault"
)

const pandocPatience = 2 * time.Minute

var stoppedAt = prose.Pattern(`line (\d+)`)

// LaTeX reads a document whose included files are already in place. It needs pandoc.
func LaTeX(ctx context.Context, source string, pictures Pictures) (paper.Paper, error) {
	if _, body, whole := strings.Cut(source, `\begin{document}`); whole && !strings.Contains(body, `\end{document}`) {
		return paper.Paper{}, fault.New(`the LaTeX has no \end{document} and may be cut short; give the whole file`)
	}
	source = prepare(source)
	marked := markFloats(source)
	page, log, err := pandoc(ctx, marked)
	if err != nil { // the paper sets a float in a way that was not foreseen
		marked = source
		if page, log, err = pandoc(ctx, marked); err != nil {
			return paper.Paper{}, err
		}
	}
	if restored := restore(marked, log); restored != marked {
		if fuller, _, err := pandoc(ctx, restored); err == nil {
			page = fuller
		}
	}
	if ctx.Err() != nil {
		return paper.Paper{}, ctx.Err()
	}
	root, err := parseHTML(page)
	if err != nil {
		return paper.Paper{}, err
	}
	labelFloats(root)
	return readHTML(paper.Paper{}, root, pictures), nil
}

func pandoc(ctx context.Context, source string) (page *bytes.Buffer, log string, err error) {
	limited, cancel := context.WithTimeout(ctx, pandocPatience)
	defer cancel()
	cmd := exec.CommandContext(limited, "pandoc", "+RTS", "-M2G", "-RTS",
		"--sandbox", "--verbose", "--from=latex", "--to=html", "--mathml", "--standalone", "--wrap=none", "--no-highlight")
	var out, messages bytes.Buffer
	// pandoc would fill \today in, and so change the paper's date from day to day.
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(prelude+strings.ReplaceAll(source, `{\today}`, "{}")), &out, &messages
	err = cmd.Run()
	_, failed := errors.AsType[*exec.ExitError](err)
	switch places := stoppedAt().FindAllStringSubmatch(messages.String(), -1); {
	case ctx.Err() != nil:
		err = ctx.Err()
	case errors.Is(err, exec.ErrNotFound), strings.Contains(messages.String(), "Unknown option --sandbox"):
		err = fault.New("reading LaTeX needs pandoc 2.17 or later; install it (apt install pandoc, or brew install pandoc), or give the PDF")
	case failed && limited.Err() == nil && len(places) > 0:
		line, _ := strconv.Atoi(places[len(places)-1][1]) // the pattern admits only digits
		err = fault.New("pandoc cannot follow the LaTeX near line %d, counting included files; give the PDF instead", max(1, line-strings.Count(prelude, "\n")))
	case failed:
		err = fault.New("pandoc cannot follow this LaTeX; give the PDF instead")
	}
	return &out, messages.String(), err
}
