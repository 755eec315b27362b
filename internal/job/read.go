package job

import (
	"context"
	"errors"
	"slices"
	"strings"

	"logictree/internal/chunk"
	"logictree/internal/corpus"
	"logictree/internal/draft"
	"logictree/internal/paper"
	"logictree/internal/passage"
	"logictree/internal/prose"
	"logictree/internal/questionnaire"
	"logictree/internal/reading"
)

// Unreadable is a fault of a job's files, which no retry cures.
type Unreadable struct{ File, Reason string }

func (e *Unreadable) Error() string { return e.File + ": " + e.Reason }

// Read parses a job's documents and, if they are something to draft from, stores
// what it read.
func (s Shelf) Read(ctx context.Context, j Job, documents []reading.Document) error {
	known, err := s.earlier(ctx, j)
	if err != nil {
		return err
	}
	previous := &draft.Draft{}
	if j.Previous != "" {
		if previous, err = (Shelf{s.Store, j.Previous}).Draft().Get(ctx); err != nil {
			return err
		}
	}
	papers, err := j.parse(ctx, documents, previous, known)
	for i, p := range papers {
		if err := s.Paper(i).Put(ctx, p); err != nil {
			return err
		}
	}
	return err
}

func (j Job) parse(ctx context.Context, documents []reading.Document, previous *draft.Draft, known said) ([]paper.Paper, error) {
	papers := make([]paper.Paper, len(documents))
	var pieces []chunk.Chunk
	for i, doc := range documents {
		p, err := reading.Parse(ctx, doc)
		if fault, ok := errors.AsType[*reading.Error](err); ok {
			return nil, &Unreadable{j.Files[i], fault.Error()}
		}
		if err != nil {
			return nil, err
		}
		if i > 0 || j.Previous != "" {
			if p = answersOnly(p, doc, previous); len(chunk.Split(p, i)) == 0 {
				return nil, &Unreadable{j.Files[i], "it holds no new answer and no other text; write each answer under its question"}
			}
			known.strike(&p)
		}
		known.note(p)
		papers[i], pieces = p, append(pieces, chunk.Split(p, i)...)
	}
	if len(pieces) == 0 && j.Previous != "" {
		return nil, &Unreadable{j.Files[0], "it holds no new answer, and no text that the draft's sources lack"}
	}
	if err := corpus.Enough(pieces); err != nil && (j.Previous == "" || errors.Is(err, corpus.ErrTooMuch)) {
		return nil, &Unreadable{j.Files[0], err.Error()}
	}
	return papers, nil
}

// strayAnswer heads an answer whose question we no longer know.
const strayAnswer = "Answer"

// answersOnly keeps of a questionnaire only what the inventor wrote, so that our
// own questions never count as evidence. Any other document stays as it is.
func answersOnly(p paper.Paper, doc reading.Document, previous *draft.Draft) paper.Paper {
	text, ok := doc.Typed()
	if !ok {
		text = p.Markdown()
	}
	asked := previous.Questions
	if previous.Revision != nil {
		asked = slices.Concat(asked, previous.Revision.Closed)
	}
	answers, rest, ok := questionnaire.Parse(text, asked)
	if !ok {
		return p
	}
	p = paper.Paper{Title: "Answers to the questions"}
	add := func(title, text string) {
		var paragraphs []string
		for paragraph := range strings.SplitSeq(text, "\n\n") {
			paragraphs = append(paragraphs, prose.Line(paragraph))
		}
		p.Sections = append(p.Sections, paper.Section{Title: title, Paragraphs: paragraphs})
	}
	for _, answer := range answers {
		if i := slices.IndexFunc(asked, answer.Answers); i >= 0 {
			add(passage.AnswerSection(asked[i]), answer.Text)
		} else {
			add(strayAnswer, answer.Text)
		}
	}
	add("Further remarks", rest)
	return p
}
