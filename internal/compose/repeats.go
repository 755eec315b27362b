package compose

import (
	"slices"
	"strings"

	"logictree/internal/draft"
	"logictree/internal/grounding"
	"logictree/internal/passage"
	"logictree/internal/prose"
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
	places := map[*passage.Line][]place{}
	for _, p := range c.Plan.Passages {
		if p.Kind == passage.Claims || p.Kind == passage.Fallbacks {
			continue // two claims may share a limitation
		}
		text := c.Texts[p.ID]
		for _, paragraph := range text.Paragraphs {
			for i := range paragraph.Lines {
				line := &paragraph.Lines[i]
				places[line] = []place{{p.Kind, grounding.Key(line.Text)}}
				// An embodiment and an Example may say one thing, but not in one wording.
				if p.Kind == passage.Detail || p.Kind == passage.Example {
					places[line] = append(places[line], place{key: strings.Join(prose.Words(line.Text), " ")})
					c.said[places[line][0].key] = true
				}
				for _, at := range places[line] {
					if held, ok := holders[at]; !ok || claimTo(p, text, line) > held.rank {
						holders[at] = holder{line, claimTo(p, text, line)}
					}
				}
			}
		}
	}
	for line, at := range places {
		if slices.ContainsFunc(at, func(at place) bool { return holders[at].line != line }) {
			line.Text = ""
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
