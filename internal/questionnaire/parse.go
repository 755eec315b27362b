package questionnaire

import (
	"cmp"
	"slices"
	"strings"

	"logictree/internal/draft"
	"logictree/internal/prose"
)

// Answer is what the inventor wrote under one question.
type Answer struct {
	ID string
	// Question is as the file has it, and empty where the inventor deleted it.
	Question string
	Text     string
}

// Answers reports whether a is the answer to q. Every draft has a Q1, so the
// id alone would let another draft's questionnaire close a question.
func (a Answer) Answers(q draft.Question) bool {
	return a.ID == q.ID && (a.Question == "" || resembles(a.Question, q.Text))
}

// Parse returns the answers in a filled-in questionnaire, and in rest whatever
// else the inventor wrote. Neither holds our own words, blanks or non-answers.
// It reports false for text that is not one of our questionnaires.
func Parse(text string, asked []draft.Question) (answers []Answer, rest string, ok bool) {
	text = normalize(text)
	marks := findMarks(text, asked)
	if len(marks) == 0 {
		return nil, "", false
	}
	if slices.ContainsFunc(marks, func(m mark) bool { return quoted(text, m.start) }) {
		text = unquote(text)
		marks = findMarks(text, asked)
	}
	wording := map[string]string{}
	for _, q := range asked {
		wording[q.ID] = q.Text
	}

	blocks, outside := divide(text, marks, wording)
	foreign := slices.ContainsFunc(blocks, func(b *block) bool {
		return wording[b.id] != "" && !b.answer(wording[b.id]).Answers(draft.Question{ID: b.id, Text: wording[b.id]})
	})
	if foreign { // another draft's file: what we asked says nothing of its questions
		clear(wording)
	}
	for _, b := range blocks {
		a := b.answer(wording[b.id])
		if a.Text == "" {
			continue
		}
		i := slices.IndexFunc(answers, func(earlier Answer) bool { return earlier.ID == a.ID })
		if i < 0 {
			answers = append(answers, a)
			continue
		}
		answers[i].Question = cmp.Or(answers[i].Question, a.Question)
		if answers[i].Text != a.Text {
			answers[i].Text += "\n\n" + a.Text
		}
	}
	return answers, written(paragraphs(outside.String())), true
}

// block is the part of the file that belongs to one question.
type block struct {
	id, question string
	// headed is false for a line that only opens with the id.
	headed, labelled bool
	// above and below are the text on either side of the label.
	above, below strings.Builder
}

// divide gives the text between the marks to the question that it follows.
func divide(text string, marks []mark, wording map[string]string) (blocks []*block, outside *strings.Builder) {
	outside = new(strings.Builder)
	var b *block
	into := outside
	open := func(id string, headed bool) {
		b = &block{id: id, headed: headed}
		blocks, into = append(blocks, b), &b.above
	}
	at := 0
	for _, m := range marks {
		if m.role == reply && b != nil && b.headed {
			continue // within an answer, Q1 is more likely a transistor
		}
		into.WriteString(text[at:m.start] + "\n\n")
		at = m.end
		switch m.role {
		case instruction:
			b, into = nil, outside
		case number, reply:
			open(m.id, m.role == number)
		case question:
			// Two questions may have the same words. Then the heading decides.
			if b == nil || wording[b.id] != wording[m.id] {
				open(m.id, true)
			}
			b.question = prose.Line(wording[m.id])
		case label:
			if b != nil {
				b.labelled, into = true, &b.below
			}
		}
	}
	into.WriteString(text[at:])
	return blocks, outside
}

// answer returns the block's answer. Where the question was not found word for
// word, it was edited, deleted or asked of another version of the draft.
func (b *block) answer(wording string) Answer {
	a := Answer{ID: b.id, Question: b.question}
	above := paragraphs(b.above.String())
	if a.Question == "" && len(above) > 0 {
		first := above[0]
		if b.labelled || strings.HasSuffix(first, "?") || b.headed && (wording == "" || edited(first, wording)) {
			a.Question, above = escaped.ReplaceAllString(first, "$1"), above[1:]
		}
	}
	a.Text = written(append(above, paragraphs(b.below.String())...))
	return a
}

// edited reports whether text is the question with a few words changed, and not
// an answer that takes up its words.
func edited(text, wording string) bool {
	ours, theirs := prose.Words(wording), prose.Words(text)
	return len(ours) > 0 && len(theirs) > 0 && ours[0] == theirs[0] && resembles(text, wording)
}

// resembles reports whether two texts share two thirds of the longer one's words.
func resembles(a, b string) bool {
	left := map[string]int{}
	first, second := prose.Words(a), prose.Words(b)
	for _, w := range first {
		left[w]++
	}
	shared := 0
	for _, w := range second {
		if left[w]--; left[w] >= 0 {
			shared++
		}
	}
	return 3*shared >= 2*max(len(first), len(second))
}
