package compose

import (
	"slices"
	"strings"

	"logictree/internal/draft"
	"logictree/internal/grounding"
	"logictree/internal/passage"
	"logictree/internal/prose"
)

// place is one thing said in one part of the draft.
type place struct {
	part passage.Kind
	key  string
}

// claimant is a line, and how good its claim is to its places.
type claimant struct {
	line   *passage.Line
	rank   int
	places []place
}

// dropRepeats leaves each sentence once in its part of the draft. It stays where
// an earlier version had it, or else in the passage that sets out its source,
// or else where it comes first.
func (c *composer) dropRepeats() {
	claimants := c.claimants()
	slices.SortStableFunc(claimants, func(a, b claimant) int { return b.rank - a.rank })
	holders := map[place]*passage.Line{}
	for _, claim := range claimants {
		if i := slices.IndexFunc(claim.places, func(at place) bool { return holders[at] != nil }); i >= 0 {
			credit(holders[claim.places[i]], claim.line)
			claim.line.Text = ""
			continue
		}
		for _, at := range claim.places {
			holders[at] = claim.line
		}
	}
	dropEchoes(claimants)
	for _, text := range c.Texts {
		for i := range text.Paragraphs {
			p := &text.Paragraphs[i]
			p.Lines = slices.DeleteFunc(p.Lines, func(l passage.Line) bool { return l.Text == "" })
		}
	}
}

// dropEchoes takes out a line that another in its part repeats from the same quote,
// with only a few words more. A much shorter one stays: it is the broader disclosure.
func dropEchoes(claimants []claimant) {
	quoting := map[place][]claimant{}
	for _, c := range claimants {
		for _, quote := range c.line.Quotes() {
			at := place{c.places[0].part, quote}
			quoting[at] = append(quoting[at], c)
		}
	}
	for _, c := range claimants {
		if c.line.Text == "" || c.rank == settled {
			continue
		}
		for _, quote := range c.line.Quotes() {
			for _, other := range quoting[place{c.places[0].part, quote}] {
				if other.line.Text != "" && other.line.Status == draft.Supported && echoes(c.places[0].key, other.places[0].key) {
					credit(other.line, c.line)
					c.line.Text = ""
				}
			}
		}
	}
}

// echoes reports whether a key is the start or the end of a longer one, at least
// three quarters of it, and the rest denies nothing.
func echoes(key, longer string) bool {
	rest, ok := strings.CutPrefix(longer, key+" ")
	if !ok {
		rest, ok = strings.CutSuffix(longer, " "+key)
	}
	more := strings.Fields(rest)
	return ok && 3*len(more) <= len(strings.Fields(key)) && !slices.Contains(more, "not")
}

func (c *composer) claimants() []claimant {
	var claimants []claimant
	for _, p := range c.Plan.Passages {
		if p.Kind == passage.Claims || p.Kind == passage.Fallbacks {
			continue // two claims may share a limitation
		}
		text := c.Texts[p.ID]
		for _, paragraph := range text.Paragraphs {
			for i := range paragraph.Lines {
				line := &paragraph.Lines[i]
				places := []place{{p.Kind, grounding.Key(line.Text)}}
				// An embodiment and an Example may say one thing, but not in one wording.
				if p.Kind == passage.Detail || p.Kind == passage.Example {
					places = append(places, place{key: strings.Join(prose.Words(line.Text), " ")})
					c.said[places[0].key] = true
				}
				claimants = append(claimants, claimant{line, rank(p, text, line), places})
			}
		}
	}
	return claimants
}

// settled is the rank of a line that an earlier version had.
const settled = 3

func rank(p passage.Passage, text passage.Text, line *passage.Line) int {
	switch {
	case text.Settled:
		return settled
	case line.Status != draft.Supported:
		return 0
	case slices.ContainsFunc(line.Support, func(s draft.Support) bool { return slices.Contains(p.Chunks, s.Chunk) }):
		return 2
	default:
		return 1
	}
}

// credit gives the line that stays its repeat's support. A paper that says a
// thing twice has then been used in both places.
func credit(stays, repeat *passage.Line) {
	if stays.Status != draft.Supported || repeat.Status != draft.Supported {
		return
	}
	for _, support := range repeat.Support {
		if !slices.Contains(stays.Support, support) {
			stays.Support = append(stays.Support, support)
		}
	}
}
