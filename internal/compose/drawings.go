package compose

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"logictree/internal/chunk"
	"logictree/internal/claims"
	"logictree/internal/draft"
	"logictree/internal/grounding"
	"logictree/internal/paper"
	"logictree/internal/passage"
	"logictree/internal/prose"
)

// The numerals of the whole system and the whole method. Their parts and steps
// count on in twos, which leaves room for an attorney's own.
const (
	systemNumeral = 100
	methodNumeral = 200
)

var connects = regexp.MustCompile(`(?i)\b(?:coupl|connect|attach|mount|join|bond|link|driv|drove|fe[ed]d|send|sent|receiv|suppl|transmit|control|pass|carr|hold|held|input|output|wire|read|turn|rotat|actuat|contain|surround|direct)`)

// otherSubject starts a clause about something else: "to A, and the water is sent to B".
var otherSubject = regexp.MustCompile(`\b(?:and|but|while|whereas) (?:the|an?) \w`)

// joined reports whether a sentence connects two parts, given its words before
// the first and between the two: "A drives B", or "a shaft connects A to B".
func joined(before, between string) bool {
	if otherSubject.MatchString(between) {
		return false
	}
	return connects.MatchString(between) || connects.MatchString(before) && strings.HasPrefix(between, " to ") && len(between) < 12
}

// draw makes the drawings, and gives the parts their numerals.
func (c *composer) draw() {
	if len(c.of(passage.Drawings)) == 0 {
		return
	}
	text := c.only(passage.Drawings)
	if len(text.Parts) > 1 {
		c.add(c.blockDiagram(text.Parts))
	}
	for _, p := range text.Paragraphs {
		// A drawing cannot carry a mark, so it shows only what the source supports.
		c.steps = slices.DeleteFunc(sentences(p), func(s draft.Sentence) bool {
			return s.Status != draft.Supported || !claims.Acts(s.Text)
		})
	}
	if len(c.steps) > 1 {
		chart := draft.Drawing{Kind: draft.Flowchart, Numeral: methodNumeral}
		for i, step := range c.steps {
			chart.Boxes = append(chart.Boxes, draft.Box{Numeral: methodNumeral + 2*(i+1), Label: prose.UpperFirst(strings.TrimPrefix(step.Text, "wherein "))})
		}
		c.add(chart)
	}
	for i, figure := range c.Corpus.Figures {
		if !figure.Taken {
			continue
		}
		number := c.add(draft.Drawing{Kind: draft.Informal, Label: figure.Label, Picture: Picture(i)})
		if j := slices.IndexFunc(c.Corpus.Chunks, func(ch chunk.Chunk) bool {
			return ch.Exhibit == paper.Caption && ch.Source == figure.Source && ch.Label == figure.Label && c.figureOf[ch.ID] == 0
		}); j >= 0 {
			c.figureOf[c.Corpus.Chunks[j].ID] = number
		}
	}
}

// Picture returns the file name, in a draft's folder, of a corpus's ith figure.
func Picture(i int) string { return fmt.Sprintf("figures/source-%d.png", i+1) }

func (c *composer) add(drawing draft.Drawing) int {
	drawing.Number = len(c.d.Drawings) + 1
	c.d.Drawings = append(c.d.Drawings, drawing)
	return drawing.Number
}

func (c *composer) blockDiagram(parts []string) draft.Drawing {
	diagram := draft.Drawing{Kind: draft.BlockDiagram, Numeral: systemNumeral}
	for i, part := range parts {
		box := draft.Box{Numeral: systemNumeral + 2*(i+1), Label: c.asInSource(part)}
		diagram.Boxes = append(diagram.Boxes, box)
		if j := slices.IndexFunc(c.d.Glossary, func(t draft.Term) bool { return grounding.Key(t.Name) == grounding.Key(part) }); j >= 0 {
			c.d.Glossary[j].Numeral = box.Numeral
		} else if found := c.Source.Find(part); len(found) > 0 {
			c.d.Glossary = append(c.d.Glossary, draft.Term{Name: box.Label, Words: box.Label, Chunk: found[0], Numeral: box.Numeral})
		}
	}
	c.numerals = numeralsOf(diagram.Boxes)
	diagram.Links = c.links()
	return diagram
}

