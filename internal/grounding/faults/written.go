package faults

import (
	"fmt"
	"strings"

	"logictree/internal/chunk"
)

// The kinds of case that Written returns.
const (
	FreeParaphrase = "true: free paraphrase"
	FreeFault      = "free paraphrase with a fault"
)

// Written reads a source with its cases, as in testdata. A line is a chunk, a
// fair paraphrase of the chunk above it after "+ ", or a faulty one after "- ".
func Written(text string) ([]chunk.Chunk, []Case) {
	var chunks []chunk.Chunk
	var cases []Case
	for line := range strings.SplitSeq(text, "\n") {
		id := fmt.Sprint("c", len(chunks))
		switch mark, rest, _ := strings.Cut(line, " "); mark {
		case "", "#":
		case "+":
			cases = append(cases, Case{FreeParaphrase, false, rest, id})
		case "-":
			cases = append(cases, Case{FreeFault, true, rest, id})
		default:
			chunks = append(chunks, chunk.Chunk{ID: fmt.Sprint("c", len(chunks)+1), Text: line, Kind: chunk.Own})
		}
	}
	return chunks, cases
}
