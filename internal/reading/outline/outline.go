// Package outline builds a paper from the flat run of headings, paragraphs and
// exhibits that a reader finds, and sets its parts apart. It also owns the
// spelling of text that all readers share.
package outline

import (
	"slices"
	"strconv"
	"strings"

	"logictree/internal/paper"
)

// Builder gathers a paper in reading order. Readers set the front matter in Paper.
type Builder struct {
	Paper paper.Paper

	open           []heading // the headings above the current place, outermost first
	abstract       []string
	declared       []paper.Section
	pastReferences bool
	reviews        bool // the referees' reports have begun, and run to the end
}

type heading struct {
	level int
	role  Role
}

// Heading opens a section, whose part of the paper its words decide. A smaller level is further out.
func (b *Builder) Heading(level int, title string) {
	b.Part(level, title, RoleOf(Clean(title)))
}

// Part opens a section whose role the format states.
func (b *Builder) Part(level int, title string, role Role) {
	title = Clean(title)
	for n := len(b.open); n > 0 && b.closes(b.open[n-1], level, title, role); n-- {
		b.open = b.open[:n-1]
	}
	role = b.settle(title, role)
	if role != b.Role() {
		b.open = nil
	}
	b.open = append(b.open, heading{level, role})
	switch {
	case role == References:
		b.pastReferences = true
	case role != Abstract:
		sections := b.sections(len(b.open) - 1)
		*sections = append(*sections, paper.Section{Title: title})
	case len(b.open) > 1 && title != "":
		b.Paragraph(strings.TrimRight(title, ":.")+":", 0)
	}
}

// closes reports whether a new heading ends an open one. Levels that were
// misjudged must not bury the body under an abstract or a declaration.
func (b *Builder) closes(open heading, level int, title string, role Role) bool {
	if open.level >= level || open.role == References {
		return true
	}
	number, _ := SplitNumber(title)
	main := number != "" || Key(title) == "introduction" || open.role != Abstract && Usual(title)
	return role == Body && main && (open.role == Abstract || open.role == Declaration)
}

// settle decides a heading's role from its place.
func (b *Builder) settle(title string, role Role) Role {
	nested := len(b.open) > 0
	b.reviews = b.reviews || b.pastReferences && strings.Contains(Key(title), "peerreview") && role == Declaration && !strings.HasSuffix(Key(title), "information")
	switch {
	case role == Statement && !nested, b.reviews:
		return Declaration
	case role == Abstract && !nested && b.hasBody():
		return Body // in some languages the word also heads a closing summary
	case nested && (role == Body || role == Statement || role == Abstract || b.Role() == Body && (role == Appendix || technical(title))):
		return b.Role()
	case role == Body && b.pastReferences && !Usual(title):
		return Appendix
	}
	return role
}

func (b *Builder) hasBody() bool {
	return len(b.Paper.Sections) > 1
}

// Role returns the part of the paper that is being gathered.
func (b *Builder) Role() Role {
	if len(b.open) == 0 {
		return Body
	}
	return b.open[len(b.open)-1].role
}

// Close ends all open sections. What follows is untitled text of the body.
func (b *Builder) Close() { b.open = nil }

// Paragraph adds running text that starts on page, or on 0 where the format has
// no pages. With turns, text must be Clean already, so that their offsets hold.
func (b *Builder) Paragraph(text string, page int, turns ...paper.Turn) {
	if text = Clean(text); text == "" {
		return
	}
	switch b.Role() {
	case Abstract:
		b.AddAbstract(text, page)
	case References:
		if CountWords(text) > 40 && CountYears(text) == 0 && Prose(text) {
			b.Aside(text, page) // it follows the references under a heading that was missed, or none
			return
		}
		b.Paper.References = append(b.Paper.References, text)
	default:
		s := b.current()
		for _, turn := range turns {
			turn.Paragraph = len(s.Paragraphs)
			s.Turns = append(s.Turns, turn)
		}
		s.Paragraphs = append(s.Paragraphs, text)
		if page > 0 {
			s.Pages = append(s.Pages, page)
		}
	}
}

// AddAbstract adds a paragraph to the abstract.
func (b *Builder) AddAbstract(text string, page int) {
	b.abstract = append(b.abstract, text)
	if b.Paper.AbstractPage == 0 {
		b.Paper.AbstractPage = page
	}
}

