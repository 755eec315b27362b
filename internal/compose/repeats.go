package compose

import (
	"slices"

	"logictree/internal/draft"
	"logictree/internal/grounding"
	"logictree/internal/passage"
)

// dropRepeats leaves each sentence once in its part of the draft. It stays where
// an earlier version had it, or else in the passage that sets out its source,
// or else where it comes first.
func (c *composer) dropRepeats() {
	type place struct {
		part passage.Kind
		key  string
	}
	type holder struct {
		line *passage.Line
		rank int
	}
	holders := map[place]holder{}
	places := map[*passage.Line]place{}
	for _, p := range c.Plan.Passages {
		part := p.Kind
		switch {
		case part == passage.Example:
			part = passage.Detail
		case part == passage.Claims, part == passage.Fallbacks:
			continue // two claims may share a limitation
		}
		text := c.Texts[p.ID]
		for _, paragraph := range text.Paragraphs {
			for i := range paragraph.Lines {
				line := &paragraph.Lines[i]
				at, rank := place{part, grounding.Key(line.Text)}, claimTo(p, text, line)
				if held, ok := holders[at]; !ok || rank > held.rank {
					holders[at] = holder{line, rank}
				}
				places[line] = at
			}
		}
	}
	for line, at := range places {
		if holders[at].line != line {
			line.Text = ""
		}
		if at.part == passage.Detail {
			c.said[at.key] = true
		}
	}
	for _, text := range c.Texts {
		for i := range text.Paragraphs {
			p := &text.Paragraphs[i]
			p.Lines = slices.DeleteFunc(p.Lines, func(l passage.Line) bool { return l.Text == "" })
		}
	}
}

// claimTo ranks a passage's claim to one of its lines.
func claimTo(p passage.Passage, text passage.Text, line *passage.Line) int {
	switch {
	case text.Settled:
		return 3
	case line.Status != draft.Supported:
		return 0
	case slices.ContainsFunc(line.Support, func(s draft.Support) bool { return slices.Contains(p.Chunks, s.Chunk) }):
		return 2
	default:
		return 1
	}
}
