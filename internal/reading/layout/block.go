package layout

import (
	"math"
	"slices"
	"strings"

	"logictree/internal/paper"
	"logictree/internal/reading/outline"
	"logictree/internal/reading/page"
)

// block is lines that stand evenly one under another.
type block struct {
	page.Rect
	style
	sheet *sheet
	lines []*line
	// left and right are the edges of its column.
	left, right float64
	// exhibit is set for a block that stands outside the running text.
	exhibit *paper.Exhibit
	picture page.Rect // of a figure
	labels  []string  // the phrases within it
	taken   bool      // into a figure, a table or the title
}

func (b *block) text() string {
	texts := make([]string, len(b.lines))
	for i, l := range b.lines {
		texts[i] = l.text
	}
	return strings.Join(texts, " ")
}

func (b *block) last() *line { return b.lines[len(b.lines)-1] }

// measureBody finds how the running text is set, and how far apart lines of each size stand.
func (d *document) measureBody() {
	var styles tally[style]
	var widths tally[float64]
	pitches := map[float64]*tally[float64]{}
	weight := 1.0
	for _, s := range d.sheets {
		for i, l := range s.lines {
			if len(l.text) < 30 && outline.RoleOf(l.text) == outline.References && s.index > 0 {
				weight = 0.2 // a long list of references must not pass for the body
			}
			early := 1 + float64(d.pages-s.index)/float64(d.pages) // methods at the end are often set smaller
			styles.add(style{font: l.font, size: l.size, color: l.color}, weight*early*l.size*float64(len(l.text)*min(len(l.text), 40)))
			if above := s.above(i); above != nil && near(above.size, l.size) && len(above.text) > 25 {
				size := math.Round(l.size)
				if pitches[size] == nil {
					pitches[size] = &tally[float64]{}
				}
				pitches[size].add(math.Round((l.base-above.base)*2)/2, weight)
			}
		}
	}
	d.body = styles.most()
	var fonts tally[*page.Font]
	for _, s := range d.sheets {
		for _, l := range s.lines {
			if l.font == d.body.font && near(l.size, d.body.size) {
				widths.add(math.Round(l.Width()/10)*10, l.Width())
			}
			if near(l.size, d.body.size) && !l.font.Bold && !l.font.Italic && len(l.text) > 50 {
				fonts.add(l.font, 1)
			}
		}
	}
	d.plain = map[*page.Font]bool{d.body.font: true}
	for _, font := range fonts.values {
		d.plain[font] = d.plain[font] || fonts.share(func(f *page.Font) bool { return f == font }) > 0.2
	}
	d.measure, d.pitches = widths.most(), map[float64]float64{}
	for size, t := range pitches {
		d.pitches[size] = t.most()
	}
}

// above returns the nearest line over s.lines[i], if one is within a triple spacing.
func (s *sheet) above(i int) *line {
	l := s.lines[i]
	for j := i - 1; j >= max(0, i-200) && l.base-s.lines[j].base < 3.2*l.size; j-- {
		if other := s.lines[j]; l.base-other.base > 0.6*l.size && other.SharedX(l.Rect) > 0 {
			return other
		}
	}
	return nil
}

// stack gathers a sheet's lines into blocks.
func (d *document) stack(s *sheet) {
	for i, l := range s.lines {
		if above := s.above(i); above != nil && above.block.last() == above && d.follows(above, l) {
			l.block = above.block
		} else {
			l.block = &block{sheet: s}
			s.blocks = append(s.blocks, l.block)
		}
		l.block.lines, l.block.Rect = append(l.block.lines, l), l.block.Union(l.Rect)
	}
	for _, b := range s.blocks {
		var styles tally[style]
		for _, l := range b.lines {
			styles.add(l.style, float64(len(l.text)))
		}
		b.style = styles.most()
	}
	for _, b := range s.blocks {
		d.findColumn(b)
	}
}