// Aside adds a footnote, or other text from beside the running text.
func (b *Builder) Aside(text string, page int) {
	b.Exhibit(paper.Exhibit{Kind: paper.Footnote, Text: text, Page: page})
}

// Declare sets one statement apart without ending the current section.
func (b *Builder) Declare(title, text string) {
	if text = Clean(text); text == "" {
		return
	}
	if n := len(b.declared); n == 0 || b.declared[n-1].Title != title {
		b.declared = append(b.declared, paper.Section{Title: title})
	}
	last := &b.declared[len(b.declared)-1]
	last.Paragraphs = append(last.Paragraphs, text)
}

// Exhibit adds evidence that stands outside the running text. One that floats
// among the references or declarations goes to the end of the body.
func (b *Builder) Exhibit(e paper.Exhibit) {
	e.Label, e.Text = Clean(e.Label), Clean(e.Text)
	for _, row := range e.Rows {
		for i := range row {
			row[i] = Clean(row[i])
		}
	}
	if e.Text == "" && len(e.Rows) == 0 {
		return
	}
	var s *paper.Section
	if role := b.Role(); role == Body || role == Appendix || role == Declaration && e.Label == "" {
		s = b.current()
	} else {
		if len(b.Paper.Sections) == 0 {
			b.Paper.Sections = []paper.Section{{}}
		}
		s = &b.Paper.Sections[len(b.Paper.Sections)-1]
	}
	e.After = len(s.Paragraphs)
	s.Exhibits = append(s.Exhibits, e)
}

// Figure adds a picture, and its caption as an exhibit. One with no label is numbered.
func (b *Builder) Figure(f paper.Figure) {
	f.Label, f.Caption = strings.TrimRight(Clean(f.Label), ".:"), Clean(f.Caption)
	if f.Label == "" {
		f.Label = "Figure " + strconv.Itoa(len(b.Paper.Figures)+1)
	}
	b.Paper.Figures = append(b.Paper.Figures, f)
	b.Exhibit(paper.Exhibit{Kind: paper.Caption, Label: f.Label, Text: f.Caption, Page: f.Page})
}

// Finish returns the paper, in which no list of Pap2Pat's shape is nil.
func (b *Builder) Finish() paper.Paper {
	p := b.Paper
	p.Title, p.Abstract = Clean(p.Title), Clean(p.Abstract+" "+strings.Join(b.abstract, " "))
	p.Authors = []string{}
	for _, author := range b.Paper.Authors {
		if author = Clean(author); author != "" {
			p.Authors = append(p.Authors, author)
		}
	}
	p.Sections, p.Appendices, p.Declarations = filled(p.Sections), filled(p.Appendices), filled(slices.Concat(b.declared, p.Declarations))
	return p
}

func filled(sections []paper.Section) []paper.Section {
	kept := []paper.Section{}
	for _, s := range sections {
		s.Paragraphs = append([]string{}, s.Paragraphs...)
		s.Subsections = filled(s.Subsections)
		if len(s.Paragraphs)+len(s.Exhibits)+len(s.Subsections) == 0 && CountWords(s.Title) >= 5 {
			s.Title, s.Paragraphs = "", []string{s.Title} // it heads nothing, so it is a statement, and evidence
		}
		if s.Title != "" || len(s.Paragraphs)+len(s.Exhibits)+len(s.Subsections) > 0 {
			kept = append(kept, s)
		}
	}
	return kept
}

// current returns the innermost open section, and opens an untitled one if none is.
func (b *Builder) current() *paper.Section {
	if len(b.open) == 0 {
		const innermost = 1 << 20 // so that any heading closes it
		b.Part(innermost, "", Body)
	}
	sections := *b.sections(len(b.open) - 1)
	return &sections[len(sections)-1]
}

// sections returns the list that holds the open section at depth.
func (b *Builder) sections(depth int) *[]paper.Section {
	list := &b.Paper.Sections
	switch b.Role() {
	case Appendix:
		list = &b.Paper.Appendices
	case Declaration:
		list = &b.Paper.Declarations
	}
	for range depth {
		list = &(*list)[len(*list)-1].Subsections
	}
	return list
}
