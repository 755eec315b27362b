// Package reading turns a file into a paper. Load takes all that is needed
// from the disk; Parse opens no path and no URL, and so can run anywhere.
package reading

import (
	"context"

	"logictree/internal/paper"
	"logictree/internal/reading/fault"
	"logictree/internal/reading/markdown"
	"logictree/internal/reading/outline"
	"logictree/internal/reading/pdf"
)

// Document is a file with all that it includes, and without its name.
type Document struct {
	Format string
	Data   []byte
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
	var p paper.Paper
	var err error
	switch doc.Format {
	case "pdf":
		p, err = pdf.Read(ctx, doc.Data, pictures)
	case "json":
		p, err = readJSON(string(doc.Data))
	default:
		p = markdown.Read(string(doc.Data), func(string) []byte { return nil })
	}
	return (&outline.Builder{Paper: p}).Finish(), err
}
