// Package reading turns a file into a paper. Load takes all that is needed
// from the disk; Parse opens no path and no URL, and so can run anywhere.
package reading

import (
	"context"

	"logictree/internal/paper"
	"logictree/internal/reading/fault"
	"logictree/internal/reading/markup"
	"logictree/internal/reading/outline"
	"logictree/internal/reading/pdf"
)

// Document is a file with all that it includes, and without its name.
type Document struct {
	Format string
	Data   []byte
}

// Typed returns a Markdown or text file as it was typed. It reports false for other formats.
func (d Document) Typed() (string, bool) {
	b, format, err := d.unbundle()
	return b.Text, err == nil && (format == formatMarkdown || format == formatText)
}

// Error is a fault of the document, or a missing program, that no retry cures.
// Its message is one line of cause and remedy, without the file's name.
type Error = fault.Error

// ServeChild must be called first in main and in TestMain. In a process that
// was started to read a PDF it does so and exits; otherwise it returns at once.
func ServeChild() { pdf.ServeChild() }

// Parse reads a document.
func Parse(ctx context.Context, doc Document) (paper.Paper, error) {
	return parse(ctx, doc, true)
}

// ParseText is Parse without the time that the figures' pictures take.
func ParseText(ctx context.Context, doc Document) (paper.Paper, error) {
	return parse(ctx, doc, false)
}

func parse(ctx context.Context, doc Document, pictures bool) (paper.Paper, error) {
	if err := ctx.Err(); err != nil {
		return paper.Paper{}, err
	}
	p, err := read(ctx, doc, pictures)
	if err != nil {
		return paper.Paper{}, err
	}
	if p.Title+p.Abstract == "" && len(p.Sections)+len(p.Appendices)+len(p.Declarations)+len(p.References) == 0 {
		return paper.Paper{}, fault.New("the file has no text to read; check that it is the paper")
	}
	for i := range p.Figures {
		if !pictures {
			p.Figures[i].PNG = nil
		}
	}
	return p, nil
}

func read(ctx context.Context, doc Document, pictures bool) (paper.Paper, error) {
	switch doc.Format {
	case formatPDF:
		p, err := pdf.Read(ctx, doc.Data, pictures)
		return (&outline.Builder{Paper: p}).Finish(), err // empty lists come back from the child as nil
	case formatDOCX:
		return markup.DOCX(doc.Data)
	}
	b, format, err := doc.unbundle()
	if err != nil {
		return paper.Paper{}, fault.New("the stored document is damaged; give the file again")
	}
	switch format {
	case formatMarkdown:
		return markup.Markdown(b.Text, b.picture)
	case formatJATS:
		return markup.JATS(b.Text, b.picture)
	case formatLaTeX:
		return markup.LaTeX(ctx, b.Text, b.picture)
	case formatText:
		return markup.Text(b.Text), nil
	case formatJSON:
		return markup.JSON(b.Text)
	}
	return paper.Paper{}, fault.New("this build cannot read the format %q; upgrade it", doc.Format)
}
