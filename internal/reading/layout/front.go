package layout

import (
	"slices"
	"strings"

	"logictree/internal/reading/outline"
)

var masthead = outline.Lazy(`(?i)^(the )?(\w+ )?(journal|proceedings|transactions|annals|revista|frontiers in)\b|^(original|research|review|regular)( \w+)? (article|paper)s?$|` +
	`^(accepted|author) manuscript|^(university|department) of|^contents lists|^provisional pdf|^hal is|^to cite this|^hhs public`)

// takeTitle finds the title, drops a cover sheet that repeats it, and returns the title's lines.
func (d *document) takeTitle() []*line {
	var title *block
	var candidates []*block
	best := 0.0
	for _, s := range d.sheets {
		for _, b := range s.blocks {
			if score := d.titleScore(b); s.index < 3 && score > 0 {
				candidates = append(candidates, b)
				if score > best {
					title, best = b, score
				}
			}
		}
	}
	if title == nil {
		return nil
	}
	key := outline.Key(title.text())
	for _, b := range candidates {
		if b.sheet.index > title.sheet.index && len(key) > 20 && outline.Key(b.text()) == key && !d.hasProse(b.sheet.index) {
			title = b
		}
	}
	if !d.hasProse(title.sheet.index) {
		d.sheets = slices.DeleteFunc(d.sheets, func(s *sheet) bool {
			for _, l := range s.lines {
				if s.index < title.sheet.index {
					d.cover = append(d.cover, l.text)
				}
			}
			return s.index < title.sheet.index
		})
	}
	title.taken, d.title = true, title
	lines := title.lines
	for _, b := range title.sheet.blocks { // a title's lines may be far apart, or change their font
		last := lines[len(lines)-1]
		if b.Y0 > last.base && b.Y0-last.Y1 < 1.2*b.size && near(b.size, last.size) && b.font == last.font && b.SharedX(last.Rect) > 0 && !outline.Named(b.text()) && b.size > 1.15*d.body.size {
			b.taken, lines = true, slices.Concat(lines, b.lines)
		}
	}
	return lines
}

// hasProse reports whether the pages before index have more running text than a cover sheet would.
func (d *document) hasProse(index int) bool {
	words := 0
	for _, s := range d.sheets {
		for _, b := range s.blocks {
			if s.index < index && len(b.lines) > 2 && b.wordy(0.5*d.measure) && !outline.Imprint(b.text()) {
				words += outline.CountWords(b.text())
			}
		}
	}
	return words > 120 || index >= d.pages
}

// titleScore favours large type, early, with as many words as titles have.
func (d *document) titleScore(b *block) float64 {
	if b.sheet.index >= 3 || len(b.lines) > 6 || b.size < 0.98*d.body.size || b.sheet.turn != 0 {
		return 0
	}
	text := b.text()
	words := outline.CountWords(text)
	number, _ := outline.SplitNumber(text)
	if !d.standsOut(b.lines[0]) || words > 50 || letterShare(text) < 0.6 || len(text) < 4 || outline.Named(text) || startsCaption(b.lines[0]) || strings.Contains(text, "://") ||
		number != "" && b.size < 1.5*d.body.size || b.size < 1.08*d.body.size && (b.sheet.index > 0 || b.Y0 > b.sheet.Y0+0.35*b.sheet.Height()) {
		return 0
	}
	score := b.size * []float64{0.3, 0.3, 0.45, 0.7, 0.9, 1}[min(words, 5)] * []float64{1, 0.75, 0.6}[b.sheet.index]
	if b.font.Bold {
		score *= 1.08
	}
	if masthead().MatchString(text) {
		score *= 0.4
	}
	if b.Y0 > b.sheet.Y0+0.6*b.sheet.Height() {
		score *= 0.6
	}
	return score
}

// readAuthors takes the names under the title, and removes their blocks.
func (d *document) readAuthors() []string {
	if d.title == nil {
		return nil
	}
	var authors []string
	var byline *line
	for _, l := range d.title.sheet.lines {
		if l.block.taken || l.base < d.title.Y1 || l.X1 < d.title.X0 && l.size < d.body.size {
			continue
		}
		if outline.Named(l.text) || len(l.block.lines) > 3 && d.prose(l.block) && outline.Names(l.text) == nil || l.Y0-d.title.Y1 > 0.3*d.title.sheet.Height() {
			break
		}
		if byline != nil && (l.font != byline.font || !near(l.size, byline.size)) {
			continue
		}
		if above := l.block.lines[0]; above != l && d.bylines[above] && above.font == l.font && !outline.Imprint(l.text) && strings.Contains(above.text, ",") {
			continue // read with the first line of its block
		}
		lines := []*line{l}
		for _, next := range l.block.lines[slices.Index(l.block.lines, l)+1:] {
			if next.font != l.font || outline.Imprint(next.text) || !strings.Contains(l.text, ",") {
				break
			}
			lines = append(lines, next)
		}
		text := d.words.join(lines)
		if cells := l.cells(0.9); len(lines) == 1 && len(cells) > 1 {
			text = ""
			for _, c := range cells {
				text += c.text + ", "
			}
		}
		if names := outline.Names(text); names != nil && (l == l.block.lines[0] || d.bylines[l.block.lines[slices.Index(l.block.lines, l)-1]]) {
			authors, byline = append(authors, names...), l
			for _, l := range lines {
				d.bylines[l] = true
			}
		}
	}
	return authors
}

