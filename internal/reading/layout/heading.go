package layout

import (
	"slices"
	"strings"
	"unicode"

	"logictree/internal/reading/outline"
	"logictree/internal/reading/page"
)

// surelyHeading reports whether a block starts with a heading, whatever stands around it.
func (d *document) surelyHeading(b *block) bool {
	l := b.lines[0]
	if l.size < 0.95*d.body.size {
		return len(l.text) < 40 && l.font.Bold && outline.Named(l.text) && !outline.Usual(l.text)
	}
	number, _ := outline.SplitNumber(l.text)
	return d.standsOut(l) && number != "" && longWords(l.text) > 0 && letterShare(l.text) > 0.6 || outline.Named(l.text) && len(b.lines) == 1
}

// standsOut reports whether a whole line is set differently from the body.
func (d *document) standsOut(l *line) bool {
	if l.font.Mono && !d.body.font.Mono {
		return false
	}
	plain := 0
	for _, g := range l.glyphs {
		if d.plain[g.Font] && g.Color == d.body.color && unicode.IsLetter(g.Rune) {
			plain++
		}
	}
	return l.size > 1.08*d.body.size || l.caps || plain*8 < len(l.glyphs) && (l.uniform || l.glyphs[0].Font.Bold || l.font.Bold)
}

// headingLines returns how many of a block's remaining lines make a heading.
func (f *flow) headingLines(lines []*line) int {
	first := lines[0]
	n := 1
	for n < len(lines) && sameHeading(lines[n-1], lines[n]) && f.standsOut(lines[n]) {
		n++
	}
	text := f.words.join(lines[:n])
	number, words := outline.SplitNumber(text)
	if outline.Named(first.text) && (len(lines) == 1 || short(first, lines[1])) && (n == 1 || !startsLower(lines[1].text)) && (f.standsOut(first) || !f.cutOff(first)) {
		return 1
	}
	count := outline.CountWords(words)
	worded := letterShare(words) >= 0.6 && !formulaic(words) && !strings.ContainsAny(text, "=@©\\") || number != "" && first.font.Bold && longWords(words) > 0
	if n > 4 || count > 30 || len(words) < 3 || !worded || strings.Contains(text, "://") || strings.HasSuffix(text, ",") ||
		startsLower(words) && (!first.font.Bold || f.cutOff(first)) || number == "" && outline.ListItem(text) {
		return 0
	}
	last, larger := lines[n-1], first.size > 1.08*f.body.size
	closed := n == len(lines) || !startsLower(lines[n].text) && (short(last, lines[n]) || last.font.Bold && !lines[n].glyphs[0].Font.Bold)
	sentence := strings.HasSuffix(text, ".") || strings.HasSuffix(text, "。") || strings.HasSuffix(text, ";")
	switch {
	case !closed:
		return 0
	case f.references:
		closed = larger || first.font.Bold && first.uniform && number == "" && !sentence && len(lines) == n && first.size > 0.95*f.body.size
	case !f.standsOut(first):
		// Only its number or the space around it can mark a heading in the body's type.
		alone := (len(first.block.lines) == 1 || first.block.sheet.scanned && first == first.block.lines[0]) && !sentence && !strings.HasSuffix(text, ":") && count <= 12 && first.X1 < first.block.right-2*first.size && !f.cutOff(first)
		closed = alone && (number != "" && !f.inList(first) || f.headsScan(first) && count <= 10) || strings.Contains(number, ".") && !sentence && count <= 12 && !f.cutOff(first)
	case larger:
		closed = !sentence || count <= 12
	case first.size < 0.78*f.body.size:
		closed = false
	case first.font.Bold:
		closed = !sentence || count <= 14 && (n < len(lines) || number != "" || count <= 8)
	default:
		closed = (!sentence || number != "") && (number != "" || !f.cutOff(first) && !strings.HasSuffix(text, ":")) && (longWords(words) > 0 || first.caps && len(lines) == 1 && !f.plain[first.font]) &&
			(first.size > 0.9*f.body.size || first.caps || near(first.size, f.size)) && (n == len(lines) || lines[n].font != first.font || first.caps)
	}
	if !closed {
		return 0
	}
	return n
}

// sameHeading reports whether l could be the next line of a heading.
func sameHeading(above, l *line) bool {
	number, _ := outline.SplitNumber(l.text)
	alike := above.font == l.font || above.font.Bold && l.font.Bold && (!above.uniform || !l.uniform || startsLower(l.text) || !short(above, l))
	return alike && number == "" && above.caps == l.caps && near(above.size, l.size) && (!outline.Named(above.text) || startsLower(l.text) || !short(above, l))
}

