// Package markup reads the formats that state their own structure: Markdown,
// LaTeX, JATS, DOCX and JSON, and plain text with them.
package markup

import (
	"slices"
	"strings"

	"logictree/internal/paper"
	"logictree/internal/reading/outline"
)

// Pictures returns the bytes of a picture that a document names, or nil.
type Pictures func(name string) []byte

type kind int

const (
	paragraph kind = iota
	heading
	title
	byline
	abstract
	reference
	caption
	figure
	table
	equation
	footnote
	end // of the part that a heading opened
)

// block is one piece of a document, in reading order.
type block struct {
	kind  kind
	text  string
	label string
	// A heading has a level, and a role if the format states one.
	level int
	role  outline.Role
	// emphasis is above 0 for a paragraph all in bold or large type, and grows with its size.
	emphasis float64
	rows     [][]string
	picture  []byte
}

// assemble makes a paper of blocks. What the format stated of the front matter is in front.
func assemble(front paper.Paper, blocks []block) paper.Paper {
	for i := range blocks {
		blocks[i].text = outline.Clean(blocks[i].text)
	}
	blocks = slices.DeleteFunc(blocks, func(b block) bool { return b.text == "" && (b.kind == paragraph || b.kind == caption) })
	numberCitations(blocks)
	blocks = pairCaptions(blocks)
	guessHeadings(blocks)
	b := outline.Builder{Paper: front}
	for _, next := range takeFront(&b, blocks) {
		write(&b, next)
	}
	p := b.Finish()
	if p.Date == "" {
		p.Date = outline.PublicationDate(p.Declarations, nil)
	}
	return p
}

func write(b *outline.Builder, next block) {
	switch next.kind {
	case heading:
		if next.role == outline.Body {
			next.role = outline.RoleOf(next.text)
		}
		b.Part(next.level, next.text, next.role)
	case end:
		b.Close()
	case abstract:
		text, _ := outline.CutAbstractLabel(next.text)
		b.AddAbstract(text, 0)
	case reference:
		b.Paper.References = append(b.Paper.References, next.text)
	case figure:
		if picture := asPNG(next.picture); next.text != "" || next.label != "" || isFigureSized(picture) {
			b.Figure(paper.Figure{Label: next.label, Caption: next.text, PNG: picture})
		}
	case table:
		b.Exhibit(paper.Exhibit{Kind: paper.Table, Label: strings.TrimRight(next.label, ".: "), Text: next.text, Rows: next.rows})
	case equation:
		b.Exhibit(paper.Exhibit{Kind: paper.Equation, Text: next.text})
	case footnote:
		b.Aside(next.text, 0)
	default:
		b.Paragraph(next.text, 0)
	}
}

// pairCaptions joins each caption to the table or picture next to it.
func pairCaptions(blocks []block) []block {
	var paired []block
	for i, b := range blocks {
		c, labelled := outline.SplitCaption(b.text)
		if rest, ok := strings.CutPrefix(b.text, "Table: "); ok && b.kind == paragraph {
			c, labelled = outline.Caption{Kind: paper.Table, Text: rest, Punctuated: true}, true
		}
		if (b.kind == figure || b.kind == table) && labelled && b.label == "" {
			b.label, b.text = c.Label, c.Text
		}
		if b.kind != caption && (b.kind != paragraph || !labelled || !c.Punctuated && b.emphasis == 0) {
			paired = append(paired, b)
			continue
		}
		bare := func(other *block) bool {
			return other.label == "" && (other.kind == table && other.text == "" && (c.Kind == paper.Table || !labelled) ||
				other.kind == figure && c.Kind == paper.Caption && (other.text == "" || labelled))
		}
		var owner *block
		switch n := len(paired); {
		case n > 0 && bare(&paired[n-1]):
			owner = &paired[n-1]
		case i+1 < len(blocks) && bare(&blocks[i+1]):
			owner = &blocks[i+1]
		case labelled && (b.kind == caption || len(blocks) > 20): // in a short note it is just a remark on a figure
			paired = append(paired, block{kind: map[paper.ExhibitKind]kind{paper.Table: table, paper.Caption: figure}[c.Kind]})
			owner = &paired[n]
		default:
			paired = append(paired, b)
			continue
		}
		owner.label, owner.text = c.Label, c.Text
	}
	return paired
}

