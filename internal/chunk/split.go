package chunk

import (
	"strings"
	"unicode/utf8"

	"logictree/internal/paper"
	"logictree/internal/prose"
)

// MaxTokens is the most that a chunk holds.
const MaxTokens = 512

// AbstractSection is the Section of the abstract's chunks.
const AbstractSection = "Abstract"

// Split returns one piece for each of a source's paragraphs and exhibits, in
// reading order. A paragraph over MaxTokens is cut at sentence ends. The pieces
// have no ID or Kind yet.
func Split(p paper.Paper, source int) []Chunk {
	s := splitter{source: source}
	s.paragraph(Chunk{Section: AbstractSection, Text: p.Abstract, Page: p.AbstractPage})
	s.sections(p.Sections, "")
	s.sections(p.Appendices, "")
	return s.pieces
}

type splitter struct {
	source int
	pieces []Chunk
}

func (s *splitter) sections(sections []paper.Section, above string) {
	for _, section := range sections {
		path := section.Title
		if above != "" {
			path = strings.TrimSuffix(above+" > "+section.Title, " > ")
		}
		s.section(section, path)
		s.sections(section.Subsections, path)
	}
}

func (s *splitter) section(section paper.Section, path string) {
	turns := map[int][]Turn{}
	for _, t := range section.Turns {
		turns[t.Paragraph] = append(turns[t.Paragraph], Turn{Offset: t.Offset, Page: t.Page})
	}
	exhibits := section.Exhibits
	for i, text := range section.Paragraphs {
		for len(exhibits) > 0 && exhibits[0].After <= i {
			s.exhibit(exhibits[0], path)
			exhibits = exhibits[1:]
		}
		whole := Chunk{Section: path, Text: text, Turns: turns[i]}
		if i < len(section.Pages) {
			whole.Page = section.Pages[i]
		}
		s.paragraph(whole)
	}
	for _, exhibit := range exhibits {
		s.exhibit(exhibit, path)
	}
}

func (s *splitter) exhibit(e paper.Exhibit, path string) {
	whole := Chunk{Section: path, Text: e.Text, Page: e.Page, Exhibit: e.Kind, Label: e.Label}
	if len(e.Rows) == 0 {
		s.paragraph(whole)
		return
	}
	// A long table is cut between rows, and each part repeats the header.
	line := func(row []string) string { return strings.Join(row, " | ") }
	head := strings.TrimPrefix(prose.Line(e.Text)+"\n"+line(e.Rows[0]), "\n")
	start := Chunk{Section: path, Page: e.Page, Exhibit: e.Kind, Label: e.Label, Text: head, Rows: e.Rows[:1:1], Tokens: prose.Tokens(head)}
	part := start
	for _, row := range e.Rows[1:] {
		tokens := prose.Tokens(line(row)) + 1
		if part.Tokens+tokens > MaxTokens && len(part.Rows) > 1 {
			s.add(part)
			part = start
		}
		part.Text += "\n" + line(row)
		part.Rows = append(part.Rows, row)
		part.Tokens += tokens
	}
	s.add(part)
}

func (s *splitter) paragraph(whole Chunk) {
	for _, piece := range cut(whole, MaxTokens) {
		s.add(piece)
	}
}

func (s *splitter) add(piece Chunk) {
	piece.Source = s.source
	s.pieces = append(s.pieces, piece)
}

// cut divides whole into pieces of at most limit tokens, at sentence ends
// wherever a sentence is shorter than that.
func cut(whole Chunk, limit int) []Chunk {
	if strings.TrimSpace(whole.Text) == "" {
		return nil
	}
	if whole.Tokens = prose.Tokens(whole.Text); whole.Tokens <= limit {
		return []Chunk{whole}
	}
	var pieces []Chunk
	start, end, tokens := 0, 0, 0
	for _, sentence := range prose.Sentences(whole.Text) {
		for _, span := range spans(sentence, limit) {
			at := end + strings.Index(whole.Text[end:], span)
			n := prose.Tokens(whole.Text[end:at]) + prose.Tokens(span)
			if tokens+n > limit && tokens > 0 {
				pieces = append(pieces, whole.slice(start, end))
				start, tokens = at, 0
			}
			end, tokens = at+len(span), tokens+n
		}
	}
	return append(pieces, whole.slice(start, end))
}

// spans halves text, at a space if there is one, until each span fits limit.
func spans(text string, limit int) []string {
	if prose.Tokens(text) <= limit {
		return []string{text}
	}
	middle := strings.LastIndexByte(text[:len(text)/2], ' ')
	if middle < len(text)/4 {
		middle = len(text) / 2
	}
	for !utf8.RuneStart(text[middle]) {
		middle--
	}
	return append(spans(text[:middle], limit), spans(strings.TrimSpace(text[middle:]), limit)...)
}

func (c Chunk) slice(start, end int) Chunk {
	part := c
	part.Text, part.Page, part.Turns = c.Text[start:end], c.PageAt(start), nil
	part.Tokens = prose.Tokens(part.Text)
	for _, turn := range c.Turns {
		if start < turn.Offset && turn.Offset < end {
			part.Turns = append(part.Turns, Turn{Offset: turn.Offset - start, Page: turn.Page})
		}
	}
	return part
}
