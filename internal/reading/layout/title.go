package layout

import (
	"slices"
	"strings"

	"logictree/internal/prose"
	"logictree/internal/reading/outline"
)

var masthead = prose.Pattern(`(?i)^(the )?(\w+ )?(journal|proceedings|transactions|annals|revista|frontiers in)\b|^(original|research|review|regular)( \w+)? (article|paper)s?$|` +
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
	if b.sheet.index >= 3 || len(b.lines) > 6 || b.size < 0.98*d.body.size {
		return 0
	}
	text := bareTitle(b.text())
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
	if masthead().MatchString(text) || strings.Count(text, ",") > 1 && len(outline.Names(text)) > 2 {
		score *= 0.4
	}
	if b.Y0 > b.sheet.Y0+0.6*b.sheet.Height() || words > 20 && strings.HasSuffix(text, ".") {
		score *= 0.5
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
		if outline.Named(l.text) || len(l.block.lines) > 3 && d.prose(l.block) && outline.Names(l.text) == nil || l.Y0-d.title.Y1 > 0.4*d.title.sheet.Height() {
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

var titleTail = prose.Pattern(`(\s\[[^\]]*\]|[\s*∗†‡⋆☆])+$`)

// bareTitle drops a footnote's mark, or a remark in square brackets, from the end of a title.
func bareTitle(text string) string { return titleTail().ReplaceAllString(text, "") }

// splitHead parts the title's page where its text starts, so that authors set side by side are not read as the tops of its columns.
func (d *document) splitHead(s *sheet) (head, rest []*block) {
	start := slices.IndexFunc(s.blocks, func(b *block) bool { return outline.Named(b.lines[0].text) || len(b.lines) > 5 && d.prose(b) })
	if d.title == nil || s != d.title.sheet || start < 0 {
		return nil, s.blocks
	}
	for _, b := range s.blocks {
		if b.Y1 < s.blocks[start].Y0-b.size/2 {
			head = append(head, b)
		} else {
			rest = append(rest, b)
		}
	}
	return head, rest
}
