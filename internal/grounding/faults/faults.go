// Package faults measures the sentence checker. It takes a paper's true
// sentences, rewords some and damages others, and counts what is rejected.
// It shares no pattern or word list with the checker.
package faults

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"

	"logictree/internal/chunk"
	"logictree/internal/paper"
	"logictree/internal/prose"
	"logictree/internal/voice"
)

// Case is one sentence to check.
type Case struct {
	Kind     string
	Faulty   bool
	Sentence string
	// Chunk is the id of the chunk that the sentence was made from.
	Chunk string
}

// Load returns the chunks of a paper in Pap2Pat's JSON, one a paragraph, each
// of the kind that its place and wording make likeliest.
func Load(path string) ([]chunk.Chunk, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var p paper.Paper
	if err := json.Unmarshal(data, &p); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	chunks := chunk.Split(p, 0)
	for i := range chunks {
		chunks[i].ID = fmt.Sprint("c", i+1)
		chunks[i].Classify(chunks[i].Kinds()[0])
	}
	return chunks, nil
}

// A seeder holds what a change to a sentence may draw on.
type seeder struct {
	*rand.Rand
	// text is the whole paper, and foreign another paper's sentences.
	text    string
	foreign []Case
	matches map[*regexp.Regexp][][]string
	// next is the sentence after the one being changed.
	next string
}

// A change makes a case of a sentence, or returns "" where it does not apply.
type change struct {
	kind   string
	faulty bool
	apply  func(s *seeder, sentence string) string
}

// Seed returns up to each cases of every kind from a paper's own work. Facts
// from another paper are taken from other. Half of the faulty sentences are
// reworded as well.
func Seed(chunks, other []chunk.Chunk, each int) []Case {
	var texts []string
	for _, c := range chunks {
		texts = append(texts, c.Text)
	}
	s := &seeder{Rand: rand.New(rand.NewPCG(1, uint64(len(chunks)))), text: strings.Join(texts, "\n"), foreign: trueSentences(other)}
	s.matches = map[*regexp.Regexp][][]string{}
	sentences := trueSentences(chunks)
	var cases []Case
	for _, change := range slices.Concat(rewordings, damages) {
		made := 0
		for _, i := range s.Perm(len(sentences)) {
			if s.next = ""; i+1 < len(sentences) && sentences[i+1].Chunk == sentences[i].Chunk {
				s.next = sentences[i+1].Sentence
			}
			text := change.apply(s, sentences[i].Sentence)
			if text == "" || change.faulty && slices.ContainsFunc(sentences, func(c Case) bool { return c.Sentence == text }) {
				continue
			}
			if change.faulty && made%2 == 1 {
				text = patentVoice(s, text)
			}
			cases = append(cases, Case{change.kind, change.faulty, text, sentences[i].Chunk})
			if made++; made == each {
				break
			}
		}
	}
	return cases
}

// trueSentences returns the whole sentences of the authors' own work, mended as
// a draft's are.
func trueSentences(chunks []chunk.Chunk) []Case {
	var found []Case
	for _, c := range chunks {
		for _, sentence := range prose.Sentences(c.Text) {
			words := len(strings.Fields(sentence))
			if c.Kind == chunk.Own && words >= 8 && words <= 60 && strings.HasSuffix(sentence, ".") && !voice.Attributed(sentence) {
				if mended := voice.Mend(sentence); mended != "" {
					found = append(found, Case{Sentence: mended, Chunk: c.ID})
				}
			}
		}
	}
	return found
}

func pick[T any](s *seeder, from []T) T { return from[s.IntN(len(from))] }
