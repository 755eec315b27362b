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
