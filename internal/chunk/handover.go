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
		if !opening || piece.Exhibit != "" {
			continue
		}
		at := firstOwn(piece.Text)
		if at < 0 {
			continue
		}
		theirs := piece.slice(0, at)
		if min(theirs.Tokens, piece.Tokens-theirs.Tokens) < scrap || !slices.Equal(theirs.Kinds(), []Kind{Cited}) {
			break // from here on, a sentence may be about the invention without saying so
		}
		theirs = piece.slice(0, len(strings.TrimRight(theirs.Text, " \n")))
		return slices.Concat(pieces[:i], []Chunk{theirs, piece.slice(at, len(piece.Text))}, pieces[i+1:])
	}
	return pieces
}

// firstOwn returns where a text first speaks of its authors' own work, or -1.
func firstOwn(text string) int {
	at := 0
	for _, sentence := range prose.Sentences(text) {
		at += strings.Index(text[at:], sentence)
		if ownWork(sentence) {
			return at
		}
		at += len(sentence)
	}
	return -1
}
