package rival

import (
	"slices"
	"strings"

	"logictree/internal/chunk"
	"logictree/internal/corpus"
	"logictree/internal/eval/bm25"
)

// retrieved is how many tokens of the paper a part is given.
const retrieved = 3 * partTokens

// cut divides an outline into parts: short topics share one, and a long one
// takes several.
func cut(topics []Topic) []Part {
	var parts []Part
	for _, t := range topics {
		pieces := (t.Tokens + partTokens - 1) / partTokens
		t.Tokens /= pieces
		for range pieces {
			if len(parts) == 0 || parts[len(parts)-1].tokens()+t.Tokens > partTokens {
				parts = append(parts, Part{})
			}
			last := &parts[len(parts)-1]
			last.Topics = append(last.Topics, t)
		}
	}
	return parts
}

// retrieve gives each part the paper's opening, and the chunks that BM25 finds
// for its topics. Parts with the same topics go on down one ranking, or they
// would all say the same.
func (w Writer) retrieve(parts []Part) []Part {
	chunks := w.Corpus.Chunks
	texts := make([]string, len(chunks))
	for i, c := range chunks {
		texts[i] = c.Section + "\n" + c.Text
	}
	index, taken := bm25.New(texts), map[string]int{}
	for i, p := range parts {
		phrases := []string{w.Corpus.Sources[0].Title}
		for _, t := range p.Topics {
			phrases = append(phrases, t.Heading, t.Point)
		}
		query := strings.Join(phrases, "\n")
		order := slices.DeleteFunc(index.Rank(query), func(at int) bool { return at == 0 })
		found := []chunk.Chunk{chunks[0]}
		for n := range order {
			found = append(found, chunks[order[(taken[query]+n)%len(order)]])
		}
		found = corpus.Within(found, retrieved)
		taken[query] += len(found) - 1
		parts[i].Evidence = corpus.IDs(found)
	}
	return parts
}
