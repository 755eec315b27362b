package grounding

import (
	"slices"
	"strings"
	"unicode"

	"logictree/internal/chunk"
	"logictree/internal/draft"
	"logictree/internal/grounding/quantity"
	"logictree/internal/grounding/token"
	"logictree/internal/prose"
	"logictree/internal/voice"
)

// A passage is what can be quoted: a sentence, or a row of a table.
type passage struct {
	chunk  *chunk.Chunk
	text   string
	offset int
	order  int
	// paragraph counts the paragraphs before it in its chunk.
	paragraph int
	tokens    []token.Token
	// heading is a row's first row, which is quoted with it.
	heading *passage
	// own is false for other people's work.
	own, planned, foreign bool
}

func (p *passage) support() draft.Support {
	return draft.Support{Chunk: p.chunk.ID, Quote: p.text, Page: p.chunk.PageAt(p.offset)}
}

func (p *passage) holds(x *token.Token) bool {
	for i := range p.tokens {
		if agrees(x, &p.tokens[i], p.foreign) {
			return true
		}
	}
	return false
}

// divide cuts chunks into passages, and leaves out orders to a model.
func divide(chunks []chunk.Chunk) []*passage {
	var all []*passage
	foreign := foreignSources(chunks)
	for i := range chunks {
		c := &chunks[i]
		inForeign := foreign[c.Source] && !prose.English(c.Text)
		var heading *passage
		var theirs *passage
		offset, paragraph := 0, 0
		for _, text := range quotable(c) {
			skipped := strings.Index(c.Text[offset:], text)
			if strings.Contains(c.Text[offset:offset+skipped], "\n\n") {
				paragraph, theirs = paragraph+1, nil
			}
			offset += skipped
			attributed := voice.Attributed(text)
			p := &passage{
				chunk: c, text: text, offset: offset, paragraph: paragraph, foreign: inForeign,
				own:     c.Technical() && !attributed,
				planned: c.Kind == chunk.Proposed || voice.Planned(text),
			}
			offset += len(text)
			if isRow(c, text) && heading != nil {
				p.heading, p.tokens = heading, readRow(text, heading.text, inForeign)
			} else {
				p.tokens = token.Read(text, inForeign)
			}
			if isRow(c, text) && heading == nil {
				heading = p
			}
			switch {
			case attributed:
				theirs = p
			case theirs != nil && p.continues(theirs):
				p.own = false
			default:
				theirs = nil
			}
			all = append(all, p)
		}
	}
	return all
}

// continues reports whether a passage goes on about the work that an earlier one
// attributes to others: it refers back to them, or states more of their finding.
func (p *passage) continues(theirs *passage) bool {
	if voice.RefersBack(p.text) {
		return true
	}
	shared := map[string]bool{}
	for i := range p.tokens {
		if t := &p.tokens[i]; t.Technical() && !t.Has(token.Ordinary) && theirs.holds(t) {
			shared[t.Key] = true
		}
	}
	return len(shared) >= 2 && voice.Finding(theirs.text) && !voice.Turns(p.text) && p.timeless()
}

const cellBreak = "|"

func isRow(c *chunk.Chunk, line string) bool {
	return len(c.Rows) > 0 && strings.Contains(line, cellBreak)
}

// quotable returns a chunk's sentences and rows, in order.
func quotable(c *chunk.Chunk) []string {
	separator := "\n\n"
	if len(c.Rows) > 0 {
		separator = "\n"
	}
	var texts []string
	for part := range strings.SplitSeq(c.Text, separator) {
		if !isRow(c, part) {
			texts = append(texts, harmless(part)...)
		} else if !Orders(part) {
			texts = append(texts, part)
		}
	}
	return texts
}

// readRow reads each cell after its row's label and its column's heading, so
// that a number stands beside what it measures.
func readRow(row, heading string, foreign bool) []token.Token {
	cells, headings := strings.Split(row, cellBreak), strings.Split(heading, cellBreak)
	label := token.Read(cells[0], foreign)
	var tokens []token.Token
	for i, cell := range cells {
		var column []token.Token
		value := token.Read(cell, foreign)
		if i < len(headings) {
			column = token.Read(headings[i], foreign)
			if unit := quantity.HeadingUnit(headings[i]); unit.Dimension != "" {
				column = slices.DeleteFunc(column, func(t token.Token) bool { return t.Aside })
				for j := range value {
					if q := &value[j].Quantity; value[j].Kind == token.Number && !q.Index && q.Unit.Dimension == "" {
						q.Unit, q.Shared = unit, true
					}
				}
			}
		}
		if tokens = follow(tokens, nil, window); i > 0 {
			tokens = follow(tokens, label, 0)
		}
		tokens = follow(follow(tokens, column, 0), value, 0)
	}
	return tokens
}

// follow appends more to tokens, as a new clause if gap is not 0.
func follow(tokens, more []token.Token, gap int) []token.Token {
	var last token.Token
	if len(tokens) > 0 {
		last = tokens[len(tokens)-1]
	}
	if gap > 0 {
		last = token.Token{Kind: token.Filler, Place: last.Place + gap, Clause: last.Clause + 1}
		tokens = append(tokens, last)
	}
	for _, t := range more {
		t.Place, t.Clause = t.Place+last.Place, t.Clause+last.Clause
		tokens = append(tokens, t)
	}
	return tokens
}

// foreignSources tells which files are mostly in a language other than English.
// A few plain words without an article are not enough to say so.
func foreignSources(chunks []chunk.Chunk) map[int]bool {
	balance := map[int]int{}
	for _, c := range chunks {
		accented := strings.ContainsFunc(c.Text, func(r rune) bool { return r > 'µ' && unicode.IsLetter(r) && !unicode.Is(unicode.Greek, r) })
		switch {
		case c.Exhibit != "":
		case !prose.English(c.Text) && (accented || len(c.Text) > 300):
			balance[c.Source] += len(c.Text)
		default:
			balance[c.Source] -= len(c.Text)
		}
	}
	foreign := map[int]bool{}
	for source, b := range balance {
		foreign[source] = b > 0
	}
	return foreign
}
