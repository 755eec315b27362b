package modelsim

import (
	"strings"

	"logictree/internal/rival"
)

// headings returns those that a rival's prompt offers.
func (q question) headings() []string {
	_, list, _ := strings.Cut(q.prompt[max(0, strings.LastIndex(q.prompt, "\nHeadings: ")):], "Headings: ")
	list, _, _ = strings.Cut(list, "\n")
	return strings.Split(list, "; ")
}

func (q question) steps() (a rival.Steps) {
	headings := q.headings()
	for i, point := range q.say(q.count) {
		a.Steps = append(a.Steps, rival.Step{Heading: headings[i*len(headings)/q.count], Point: point, Words: q.words / q.count})
	}
	return a
}

func (q question) part() (a rival.Paragraphs) {
	headings, paragraphs := q.headings(), q.paragraphs().Paragraphs
	for i, p := range paragraphs {
		a.Paragraphs = append(a.Paragraphs, rival.Paragraph{Heading: headings[i*len(headings)/len(paragraphs)], Sentences: p.Sentences})
	}
	return a
}
