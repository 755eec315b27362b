package reading

import (
	"bytes"
	"errors"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"

	"logictree/internal/reading/decode"
	"logictree/internal/reading/fault"
)

// The formats of a Document.
const (
	formatPDF      = "pdf"
	formatDOCX     = "docx"
	formatJATS     = "jats"
	formatLaTeX    = "latex"
	formatMarkdown = "markdown"
	formatText     = "text"
	formatJSON     = "json"
)

// The limits on a file's size.
const (
	maxBytes     = 256 << 20
	maxTextBytes = 32 << 20
)

func formatOf(name string) string {
	switch strings.ToLower(filepath.Ext(name)) {
	case ".pdf":
		return formatPDF
	case ".docx":
		return formatDOCX
	case ".xml", ".nxml", ".jats":
		return formatJATS
	case ".tex":
		return formatLaTeX
	case ".md", ".markdown":
		return formatMarkdown
	case ".txt":
		return formatText
	case ".json":
		return formatJSON
	}
	return ""
}

// Supported reports whether name has the extension of a format that Load reads.
func Supported(name string) bool { return formatOf(name) != "" }

// Load reads a file, and what it includes from within its own folder. It makes only the cheap checks.
func Load(path string) (Document, error) {
	format := formatOf(path)
	data, err := readFile(path, format)
	switch {
	case err != nil:
		return Document{}, err
	case len(bytes.TrimSpace(data)) == 0:
		return Document{}, fault.New("the file is empty; download or save it again")
	case format == formatPDF || format == formatDOCX:
		return Document{format, data}, checkSignature(format, data)
	}
	text, err := decode.Text(data)
	if err != nil {
		return Document{}, fault.New("%v", err)
	}
	if format == formatText || format == formatJSON {
		return Document{format, []byte(text)}, nil
	}
	return loadBundle(path, format, text)
}

func readFile(path, format string) ([]byte, error) {
	limit := int64(maxTextBytes)
	if format == formatPDF || format == formatDOCX {
		limit = maxBytes
	}
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, unreadable(err)
	case info.IsDir():
		return nil, fault.New("this is a folder; name a file in it")
	case !info.Mode().IsRegular():
		return nil, fault.New("this is a pipe or a device; save the paper to a file first")
	case format == "":
		return nil, fault.New("this kind of file cannot be read; save it as .pdf, .docx, .xml (JATS), .tex, .md, .txt or .json")
	case info.Size() > limit:
		return nil, fault.New("the file is larger than the limit of %d MiB; give only the part that describes the invention", limit>>20)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, unreadable(err)
	}
	return data, nil
}

func unreadable(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return fault.New("no such file; check its name")
	}
	return fault.New("the file cannot be opened (%v); check its path and permissions", errors.Unwrap(err))
}

// checkSignature names what a file really is, when it is not what its extension says.
func checkSignature(format string, data []byte) error {
	kind, name := http.DetectContentType(bytes.TrimPrefix(data, []byte("\ufeff"))), strings.ToUpper(format)
	switch {
	case format == formatPDF && bytes.Contains(data[:min(len(data), 1024)], []byte("%PDF-")),
		format == formatDOCX && kind == "application/zip":
		return nil
	case strings.HasPrefix(kind, "text/html"), strings.HasPrefix(kind, "text/xml"):
		return fault.New("this is a web page saved as .%s; open it in a browser and download the paper itself", format)
	case format == formatDOCX && bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return fault.New("the document needs a password or is an old .doc; save it from Word as .docx with no password")
	}
	return fault.New("this is not a %s file; give it its true extension, or export it as %[1]s", name)
}