// bodyStart returns the index of the first item after the front matter.
func (d *document) bodyStart(items []*item) int {
	if d.title == nil {
		return 0
	}
	first := -1
	for i, it := range items {
		if it.page() > d.title.sheet.index+3 {
			break
		}
		number, _ := outline.SplitNumber(it.text)
		key := outline.Key(it.text)
		switch {
		case it.kind == heading && !it.runIn && (key == "introduction" || number == "1" && !outline.Imprint(it.text) || number == "I"):
			return i
		case it.kind == heading && !it.runIn && first < 0 && outline.Usual(it.text) && !d.inAbstract(items, i):
			first = i
		}
	}
	if first >= 0 {
		return first
	}
	// With no heading to go by, the body starts at the first text in its type that is not the abstract.
	for i, it := range items {
		if it.kind == paragraph && d.prose(it.block()) && it.block().font == d.body.font && !outline.Imprint(it.text) && !outline.Unfinished(it.text) && !d.bylines[it.lines[0]] {
			if i > 0 && items[i-1].kind == heading && !d.bylines[items[i-1].lines[0]] {
				if outline.RoleOf(items[i-1].text) == outline.Abstract {
					continue
				}
				return i - 1
			}
			return i
		}
	}
	return 0
}

// inAbstract reports whether a heading such as Methods is one of a structured abstract: the body then has it again.
func (d *document) inAbstract(items []*item, i int) bool {
	words := 0
	for _, it := range slices.Backward(items[:i]) {
		if it.kind == heading && outline.RoleOf(it.text) == outline.Abstract {
			again := func(later *item) bool {
				return later.kind == heading && outline.Key(later.text) == outline.Key(items[i].text)
			}
			return words < 30 || words < 450 && (slices.ContainsFunc(items[i+1:], again) || items[i].style.size < it.style.size*0.95)
		}
		if it.kind == paragraph {
			words += outline.CountWords(it.text)
		}
	}
	return false
}

// writeFront sorts what stands before the body into the abstract, the imprint, and text that stays evidence.
func (d *document) writeFront(b *outline.Builder, items []*item) {
	labelled := slices.ContainsFunc(items, func(it *item) bool {
		_, inline := outline.CutAbstractLabel(it.text)
		return it.kind == heading && outline.RoleOf(it.text) == outline.Abstract || inline
	})
	var abstract *item // its first paragraph
	open, done, label := false, false, ""
	for i, it := range items {
		text, inline := outline.CutAbstractLabel(it.text)
		words := outline.CountWords(text)
		switch {
		case it.kind == exhibit || it.kind == formula:
			d.write(b, it)
			continue
		case it.kind == heading && outline.RoleOf(it.text) == outline.Abstract, inline:
			// A second abstract is a translation.
			open, done = true, abstract != nil
		case it.kind == heading && open && !outline.Imprint(it.text) && outline.RoleOf(it.text) == outline.Body && (abstract == nil || it.runIn || it.level > 1 || outline.Usual(it.text)):
			label = strings.TrimRight(it.text, ".:") + ": "
		case it.kind == heading || outline.Keywords(it.text):
			open, done = false, abstract != nil
		case !labelled && abstract == nil && words >= 50 && !outline.Imprint(it.text) && !d.bylines[it.lines[0]] && !outline.Unfinished(it.text):
			open = true
		case abstract != nil && it.kind == paragraph && (!near(it.lines[0].size, abstract.lines[0].size) || !labelled):
			open, done = open && outline.Imprint(it.text), true
		}
		imprint := outline.Imprint(it.text) || d.bylines[it.lines[0]] || outline.Keywords(it.text) || i > 0 && items[i-1].kind == heading && outline.RoleOf(items[i-1].text) > outline.Appendix
		switch {
		case it.kind == heading && open:
		case open && !done && (it.kind == paragraph || abstract == nil && words >= 50) && (!imprint || abstract == nil && words >= 50):
			b.AddAbstract(label+text, it.page())
			if label = ""; abstract == nil {
				abstract = it
			}
		case it.kind == heading || imprint || words < 20 && outline.Unfinished(it.text):
			b.Declare(outline.FrontMatter, it.text)
		case open && done:
			b.Aside(it.text, it.page())
		default:
			d.write(b, it)
		}
	}
}
