// Package flow lays a draft out as a run of blocks, so that its Word and
// Markdown forms hold the same text, in the same order, with the same marks.
package flow

import (
	"slices"
	"strings"
	"unicode"

	"logictree/internal/draft"
)

// Kind is a block's part in the application.
type Kind int

// The kinds of block.
const (
	Title Kind = iota
	Heading
	Subheading
	Body
	Equation
	Table
	PageHeading // of the claims or the Abstract, which start a page
	Opening     // the line before the first claim
	Claim       // a claim's first line
	ClaimLine   // each further line
	Abstract
)

// Block is a paragraph or a table. Its text has no line breaks or control
// characters.
type Block struct {
	Kind Kind
	// Number is a Body paragraph's, or the claim's.
	Number int
	Spans  []Span
	// Rows are a Table's, header first, and all of one length.
	Rows [][]string
}

// Span is a stretch of a block's text.
type Span struct {
	Text string
	// Mark is the status of a sentence or limitation that must be pointed out,
	// and is otherwise empty. Note says why.
	Mark draft.Status
	Note string
}

// Text returns the text of the block's spans.
func (b Block) Text() string {
	var text strings.Builder
	for _, span := range b.Spans {
		text.WriteString(span.Text)
	}
	return text.String()
}

// Of returns d's blocks in reading order.
func Of(d *draft.Draft) []Block {
	blocks := plain(Title, d.Title)
	for _, section := range d.Sections {
		kind := Heading
		if section.Level > 1 {
			kind = Subheading
		}
		blocks = append(blocks, plain(kind, section.Title)...)
		for _, p := range section.Paragraphs {
			blocks = append(blocks, Block{Kind: Body, Number: p.Number, Spans: sentences(p.Sentences)})
			blocks = append(blocks, table(p.Table)...)
			blocks = append(blocks, plain(Equation, p.Equation)...)
		}
	}
	if len(d.Claims) > 0 && d.Layout.ClaimsHeading != "" {
		blocks = append(blocks, plain(PageHeading, d.Layout.ClaimsHeading)...)
		blocks = append(blocks, plain(Opening, d.Layout.ClaimsOpening)...)
		for _, c := range d.Claims {
			blocks = append(blocks, claim(c)...)
		}
	}
	abstract := d.AbstractSentences
	if len(abstract) == 0 {
		abstract = []draft.Sentence{{Text: d.Abstract}}
	}
	if spans := sentences(abstract); len(spans) > 0 && d.Layout.AbstractHeading != "" {
		blocks = append(blocks, plain(PageHeading, d.Layout.AbstractHeading)...)
		blocks = append(blocks, Block{Kind: Abstract, Spans: spans})
	}
	return blocks
}

// Line returns text as one line that any format can hold.
func Line(text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == '\u2028' || r == '\u2029' || r == '\ufffe' || r == '\uffff' {
			return ' '
		}
		return r
	}, text)
	return strings.TrimSpace(strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r == ' ' }), " "))
}

// plain returns a block of unmarked text, or none if the text is empty.
func plain(kind Kind, text string) []Block {
	if text = Line(text); text == "" {
		return nil
	}
	return []Block{{Kind: kind, Spans: []Span{{Text: text}}}}
}

func span(text string, of draft.Sentence) Span {
	if !of.Status.Marked() {
		return Span{Text: text}
	}
	return Span{Text: text, Mark: of.Status, Note: Line(of.Note)}
}

func sentences(all []draft.Sentence) []Span {
	var spans []Span
	for _, s := range all {
		text := Line(s.Text)
		if text == "" {
			continue
		}
		if len(spans) > 0 {
			spans = append(spans, Span{Text: " "})
		}
		spans = append(spans, span(text, s))
	}
	return spans
}

func table(rows [][]string) []Block {
	columns := 0
	for _, row := range rows {
		columns = max(columns, len(row))
	}
	if columns == 0 {
		return nil
	}
	b := Block{Kind: Table}
	for _, row := range rows {
		cells := make([]string, columns)
		for i, cell := range row {
			cells[i] = Line(cell)
		}
		b.Rows = append(b.Rows, cells)
	}
	return []Block{b}
}

// claim returns a block for each line of c.
func claim(c draft.Claim) []Block {
	lines := strings.Split(c.Text, "\n")
	for i := range lines {
		lines[i] = Line(lines[i])
	}
	text := strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")

	blocks := []Block{{Kind: Claim, Number: c.Number}}
	for _, s := range limitations(text, c.Limitations) {
		pieces := strings.Split(s.Text, "\n")
		for i, piece := range pieces {
			if i > 0 {
				blocks = append(blocks, Block{Kind: ClaimLine, Number: c.Number})
			}
			last := &blocks[len(blocks)-1]
			if i < len(pieces)-1 {
				last.Spans = append(last.Spans, Span{Text: piece})
			} else {
				last.Spans = append(last.Spans, Span{Text: piece, Mark: s.Mark, Note: s.Note})
			}
		}
	}
	return blocks
}

// limitations divides a claim's text at its limitations. It looks for them from
// the end, since a preamble may repeat their words.
func limitations(text string, all []draft.Limitation) []Span {
	flat := strings.ReplaceAll(text, "\n", " ")
	var spans []Span
	end := len(text)
	for _, l := range slices.Backward(all) {
		words := Line(l.Text)
		at := strings.LastIndex(flat[:end], words)
		if at < 0 {
			// A mark is never lost: failing its words, it goes where they would be.
			at, words = end, ""
		}
		spans = append(spans, Span{Text: text[at+len(words) : end]}, span(text[at:at+len(words)], l.Sentence))
		end = at
	}
	spans = append(spans, Span{Text: text[:end]})
	slices.Reverse(spans)
	return spans
}
