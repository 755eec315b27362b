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
	previous := &draft.Draft{}
	if j.Previous != "" {
		var err error
		if previous, err = (Shelf{s.Store, j.Previous}).Draft().Get(ctx); err != nil {
			return err
		}
	}
	papers, err := j.parse(ctx, documents, previous)
	for i, p := range papers {
		if err := s.Paper(i).Put(ctx, p); err != nil {
			return err
		}
	}
	return err
}

func (j Job) parse(ctx context.Context, documents []reading.Document, previous *draft.Draft) ([]paper.Paper, error) {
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
			p = answersOnly(p, doc, previous)
		}
		own := chunk.Split(p, i)
		if len(own) == 0 && (i > 0 || j.Previous != "") {
			return nil, &Unreadable{j.Files[i], "it holds no new answer and no other text; write each answer under its question"}
		}
		papers[i], pieces = p, append(pieces, own...)
	}
	if err := corpus.Enough(pieces); err != nil && (j.Previous == "" || errors.Is(err, corpus.ErrTooMuch)) {
		return nil, &Unreadable{j.Files[0], err.Error()}
	}
	return papers, nil
}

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
			// A questionnaire that is filled in a second time still has its old answers.
			paragraph = prose.Line(paragraph)
			if !slices.ContainsFunc(previous.Chunks, func(c chunk.Chunk) bool { return c.Source > 0 && strings.Contains(c.Text, paragraph) }) {
				paragraphs = append(paragraphs, paragraph)
			}
		}
		p.Sections = append(p.Sections, paper.Section{Title: title, Paragraphs: paragraphs})
	}
	for _, answer := range answers {
		if i := slices.IndexFunc(asked, answer.Answers); i >= 0 {
			add(passage.AnswerSection(asked[i]), answer.Text)
		} else {
			add("Answer", answer.Text)
		}
	}
	add("Further remarks", rest)
	return p
}
