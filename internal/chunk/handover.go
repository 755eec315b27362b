package chunk

import (
	"slices"
	"strings"

	"logictree/internal/prose"
)

// Handover cuts in two a piece that reviews other people's work and ends with
// "here we present". Left whole it would count as the authors', and the closest
// prior art would miss the Background.
func Handover(pieces []Chunk) []Chunk {
	var all []Chunk
	for _, piece := range pieces {
		at := piece.handover()
		if at == 0 {
			all = append(all, piece)
			continue
		}
		all = append(all, piece.slice(0, len(strings.TrimRight(piece.Text[:at], " \n"))), piece.slice(at, len(piece.Text)))
	}
	return all
}

// handover returns where the authors first speak of their own work, or 0 unless
// plainly cited text comes before that.
func (c Chunk) handover() int {
	if c.Exhibit != "" || c.Section != "" && !c.Introduction() {
		return 0
	}
	at := 0
	for _, sentence := range prose.Sentences(c.Text) {
		at += strings.Index(c.Text[at:], sentence)
		if ownWork(sentence) {
			if head := c.slice(0, at); min(head.Tokens, c.Tokens-head.Tokens) >= scrap && slices.Equal(head.Kinds(), []Kind{Cited}) {
				return at
			}
			return 0
		}
		at += len(sentence)
	}
	return 0
}