// guessHeadings finds the headings of a document whose writer marked them only by their looks.
func guessHeadings(blocks []block) {
	marked := slices.ContainsFunc(blocks, func(b block) bool { return b.kind == heading })
	if !marked && !slices.ContainsFunc(blocks, func(b block) bool { return b.kind == paragraph && (outline.Named(b.text) || b.emphasis > 0) }) {
		return
	}
	top := 0.0 // the emphasis of the main headings
	for _, b := range blocks {
		if b.kind == paragraph && outline.Usual(b.text) {
			top = max(top, b.emphasis)
		}
	}
	for i := range blocks[:max(len(blocks)-1, 0)] {
		b := &blocks[i]
		if b.kind != paragraph || len(b.text) > 200 {
			continue
		}
		number, _ := outline.SplitNumber(b.text)
		nextNumber, _ := outline.SplitNumber(blocks[i+1].text)
		brief := outline.CountWords(b.text) <= 16 && !strings.ContainsAny(b.text[len(b.text)-1:], ".,;") && !strings.HasSuffix(b.text, "。")
		listed := nextNumber != "" && strings.Count(nextNumber, ".") == strings.Count(number, ".")
		capitals := b.text == strings.ToUpper(b.text) && b.text != strings.ToLower(b.text) && !strings.ContainsAny(b.text, "=0123456789")
		switch {
		case outline.Named(b.text) && (!marked || b.emphasis > 0 && outline.RoleOf(b.text) != outline.Body):
			b.kind, b.level = heading, 1
			if marked {
				b.level = 9
			}
		case marked || !brief || i == 0:
		case number != "" && (b.emphasis > 0 || !listed && len(blocks[i+1].text) > 150 || strings.HasPrefix(nextNumber, number+".")):
			b.kind, b.level = heading, 1+strings.Count(number, ".")
		case capitals || b.emphasis > 0 && b.emphasis >= top:
			b.kind, b.level = heading, 1
		case b.emphasis > 0:
			b.kind, b.level = heading, 2
		}
	}
}

// takeFront reads the title, the byline and the like, and returns the other blocks.
func takeFront(b *outline.Builder, blocks []block) []block {
	// Only a paper has front matter. In a note, every line is evidence.
	start := slices.IndexFunc(blocks, func(next block) bool {
		_, labelled := outline.CutAbstractLabel(next.text)
		return next.kind == abstract || next.kind == paragraph && labelled ||
			next.kind == heading && (outline.Usual(next.text) || outline.RoleOf(next.text) == outline.Abstract)
	})
	if b.Paper.Title == "" && startsWithTitle(blocks, start) {
		blocks[0].kind = title
	}
	stated := len(b.Paper.Authors) > 0
	var rest []block
	for i, next := range blocks {
		_, labelled := outline.CutAbstractLabel(next.text)
		front := i < start && start < 40 && (next.kind == paragraph || next.kind == heading && next.emphasis > 0)
		switch {
		case next.kind == title && b.Paper.Title == "":
			b.Paper.Title = next.text
		case next.kind == byline:
			b.Paper.Authors = append(b.Paper.Authors, next.text)
		case next.kind == heading && outline.Byline(next.text) && i < start:
			next.role = outline.Declaration
			rest = append(rest, next)
		case next.kind == paragraph && labelled && i == start:
			next.kind = abstract
			rest = append(rest, next)
		case front && !stated && len(rest) == 0 && outline.Names(next.text) != nil:
			b.Paper.Authors = append(b.Paper.Authors, outline.Names(next.text)...)
		case front && (outline.Imprint(next.text) || outline.IsDate(next.text)),
			next.kind == paragraph && start >= 0 && i < start+8 && outline.Keywords(next.text):
			b.Declare(outline.FrontMatter, next.text)
		default:
			rest = append(rest, next)
		}
	}
	return rest
}

// startsWithTitle reports whether the first block is the one heading of its level, or a line that heads a paper.
func startsWithTitle(blocks []block, bodyStart int) bool {
	if len(blocks) < 2 || outline.Named(blocks[0].text) || slices.ContainsFunc(blocks, func(b block) bool { return b.kind == title }) {
		return false
	}
	first := blocks[0]
	if first.kind == heading {
		number, _ := outline.SplitNumber(first.text)
		peer := slices.ContainsFunc(blocks[1:], func(b block) bool { return b.kind == heading && b.level <= first.level })
		return number == "" && (!peer && first.level == 1 || bodyStart == 1)
	}
	return first.kind == paragraph && bodyStart > 0 && outline.CountWords(first.text) <= 40 && !strings.HasSuffix(first.text, ".")
}
