package review_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"logictree/internal/chunk"
	"logictree/internal/draft"
	"logictree/internal/draft/drafttest"
	"logictree/internal/render/review"
	"logictree/internal/tree"
)

func render(t testing.TB, d *draft.Draft) []byte {
	t.Helper()
	_, pictures := drafttest.Sample()
	page, err := review.Render(d, pictures)
	if err != nil {
		t.Fatal(err)
	}
	return page
}

func sample() *draft.Draft {
	d, _ := drafttest.Sample()
	return d
}

// long returns a draft of 900 sentences, 100 chunks, 64 nodes and 20 claims,
// whose quotes overlap, cross paragraphs and hold astral characters.
func long() *draft.Draft {
	random := rand.New(rand.NewPCG(1, 2))
	vocabulary := strings.Fields("the a of probe needle heats soil 𝜃 𠮷 rise drift line pulse water é <5 & sensor measures before 🌱")
	words := func(n int) []string {
		picked := make([]string, n)
		for i := range picked {
			picked[i] = vocabulary[random.IntN(len(vocabulary))]
		}
		return picked
	}
	phrase := func(n int) string { return strings.Join(words(n), " ") }

	d := sample()
	d.Chunks, d.Sections, d.Claims, d.AbstractSentences, d.Revision = nil, nil, nil, nil, nil
	for i := range 100 {
		first := phrase(50) + "\n\n"
		d.Chunks = append(d.Chunks, chunk.Chunk{
			ID: fmt.Sprint("c", i), Kind: chunk.Own, Section: fmt.Sprint("Section ", i/10), Text: first + phrase(60),
			Page: i + 1, Turns: []chunk.Turn{{Offset: len(first), Page: i + 2}},
		})
	}
	d.Tree = d.Tree[:1]
	for i := range 63 {
		parent := d.Tree[i/4]
		d.Tree = append(d.Tree, tree.Node{
			ID: strings.TrimPrefix(fmt.Sprint(parent.ID, ".", i%4+1), "0."), Parent: parent.ID, Depth: parent.Depth + 1,
			Title: phrase(4), Text: phrase(40), Evidence: []string{d.Chunks[i].ID},
		})
	}
	sentence := func() draft.Sentence {
		c := d.Chunks[random.IntN(90)]
		quote := strings.Join(strings.Split(c.Text, " ")[random.IntN(90):][:15], " ")
		s := draft.Sentence{Text: phrase(22) + ".", Status: draft.Supported, Support: []draft.Support{{Chunk: c.ID, Quote: quote}}}
		if random.IntN(30) == 0 {
			s.Status = draft.Unverified
		}
		return s
	}
	for i := range 180 {
		if i%3 == 0 {
			d.Sections = append(d.Sections, draft.Section{Title: phrase(3), Level: 2})
		}
		d.Sections[i/3].Paragraphs = append(d.Sections[i/3].Paragraphs, draft.Paragraph{
			Number: i + 1, Nodes: []string{d.Tree[i/3+1].ID},
			Sentences: []draft.Sentence{sentence(), sentence(), sentence(), sentence(), sentence()},
		})
	}
	for i := range 20 {
		l := draft.Limitation{Sentence: sentence(), Paragraphs: []int{i + 1}}
		d.Claims = append(d.Claims, draft.Claim{Number: i + 1, Text: "A probe comprising " + l.Text, Limitations: []draft.Limitation{l}})
	}
	return d
}

// prefixStrings puts text before every string that v holds, however deep, so
// that a field added to a draft is covered too.
func prefixStrings(v reflect.Value, text string) {
	switch v.Kind() {
	case reflect.String:
		if v.Type() == reflect.TypeFor[string]() && v.String() != "" {
			v.SetString(text + v.String())
		}
	case reflect.Pointer:
		prefixStrings(v.Elem(), text)
	case reflect.Slice:
		for i := range v.Len() {
			prefixStrings(v.Index(i), text)
		}
	case reflect.Struct:
		for _, field := range v.Fields() {
			prefixStrings(field, text)
		}
	}
}
