package review

import (
	"maps"
	"slices"
	"strings"

	"logictree/internal/chunk"
	"logictree/internal/draft"
)

// source is one file on the source's side of the page.
type source struct {
	draft.Source
	Passages []passage
}

// passage is a chunk, cut wherever a quote starts or ends.
type passage struct {
	chunk.Chunk
	Index int
	// Heading is empty where the passage above has the same one.
	Heading    string
	Paragraphs [][]piece
	Table      [][][]piece
	// Uses counts the supported sentences that quote it.
	Uses    int
	LeftOut bool
}

// piece is a run of text that every quote holds either whole or not at all,
// which lets quotes overlap.
type piece struct {
	Text string
	At   int
	// Quoted is set if any sentence points at it, and Used if a supported one does.
	Quoted, Used bool
	// Turn is the page that starts here, or 0.
	Turn int
}

func (t *tracer) sources() []source {
	leftOut := map[string]bool{}
	for _, c := range t.draft.LeftOut() {
		leftOut[c.ID] = true
	}
	sources := make([]source, len(t.draft.Sources))
	for i, s := range t.draft.Sources {
		sources[i].Source = s
	}
	for i, c := range t.draft.Chunks {
		for c.Source >= len(sources) {
			sources = append(sources, source{})
		}
		p := layOut(c, t.quotes[i])
		p.Index, p.LeftOut = i, leftOut[c.ID]
		s := &sources[c.Source]
		if n := len(s.Passages); n == 0 || s.Passages[n-1].Section != c.Section {
			p.Heading = strings.ReplaceAll(c.Section, " > ", " › ")
		}
		s.Passages = append(s.Passages, p)
	}
	return sources
}

func layOut(c chunk.Chunk, quotes []quote) passage {
	users := map[int]bool{}
	for _, q := range quotes {
		if !q.nearest {
			users[q.sentence] = true
		}
	}
	p := passage{Chunk: c, Uses: len(users)}

	const betweenParagraphs, betweenRows, betweenCells = "\n\n", "\n", " | "
	rows := make([]string, len(c.Rows))
	for i, row := range c.Rows {
		rows[i] = strings.Join(row, betweenCells)
	}
	running, tabular := strings.CutSuffix(c.Text, strings.Join(rows, betweenRows))

	cut := newCutter(c, quotes)
	at := 0
	for text := range strings.SplitSeq(running, betweenParagraphs) {
		if strings.TrimSpace(text) != "" {
			p.Paragraphs = append(p.Paragraphs, cut.pieces(at, at+len(text)))
		}
		at += len(text) + len(betweenParagraphs)
	}
	if !tabular {
		return p
	}
	rowAt := len(running)
	for i, row := range c.Rows {
		var cells [][]piece
		at = rowAt
		for _, cell := range row {
			cells = append(cells, cut.pieces(at, at+len(cell)))
			at += len(cell) + len(betweenCells)
		}
		p.Table = append(p.Table, cells)
		rowAt += len(rows[i]) + len(betweenRows)
	}
	return p
}

// edge is what changes at one offset of a chunk's text.
type edge struct{ quoted, used, turn int }

// cutter sweeps once through a chunk's text, counting the quotes that are open.
type cutter struct {
	text  string
	edges map[int]edge
	ahead []int // the offsets of the edges not yet passed
	open  edge
}

func newCutter(c chunk.Chunk, quotes []quote) *cutter {
	edges := map[int]edge{}
	for _, turn := range c.Turns {
		edges[turn.Offset] = edge{turn: turn.Page}
	}
	add := func(at, step int, nearest bool) {
		e := edges[at]
		e.quoted += step
		if !nearest {
			e.used += step
		}
		edges[at] = e
	}
	for _, q := range quotes {
		add(q.Start, 1, q.nearest)
		add(q.End, -1, q.nearest)
	}
	return &cutter{text: c.Text, edges: edges, ahead: slices.Sorted(maps.Keys(edges))}
}

// pieces cuts text[start:end], which must follow the text of the call before.
func (c *cutter) pieces(start, end int) []piece {
	var pieces []piece
	for start < end {
		turn := 0
		for ; len(c.ahead) > 0 && c.ahead[0] <= start; c.ahead = c.ahead[1:] {
			e := c.edges[c.ahead[0]]
			c.open.quoted += e.quoted
			c.open.used += e.used
			turn = max(turn, e.turn)
		}
		stop := end
		if len(c.ahead) > 0 {
			stop = min(end, c.ahead[0])
		}
		pieces = append(pieces, piece{Text: c.text[start:stop], At: start, Quoted: c.open.quoted > 0, Used: c.open.used > 0, Turn: turn})
		start = stop
	}
	return pieces
}
