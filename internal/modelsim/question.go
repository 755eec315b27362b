package modelsim

import (
	"regexp"
	"strconv"
	"strings"

	"logictree/internal/prose"
)

// question is what the simulation understands of a prompt.
type question struct {
	task    string
	sources []source
	// elements are the ids of the tree's nodes that the prompt lists.
	elements []string
	terms    []string
	// statements are those to judge or to rewrite.
	statements []string
	// words and count are the length and the number of items asked for.
	words, count int
	// turn varies the answers, by the prompt and the seed.
	turn   int
	prompt string
}

type source struct {
	id, note  string
	sentences []string
}

var (
	taskLine      = regexp.MustCompile(`(?m)^Task: (\S+)`)
	sourceTag     = regexp.MustCompile(`^ id="([^"]*)"(?: note="([^"]*)")?>`)
	elementLine   = regexp.MustCompile(`^- \(([\d.]+)\) `)
	statementLine = regexp.MustCompile(`^Statement \d+[^:]*: (.*)`)
	wordsAsked    = regexp.MustCompile(`about (\d+) words`)
	countAsked    = regexp.MustCompile(`up to (\d+)`)
)

func read(prompt string, seed int64) question {
	q := question{prompt: prompt, turn: hash(strconv.FormatInt(seed, 10) + prompt), words: 60, count: 3}
	pieces := strings.Split(prompt, "<source")
	for i, piece := range pieces[1:] {
		inside, after, _ := strings.Cut(piece, "</source>")
		if tag := sourceTag.FindStringSubmatch(inside); tag != nil {
			if sentences := prose.Sentences(inside[len(tag[0]):]); len(sentences) > 0 {
				q.sources = append(q.sources, source{tag[1], tag[2], sentences})
			}
		}
		pieces[i+1] = after
	}
	outside := strings.Join(pieces, "")
	if len(q.sources) == 0 {
		q.sources = []source{{sentences: append(prose.Sentences(prompt), "Nothing was asked.")}}
	}
	if m := taskLine.FindStringSubmatch(outside); m != nil {
		q.task = m[1]
	}
	for line := range strings.Lines(outside) {
		if m := elementLine.FindStringSubmatch(line); m != nil {
			q.elements = append(q.elements, m[1])
		} else if m := statementLine.FindStringSubmatch(line); m != nil {
			q.statements = append(q.statements, m[1])
		} else if terms, ok := strings.CutPrefix(line, "Terms: "); ok {
			q.terms = strings.Split(strings.TrimSpace(terms), "; ")
		} else {
			number(line, wordsAsked, &q.words)
			number(line, countAsked, &q.count)
		}
	}
	return q
}

func number(line string, pattern *regexp.Regexp, to *int) {
	if m := pattern.FindStringSubmatch(line); m != nil {
		n, _ := strconv.Atoi(m[1])
		*to = min(max(n, 1), 50_000)
	}
}
