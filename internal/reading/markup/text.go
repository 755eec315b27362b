package markup

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"logictree/internal/paper"
	"logictree/internal/reading/outline"
)

// Text reads plain text, with its lines wrapped or one to a paragraph.
func Text(text string) paper.Paper {
	lines := strings.Split(text, "\n")
	var lengths []int
	for i, line := range lines {
		lines[i] = outline.Clean(line)
		if n := utf8.RuneCountInString(lines[i]); n > 0 && n <= 120 {
			lengths = append(lengths, n)
		}
	}
	// The width at which lines wrap, whatever a few stray ones do.
	slices.Sort(lengths)
	width := append(lengths, 0)[len(lengths)*9/10]
	var blocks []block
	var open strings.Builder
	flush := func(emphasis float64) {
		blocks = append(blocks, block{text: open.String(), emphasis: emphasis})
		open.Reset()
	}
	for i, line := range lines {
		switch {
		case len(line) >= 3 && strings.Trim(line, "=-") == "" && open.Len() < 2*len(line): // an underline
			flush(map[byte]float64{'=': 2, '-': 1}[line[0]])
			continue
		case i > 0 && !wraps(lines[i-1], line, width):
			flush(0)
		case i > 0 && !strings.HasSuffix(lines[i-1], "-") && !outline.Unspaced([]rune(line)[0]):
			open.WriteByte(' ')
		}
		open.WriteString(line)
	}
	flush(0)
	return assemble(paper.Paper{}, blocks)
}

// wraps reports whether line goes on from above because it did not fit there.
func wraps(above, line string, width int) bool {
	if above == "" || line == "" || outline.Named(above) || outline.ListItem(line) {
		return false
	}
	first, _ := utf8.DecodeRuneInString(line)
	word, _, _ := strings.Cut(line, " ")
	length := utf8.RuneCountInString(above)
	return unicode.IsLower(first) && outline.Unfinished(above) || width >= 35 && length <= max(width, 120) && length+len(word)+8 > width
}
