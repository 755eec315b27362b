package activities

import (
	"context"
	"slices"

	"logictree/internal/chunk"
	"logictree/internal/compose"
	"logictree/internal/corpus"
	"logictree/internal/draft"
)

// classifyTokens is the most text that one call classifies.
const classifyTokens = 1500

// ChunkResult names the chunks whose kind the model has to choose, in groups
// that fit one call.
type ChunkResult struct {
	Unsure [][]string `json:"unsure"`
}

// Chunk cuts the sources into semantic chunks and embeds them. A revision adds
// to the chunks of the version before.
func (a *Activities) Chunk(ctx context.Context, ref Ref) (ChunkResult, error) {
	w, err := a.open(ctx, ref, ordered)
	if err != nil {
		return ChunkResult{}, err
	}
	c, pictures := &corpus.Corpus{}, draft.Pictures{}
	if w.job.Previous != "" {
		if c, err = w.previous().Corpus().Get(ctx); err != nil {
			return ChunkResult{}, err
		}
		if pictures, err = w.previous().Pictures().Get(ctx); err != nil {
			return ChunkResult{}, err
		}
	}
	var pieces []chunk.Chunk
	for i, file := range w.job.Files {
		p, err := w.shelf.Paper(i).Get(ctx)
		if err != nil {
			return ChunkResult{}, err
		}
		pieces = append(pieces, chunk.Split(p, len(c.Sources))...)
		for _, f := range p.Figures {
			if len(f.PNG) > 0 {
				pictures[compose.Picture(len(c.Figures))] = f.PNG
			}
			c.Figures = append(c.Figures, corpus.Figure{Source: len(c.Sources), Label: f.Label, Taken: len(f.PNG) > 0})
		}
		c.Sources = append(c.Sources, draft.Source{File: file, Title: p.Title, Authors: p.Authors, Date: p.Date})
	}
	chunks, vectors, err := w.merge(ctx, pieces)
	if err != nil {
		return ChunkResult{}, err
	}
	known := len(c.Chunks)
	c.Add(chunks, vectors)
	var unsure []chunk.Chunk
	for i := known; i < len(c.Chunks); i++ {
		kinds := c.Chunks[i].Kinds()
		c.Chunks[i].Classify(kinds[0])
		if len(kinds) > 1 && w.Full {
			unsure = append(unsure, c.Chunks[i])
		}
	}
	var result ChunkResult
	for len(unsure) > 0 {
		group := corpus.Within(unsure, min(classifyTokens, w.Window()/2))
		result.Unsure, unsure = append(result.Unsure, corpus.IDs(group)), unsure[len(group):]
	}
	if err := w.shelf.Pictures().Put(ctx, pictures); err != nil {
		return ChunkResult{}, err
	}
	return result, w.shelf.Chunks().Put(ctx, c)
}

// merge joins pieces into chunks, and returns those with their vectors.
func (w *work) merge(ctx context.Context, pieces []chunk.Chunk) ([]chunk.Chunk, [][]float32, error) {
	settings := w.job.Settings
	if settings.Ablated(draft.NoChunking) {
		chunks := chunk.Fixed(pieces)
		vectors, err := w.Embed(ctx, texts(chunks))
		return chunks, vectors, err
	}
	if w.Full {
		pieces = chunk.Handover(pieces)
	}
	vectors, err := w.Embed(ctx, texts(pieces))
	if err != nil {
		return nil, nil, err
	}
	rule := chunk.Rule{Similarity: settings.Similarity, Scraps: w.Full, Apart: w.Full}
	switch {
	case rule.Similarity != 0:
	case w.Full:
		rule.Similarity = chunk.MedianSimilarity(pieces, vectors)
	default:
		rule.Similarity = chunk.PublishedSimilarity
	}
	chunks := chunk.Merge(pieces, vectors, rule)

	// A chunk of one piece has been embedded already.
	embedded := map[string][]float32{}
	for i, piece := range pieces {
		embedded[piece.Text] = vectors[i]
	}
	joined := slices.DeleteFunc(texts(chunks), func(text string) bool { return embedded[text] != nil })
	if vectors, err = w.Embed(ctx, joined); err != nil {
		return nil, nil, err
	}
	for i, text := range joined {
		embedded[text] = vectors[i]
	}
	vectors = make([][]float32, len(chunks))
	for i, c := range chunks {
		vectors[i] = embedded[c.Text]
	}
	return chunks, vectors, nil
}

func texts(chunks []chunk.Chunk) []string {
	found := make([]string, len(chunks))
	for i, c := range chunks {
		found[i] = c.Text
	}
	return found
}
