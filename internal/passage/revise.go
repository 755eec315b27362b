package passage

import (
	"fmt"
	"slices"
	"strings"

	"logictree/internal/chunk"
	"logictree/internal/corpus"
	"logictree/internal/draft"
	"logictree/internal/grounding"
	"logictree/internal/prose"
	"logictree/internal/tree"
)

// Addition is a chunk that a revision adds.
type Addition struct {
	Chunk chunk.Chunk
	// Node is the element that it bears on.
	Node string
	// Question is what it answers, if anything.
	Question draft.Question
}

// AnswerSection returns the Section of the chunks that answer a question.
func AnswerSection(q draft.Question) string { return chunk.AnswerSection + q.ID }

// Answered returns the open question that a chunk answers: the one that it was
// written under or, for any other document, one whose whole subject it takes up.
func (p *Plan) Answered(ch chunk.Chunk) draft.Question {
	for _, answers := range []func(draft.Question) bool{
		func(q draft.Question) bool { return ch.Section == AnswerSection(q) },
		func(q draft.Question) bool { return prose.Overlap(q.Subject, ch.Text) == 1 },
	} {
		if i := slices.IndexFunc(p.Questions, answers); i >= 0 {
			return p.Questions[i]
		}
	}
	return draft.Question{}
}

// Touch works additions into the plan, and returns the ids of the passages that
// have to be written again or for the first time. texts are the passages as
// they were written, by id.
func (p *Plan) Touch(c *corpus.Corpus, texts map[string]Text, additions []Addition, limits Limits) []string {
	var touched []string
	give := func(i int, id string) {
		q := &p.Passages[i]
		q.Later = append(q.Later, id)
		if !slices.Contains(touched, q.ID) {
			touched = append(touched, q.ID)
		}
	}
	for i := range p.Passages {
		p.Passages[i].Later = nil
	}
	for _, add := range additions {
		p.close(add.Question)
		if add.Question.Claim > 0 && chunk.Denial(add.Chunk.Text) {
			p.withdraw(texts, add.Question.Subject)
		}
		if !add.Chunk.Technical() {
			continue
		}
		node := (&tree.Tree{Nodes: p.Nodes}).Node(add.Node)
		node.Evidence = slices.Concat([]string{add.Chunk.ID}, node.Evidence)

		i := p.home(c, add, limits)
		p.Passages[i].Chunks = append(p.Passages[i].Chunks, add.Chunk.ID)
		p.Passages[i].Tokens = min(limits.Write, p.Passages[i].Tokens+max(leastTokens, add.Chunk.Tokens*3/2))
		give(i, add.Chunk.ID)

		for i, q := range p.Passages {
			asked := func(l *Line) bool { return recites(add.Question.Subject)(l) || l.Withdrawn == add.Question.Subject }
			if add.Question.Claim > 0 && q.Kind.Fragments() && len(texts[q.ID].lines(asked)) > 0 {
				p.Passages[i].Context = slices.Concat([]string{add.Chunk.ID}, q.Context)
				give(i, add.Chunk.ID)
			}
		}
	}
	return touched
}

// close takes an answered question off the list, and with it what the model had
// said of its subject.
func (p *Plan) close(q draft.Question) {
	if !slices.Contains(p.Questions, q) {
		return
	}
	p.Questions = slices.DeleteFunc(p.Questions, func(open draft.Question) bool { return open == q })
	p.Closed = append(p.Closed, q)
	for i := range p.Nodes {
		p.Nodes[i].Knowledge = slices.DeleteFunc(p.Nodes[i].Knowledge, func(e tree.Explanation) bool {
			return grounding.Key(e.Term) == grounding.Key(q.Subject)
		})
	}
}

// home returns the index of the passage that is to set out an addition: its
// node's last one or, if that is full, a new one after it.
func (p *Plan) home(c *corpus.Corpus, add Addition, limits Limits) int {
	var at int
	for i, q := range p.Passages {
		if q.Kind == Detail && slices.Contains(q.Nodes, add.Node) {
			at = i
		}
	}
	q := p.Passages[at]
	if corpus.Tokens(c.Get(q.Chunks...))+add.Chunk.Tokens <= limits.Read && q.Tokens+add.Chunk.Tokens <= limits.Write {
		return at
	}
	p.Passages = slices.Insert(p.Passages, at+1, Passage{ID: fmt.Sprintf("p%d", len(p.Passages)+1), Kind: Detail, Nodes: []string{add.Node}})
	return at + 1
}

// withdraw takes a limitation out of the claims.
func (p *Plan) withdraw(texts map[string]Text, limitation string) {
	for _, q := range p.Passages {
		for i, paragraph := range texts[q.ID].Paragraphs {
			if q.Kind.Fragments() {
				texts[q.ID].Paragraphs[i].Lines = slices.DeleteFunc(paragraph.Lines, func(l Line) bool { return recites(limitation)(&l) })
			}
		}
	}
}

// recites matches an unverified line with a limitation's terms. The claim's own
// wording may differ in its articles.
func recites(limitation string) func(*Line) bool {
	return func(l *Line) bool {
		return l.Status == draft.Unverified && prose.Overlap(strings.TrimPrefix(l.Text, "wherein "), limitation) > 0.8
	}
}