// follows reports whether l goes on in the block that ends with above.
func (d *document) follows(above, l *line) bool {
	size, pitch, lines := max(above.size, l.size), l.base-above.base, above.block.lines
	usual := min(max(d.pitches[math.Round(size)], 1.1*size), 2.6*size)
	if len(lines) > 1 {
		usual = min(usual, 1.1*(above.base-lines[0].base)/float64(len(lines)-1))
	} else if !near(size, d.body.size) {
		usual = max(usual, 1.3*size)
	}
	if size > 1.15*d.body.size {
		usual = max(usual, 1.5*size, d.pitches[math.Round(d.body.size)]*size/d.body.size)
	}
	slack := 0.22 * size
	if outline.Unfinished(above.text) && startsLower(l.text) && l.font == above.font {
		slack = 0.7 * size // inline formulas push lines apart
	}
	switch {
	case pitch > usual+slack:
		return false
	case math.Abs(above.size-l.size) > 0.07*size && (above.font.Mono == l.font.Mono || !outline.Unfinished(above.text) || above.Width() < 0.9*d.measure):
		return false
	case len(lines) > 1 && l.Width() > 1.6*above.block.Width() && above.block.Width() > 12*size && !outline.Unfinished(above.text):
		return false // a line that spans columns
	case len(lines) > 1 && above.Width() > 1.7*l.Width() && l.Width() > 12*size && above.block.sheet.hasNeighbour(above, l):
		return false // columns start under it
	case above.block.sheet.index < 2 && lines[0].font.Bold && lines[0].uniform && above.font.Bold && !l.glyphs[0].Font.Bold && !startsLower(l.text) &&
		!startsCaption(lines[0]) && above.uniform:
		return false // the end of a title in the body's size
	case len(lines) < 8 && startsCaption(lines[0]) && above.block.sheet.startsRow(above, l):
		return false
	case startsCaption(l) && l.glyphs[0].Font != above.font && l.glyphs[0].Font.Bold && !startsCaption(lines[0]):
		return false
	}
	return true
}

// startsRow reports whether l, under a caption's line, belongs to the table: it is past a rule, or has cells beside it.
func (s *sheet) startsRow(above, l *line) bool {
	return slices.ContainsFunc(s.shapes, func(r page.Rect) bool {
		return r.Height() < 3 && r.Y0 > above.Y1 && r.Y1 < l.base && r.SharedX(l.Rect) > 0
	}) || s.hasNeighbour(above, l)
}

// hasNeighbour reports whether another line stands beside l, and like it under above.
func (s *sheet) hasNeighbour(above, l *line) bool {
	return slices.ContainsFunc(s.lines, func(other *line) bool {
		return other != l && other.base > above.base+l.size/2 && other.SharedY(l.Rect) > 0 && other.SharedX(l.Rect) < 0 && other.SharedX(above.Rect) > 0
	})
}

// findColumn takes a block's column from itself or, if it is short, from the nearest text over or under it.
func (d *document) findColumn(b *block) {
	b.left, b.right = b.X0, b.X1
	if len(b.lines) > 2 && b.Width() > 0.4*d.measure && !b.font.Mono {
		return
	}
	least := math.Inf(1)
	for _, other := range b.sheet.blocks {
		if len(other.lines) < 2 || other == b || !d.prose(other) || other.SharedX(b.Rect) < 0.8*b.Width() {
			continue
		}
		if distance := -other.SharedY(b.Rect); distance < least {
			b.left, b.right, least = min(other.X0, b.X0), max(other.X1, b.X1), distance
		}
	}
	if math.IsInf(least, 1) {
		b.right = max(b.right, min(b.left+d.measure, b.sheet.X1))
	}
}

// prose reports whether a block is surely running text in the body's size.
func (d *document) prose(b *block) bool {
	return near(b.size, d.body.size) && (b.wordy(0.7*d.measure) || len(b.lines) > 4 && b.wordy(19*b.size))
}

// wordy reports whether a block is made of lines of words, some at least so wide.
func (b *block) wordy(width float64) bool {
	return b.Width() >= width && slices.ContainsFunc(b.lines, func(l *line) bool {
		return l.Width() >= width && letterShare(l.text) > 0.65 && len(l.cells(1.6)) == 1
	})
}