// asInSource undoes a model's Title Case, keeping capitals that the source has
// in running text.
func (c *composer) asInSource(name string) string {
	words := strings.Fields(name)
	for i, word := range words {
		lower := strings.ToLower(word)
		running := func(ch chunk.Chunk) bool { return strings.Contains(ch.Text, " "+lower) }
		if prose.LowerFirst(word) == lower && (!c.Corpus.English || slices.ContainsFunc(c.Corpus.Chunks, running)) {
			words[i] = lower
		}
	}
	return strings.Join(words, " ")
}

// links joins two parts where one of the source's sentences names one after the
// other, and connects them.
func (c *composer) links() []draft.Link {
	var links []draft.Link
	for _, ch := range c.Corpus.Where(func(ch chunk.Chunk) bool { return ch.Kind == chunk.Own }) {
		for _, sentence := range prose.Sentences(ch.Text) {
			found := c.numerals.find(sentence)
			for i := 1; i < len(found); i++ {
				a, b := found[i-1], found[i]
				link := draft.Link{From: min(a.numeral, b.numeral), To: max(a.numeral, b.numeral)}
				if link.From != link.To && joined(sentence[:a.start], sentence[a.end:b.start]) && !slices.Contains(links, link) {
					links = append(links, link)
				}
			}
		}
	}
	return links
}

// briefDescription returns one paragraph for each figure.
func (c *composer) briefDescription() []draft.Paragraph {
	captions := map[int]chunk.Chunk{}
	for id, number := range c.figureOf {
		captions[number] = c.Corpus.Get(id)[0]
	}
	var paragraphs []draft.Paragraph
	for _, drawing := range c.d.Drawings {
		sentence := boilerplate(fmt.Sprintf("FIG. %d is a view that relates to some embodiments.", drawing.Number))
		switch ch := captions[drawing.Number]; {
		case drawing.Kind == draft.BlockDiagram:
			sentence.Text = fmt.Sprintf("FIG. %d is a block diagram of a system according to some embodiments.", drawing.Number)
		case drawing.Kind == draft.Flowchart:
			sentence.Text = fmt.Sprintf("FIG. %d is a flowchart of a method according to some embodiments.", drawing.Number)
		case len(c.caption(ch)) > 0:
			sentence = quoting(fmt.Sprintf("FIG. %d illustrates the following: %s.", drawing.Number, c.caption(ch)[0]), ch)
		}
		paragraphs = append(paragraphs, draft.Paragraph{Sentences: []draft.Sentence{sentence}})
	}
	return paragraphs
}

// walkThrough returns paragraphs that name every numeral of the drawings.
func (c *composer) walkThrough() []draft.Paragraph {
	var paragraphs []draft.Paragraph
	for _, drawing := range c.d.Drawings {
		var p draft.Paragraph
		switch drawing.Kind {
		case draft.BlockDiagram:
			parts := make([]string, len(drawing.Boxes))
			for i, box := range drawing.Boxes {
				parts[i] = fmt.Sprintf("the %s %d", box.Label, box.Numeral)
			}
			last := len(parts) - 1
			p.Sentences = []draft.Sentence{boilerplate(fmt.Sprintf("FIG. %d shows a system %d, and in it %s and %s.",
				drawing.Number, drawing.Numeral, strings.Join(parts[:last], ", "), parts[last]))}
		case draft.Flowchart:
			p.Sentences = []draft.Sentence{boilerplate(fmt.Sprintf("FIG. %d shows a method %d.", drawing.Number, drawing.Numeral))}
			for i, step := range c.steps {
				if clause, ok := strings.CutPrefix(step.Text, "wherein "); ok {
					step.Text = fmt.Sprintf("At step %d, %s.", drawing.Boxes[i].Numeral, clause)
				} else {
					step.Text = fmt.Sprintf("Step %d includes %s.", drawing.Boxes[i].Numeral, step.Text)
				}
				p.Sentences = append(p.Sentences, step)
			}
		default:
			continue
		}
		paragraphs = append(paragraphs, p)
	}
	return paragraphs
}