// previous returns the last heading or paragraph.
func (f *flow) previous() *item {
	for _, it := range slices.Backward(f.items[max(0, len(f.items)-40):]) {
		if it.kind == paragraph || it.kind == heading {
			return it
		}
	}
	return nil
}

// cutOff reports whether the text before l breaks off at the end of a full line.
func (f *flow) cutOff(l *line) bool {
	it := f.previous()
	return it != nil && it.kind == paragraph && len(it.lines) > 1 && near(it.last().size, l.size) && outline.Unfinished(it.last().text) && !short(it.last(), l)
}

// inList reports whether l comes after an item of a list, or after the colon that opens one.
func (f *flow) inList(l *line) bool {
	it := f.previous()
	return it != nil && it.kind == paragraph && outline.ListItem(l.text) && (outline.ListItem(it.lines[0].text) || strings.HasSuffix(it.last().text, ":"))
}

// runInHeading splits off a heading that starts a paragraph's first line, if there is one.
func (f *flow) runInHeading(lines []*line) (head, rest []*line) {
	lead := lines[0].glyphs[0]
	if number, _ := outline.SplitNumber(lines[0].text); number != "" {
		lead = lines[0].glyphs[min(len(number)+2, len(lines[0].glyphs)-1)]
	}
	for i, l := range lines[:min(len(lines), 3)] {
		at := slices.IndexFunc(l.glyphs, func(g page.Glyph) bool {
			return g.X0 > lead.X0-float32(i)*1e4 && (unicode.IsLetter(g.Rune) || unicode.IsDigit(g.Rune) || g.Rune == '(') && g.Font != lead.Font &&
				(!lead.Font.Bold || !g.Font.Bold) && g.Size > 0.8*lead.Size && (!g.Font.Italic || lead.Font.Italic || g.Font == f.body.font)
		})
		if at < 0 {
			continue
		}
		head, rest = slices.Clone(lines[:i]), slices.Clone(lines[i:])
		if rest[0] = newLine(l.glyphs[at:], l.drawn); at > 0 {
			head = append(head, newLine(l.glyphs[:at], l.drawn))
			head[i].block = l.block
		}
		rest[0].block = l.block
		if len(head) > 0 && f.runsIn(head, rest[0], lead.Font) {
			return head, rest
		}
		break
	}
	return nil, lines
}

func (f *flow) runsIn(head []*line, next *line, font *page.Font) bool {
	text := f.words.join(head)
	number, words := outline.SplitNumber(text)
	bare := strings.TrimRight(words, " .:：—–-|")
	switch {
	case f.plain[font] && near(head[0].size, f.body.size), font.Mono, startsLower(bare), outline.CountWords(bare) > 20, letterShare(bare) < 0.7, len(bare) < 4:
		return false
	case outline.RoleOf(bare) != outline.Body:
		return !startsLower(next.text) && (bare != words || font.Bold || head[0].caps) && outline.RoleOf(bare) != outline.Appendix
	case f.references, startsLower(next.text), outline.ListItem(text) && !strings.HasSuffix(number, ")") && !strings.Contains(number, "."):
		return false
	}
	last := head[len(head)-1]
	spaced := next.base == last.base && next.X0-last.X1 > 0.8*next.size
	stop := strings.HasSuffix(words, ".") || strings.HasSuffix(words, "—")
	if font.Bold {
		return stop || spaced && bare == words || number != "" && bare != words
	}
	return (stop || spaced || number != "" && bare != words) && longWords(bare) > 0 && next.font != font && (font.Italic || spaced)
}

// wraps reports whether l is the next line of a heading that was taken to have ended.
func wraps(it *item, l *line) bool {
	last := it.last()
	number, _ := outline.SplitNumber(l.text)
	gap := l.base - last.base
	return it.kind == heading && !it.runIn && last.block.sheet == l.block.sheet && gap > 0 && gap < 1.45*l.size && number == "" &&
		last.font == l.font && (last.caps == l.caps || strings.HasSuffix(last.text, ":")) && (near(last.size, l.size) || l.caps && l.size > 0.75*last.size) && !outline.Named(it.text) && !outline.Named(l.text)
}

// headsScan reports whether a short line of a scan, where fonts tell nothing, stands over running text.
func (f *flow) headsScan(l *line) bool {
	prose := func(b *block) bool { return len(b.lines) > 2 && f.prose(b) }
	return l.block.sheet.scanned && letterShare(l.text) > 0.9 && slices.ContainsFunc(f.ahead[:min(len(f.ahead), 2)], prose)
}
