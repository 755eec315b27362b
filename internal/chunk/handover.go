package chunk

import (
	"slices"
	"strings"

	"logictree/internal/prose"
)

// Handover cuts in two the piece of an introduction that reviews other people's
// work and ends with the first "here we present". Left whole it would count as the
// authors', and the closest prior art would miss the Background.
func Handover(pieces []Chunk) []Chunk {
	for i, piece := range pieces {
		opening := piece.Introduction() || piece.Source == 0 && piece.Section == ""
		if !opening || piece.Exhibit != "" || !slices.ContainsFunc(prose.Sentences(piece.Text), ownWork) {
			continue
		}
		// From here on, a sentence may be about the invention without saying so.
		if at := piece.handover(); at > 0 {
			head := piece.slice(0, len(strings.TrimRight(piece.Text[:at], " \n")))
			return slices.Concat(pieces[:i], []Chunk{head, piece.slice(at, len(piece.Text))}, pieces[i+1:])
		}
		break
	}
	return pieces
}

// handover returns where the authors first speak of their own work, or 0 unless
// plainly cited text comes before that.
func (c Chunk) handover() int {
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
