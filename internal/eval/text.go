// Package eval scores drafts against the patents that were really granted, by
// Pap2Pat's metrics, and compares methods.
package eval

import (
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"logictree/internal/draft"
	"logictree/internal/paper"
	"logictree/internal/reading/decode"
)

// The limits of a file, and of the description in it. ROUGE-L takes time with
// the product of two lengths.
const (
	maxBytes = 64 << 20
	maxWords = 200_000
)

// Document is a description to score, or to score against.
type Document struct {
	// Text is laid out as Pap2Pat's patent.md: headings after #, a paragraph a line.
	Text string
	// Draft is nil unless the document is a draft.json.
	Draft *draft.Draft
}

// Read returns the description in a draft.json, or in a Pap2Pat JSON, Markdown
// or text file.
func Read(path string) (Document, error) {
	text, err := readText(path)
	var doc Document
	switch {
	case err != nil:
	case strings.EqualFold(filepath.Ext(path), ".json") || strings.HasPrefix(strings.TrimSpace(text), "{"):
		doc, err = fromJSON([]byte(text))
	default:
		doc.Text = description(text)
	}
	switch words := len(strings.Fields(doc.Text)); {
	case err != nil:
		return doc, fmt.Errorf("%s: %w", path, err)
	case words == 0:
		return doc, fmt.Errorf("%s holds no description; claims and Abstracts are not scored", path)
	case words > maxWords:
		return doc, fmt.Errorf("%s has %d words; the limit is %d", path, words, maxWords)
	}
	return doc, nil
}

func readText(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", errors.Unwrap(err) // without the path, which the caller gives
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, maxBytes+1))
	switch head := string(data[:min(4, len(data))]); {
	case err != nil:
		return "", errors.Unwrap(err)
	case len(data) > maxBytes:
		return "", fmt.Errorf("it is larger than the limit of %d MiB", maxBytes>>20)
	case head == "%PDF" || head == "PK\x03\x04":
		return "", errors.New("only draft.json, Pap2Pat's JSON, Markdown and text can be scored; save it as text")
	}
	return decode.Text(data)
}

func fromJSON(data []byte) (Document, error) {
	var kind struct{ Format int }
	if err := json.Unmarshal(data, &kind); err != nil {
		return Document{}, fmt.Errorf("it is neither a draft.json nor Pap2Pat's JSON: %w", err)
	}
	if kind.Format == 0 {
		var p struct{ Sections []section }
		err := json.Unmarshal(data, &p)
		return Document{Text: join(blocks(p.Sections, 1))}, err
	}
	d := &draft.Draft{}
	err := json.Unmarshal(data, d)
	return Document{Text: describe(d), Draft: d}, err
}

// section is one of a Pap2Pat patent's.
type section struct {
	Title       string    `json:"title"`
	Paragraphs  []string  `json:"paragraphs"`
	Outline     []string  `json:"outline_long"`
	Subsections []section `json:"subsections"`
}

func blocks(sections []section, level int) []string {
	var all []string
	for _, s := range sections {
		all = append(append(all, heading(level, s.Title)), s.Paragraphs...)
		all = append(all, blocks(s.Subsections, level+1)...)
	}
	return all
}

// top is the heading under which Pap2Pat puts a whole description.
const top = "# DESCRIPTION"

func describe(d *draft.Draft) string {
	if len(d.Sections) == 0 {
		return ""
	}
	all := []string{top}
	for _, s := range d.Sections {
		all = append(all, heading(1+min(max(s.Level, 1), 2), s.Title))
		for _, p := range s.Paragraphs {
			all = append(all, p.Text(), p.Equation)
			for _, row := range p.Table {
				all = append(all, "| "+strings.Join(row, " | ")+" |")
			}
		}
	}
	return join(all)
}

// Source returns a paper's evidence as text.
func Source(p paper.Paper) string {
	return paper.Paper{Title: p.Title, Abstract: p.Abstract, Sections: p.Sections, Appendices: p.Appendices}.Markdown()
}

func heading(level int, title string) string { return strings.Repeat("#", level) + " " + title }

func join(blocks []string) string {
	var text strings.Builder
	for _, block := range blocks {
		if block = strings.TrimSpace(block); block != "" {
			text.WriteString(block + "\n\n")
		}
	}
	return text.String()
}

var (
	apart    = regexp.MustCompile(`(?i)^[#* ]*(?:claims|(?:what is claimed(?: is)?|(?:i|we) claim)|abstract(?: of the \w+)?)[:* ]*$`)
	opening  = regexp.MustCompile(`^(?:#+ |\[\d{4,5}\]|\p{Lu}[\p{Lu} ]{4,60}$)`)
	ourMarks = regexp.MustCompile(`^\[\d{4,5}\] ?| ?\*\*\[(?:unverified|knowledge)\]\*\*`)
	escaped  = regexp.MustCompile(`\\([[:punct:]])`)
)

// description returns a text without its claims, Abstract, paragraph numbers and
// marks. Its lines stay as they are, since ROUGE-L goes by lines.
func description(text string) string {
	lines := strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' })
	// Our draft.md opens with its title and a notice, and escapes its text.
	ours := len(lines) > 3 && strings.HasPrefix(lines[1], "> A first draft for")
	if ours {
		lines = append([]string{top}, lines[3:]...)
	}
	var kept []string
	skipping := false
	for _, line := range lines {
		line = strings.TrimSpace(line)
		skipping = apart.MatchString(line) || skipping && !opening.MatchString(line)
		if line = ourMarks.ReplaceAllString(line, ""); ours {
			line = html.UnescapeString(escaped.ReplaceAllString(line, "$1"))
		}
		if !skipping && (!ours || !strings.HasPrefix(line, "|---")) {
			kept = append(kept, line)
		}
	}
	return join(kept)
}
