package review

import (
	"fmt"
	"strings"

	"logictree/internal/chunk"
	"logictree/internal/draft"
)

// trace is what the script knows of the sentence whose id is "s" and its index.
type trace struct {
	Status     draft.Status `json:"status"`
	Note       string       `json:"note,omitempty"`
	Quotes     []quote      `json:"quotes,omitempty"`
	Paragraphs []int        `json:"paragraphs,omitempty"`
}

// quote places a sentence's support in the source. Start and End count bytes.
// The script only compares them with a piece's At, and never cuts text itself.
type quote struct {
	// Passage indexes the draft's chunks, and is -1 for words that none holds.
	Passage int    `json:"passage"`
	Start   int    `json:"start"`
	End     int    `json:"end"`
	Text    string `json:"text"`
	Where   string `json:"where"`
	Section string `json:"section"`
	// Others warns that the words describe other people's work.
	Others bool `json:"others,omitempty"`

	sentence, page int
	// nearest is set where the sentence is marked, so the words are no support.
	nearest bool
}

// sentence is a sentence or a limitation, as the page shows it.
type sentence struct {
	draft.Sentence
	Index int
	// Cite is the short reference that is printed after it.
	Cite string
	// Closing is the rest of a limitation's line, such as "; and".
	Closing string
}

// tracer lays out a draft's text, and notes which words of the source it quotes.
type tracer struct {
	draft    *draft.Draft
	passages map[string]int // by chunk id
	traces   []trace
	quotes   [][]quote // by passage
}

func newTracer(d *draft.Draft) *tracer {
	t := &tracer{draft: d, passages: map[string]int{}, traces: []trace{}, quotes: make([][]quote, len(d.Chunks))}
	for i, c := range d.Chunks {
		t.passages[c.ID] = i
	}
	return t
}

func (t *tracer) sentences(all []draft.Sentence) []sentence {
	shown := make([]sentence, len(all))
	for i, s := range all {
		shown[i] = t.sentence(s, nil)
	}
	return shown
}

func (t *tracer) sentence(s draft.Sentence, paragraphs []int) sentence {
	shown := sentence{Sentence: s, Index: len(t.traces)}
	traced := trace{Status: s.Status, Note: s.Note, Paragraphs: paragraphs}
	for _, support := range s.Support {
		q := t.place(support)
		q.sentence, q.nearest = shown.Index, s.Status != draft.Supported
		traced.Quotes = append(traced.Quotes, q)
		if q.Passage < 0 {
			continue
		}
		t.quotes[q.Passage] = append(t.quotes[q.Passage], q)
		if shown.Cite == "" && !q.nearest {
			shown.Cite = t.cite(q)
		}
	}
	t.traces = append(t.traces, traced)
	return shown
}

func (t *tracer) place(s draft.Support) quote {
	q := quote{Passage: -1, Text: s.Quote, Where: "Not found in the source"}
	i, known := t.passages[s.Chunk]
	if !known {
		return q
	}
	c := t.draft.Chunks[i]
	start := locate(c, s)
	if start < 0 {
		return q
	}
	q.Passage, q.Start, q.End, q.page = i, start, start+len(s.Quote), c.PageAt(start)
	q.Where, q.Others = t.file(c), c.Kind == chunk.Cited
	if last := c.PageAt(q.End - 1); last > q.page {
		q.Where += fmt.Sprintf(", pages %d–%d", q.page, last)
	} else if q.page > 0 {
		q.Where += fmt.Sprintf(", page %d", q.page)
	}
	path := strings.Split(c.Section, " > ")
	q.Section = path[len(path)-1]
	return q
}

// locate returns where a quote starts in its chunk, or -1. Words that occur on
// several pages are taken from the page that the support names.
func locate(c chunk.Chunk, s draft.Support) int {
	for _, turn := range c.Turns {
		if turn.Page == s.Page && turn.Offset <= len(c.Text) {
			if at := strings.Index(c.Text[turn.Offset:], s.Quote); at >= 0 {
				return turn.Offset + at
			}
		}
	}
	return strings.Index(c.Text, s.Quote)
}

// cite names a quote's place in a word or two. The paper goes without saying.
func (t *tracer) cite(q quote) string {
	c := t.draft.Chunks[q.Passage]
	switch {
	case c.Source > 0 && q.page > 0:
		return fmt.Sprintf("%s, p. %d", t.file(c), q.page)
	case c.Source > 0 || q.page == 0 && c.Section == "":
		return t.file(c)
	case q.page > 0:
		return fmt.Sprintf("p. %d", q.page)
	default:
		return q.Section
	}
}

func (t *tracer) file(c chunk.Chunk) string {
	if c.Source >= len(t.draft.Sources) {
		return "Source"
	}
	return t.draft.Sources[c.Source].File
}
