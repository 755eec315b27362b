package docx

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"logictree/internal/draft"
)

// reversed swaps insertions with deletions, so that accepting them rejects the originals.
func reversed(docx []byte) []byte {
	swap := strings.NewReplacer("w:ins ", "w:del ", "w:del ", "w:ins ", "w:ins>", "w:del>", "w:del>", "w:ins>", "w:delText", "w:t")
	return edited(docx, func(_, xml string) string { return swap.Replace(xml) })
}

// revised returns the sample after some random changes.
func revised(random *rand.Rand) *draft.Draft {
	d := sample()
	for range random.IntN(8) {
		section := &d.Sections[random.IntN(len(d.Sections))]
		at := random.IntN(len(section.Paragraphs) + 1)
		switch kind := random.IntN(6); {
		case kind == 0:
			section.Paragraphs = slices.Insert(section.Paragraphs, at, sample().Sections[5+random.IntN(3)].Paragraphs[0])
		case kind == 1 && at < len(section.Paragraphs):
			section.Paragraphs = slices.Delete(section.Paragraphs, at, at+1)
		case kind == 2 && at < len(section.Paragraphs):
			section.Paragraphs[at].Table = [][]string{{"a", "b"}, {"c"}}[:random.IntN(3)]
		case kind == 3:
			random.Shuffle(len(d.Claims), func(i, j int) { d.Claims[i], d.Claims[j] = d.Claims[j], d.Claims[i] })
			d.Claims = d.Claims[random.IntN(min(2, len(d.Claims))):]
			for i := range d.Claims {
				d.Claims[i].Number = i + 1
			}
		default:
			all := slices.Collect(d.Sentences())
			s := all[random.IntN(len(all))]
			words := strings.Fields(s.Text)
			words[random.IntN(len(words))] = "quite new"
			s.Text, s.Status = strings.Join(words, " "), []draft.Status{s.Status, draft.Unverified}[random.IntN(2)]
		}
	}
	return d
}

func TestRedlineHoldsBothVersions(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for n := range 80 {
		before, after := revised(random), revised(random)
		redline := must(Redline(before, after))
		checkSound(t, redline)
		if diff := cmp.Diff(lines(must(Render(after))), lines(redline)); diff != "" {
			t.Fatalf("pair %d, accepted: %s", n, diff)
		}
		if diff := cmp.Diff(lines(must(Render(before))), lines(reversed(redline))); diff != "" {
			t.Fatalf("pair %d, rejected: %s", n, diff)
		}
		clean, got := mustClean(redline)
		if _, want := mustClean(must(Render(after))); got != want || !slices.Equal(lines(clean), lines(redline)) {
			t.Fatalf("pair %d: the filing copy differs, or has %d marked sentences and not %d", n, got, want)
		}
	}
}

func TestRedlineTracksOnlyWhatChanged(t *testing.T) {
	after := sample()
	needle := &after.Sections[5]
	needle.Paragraphs[0].Sentences[1].Text = strings.Replace(needle.Paragraphs[0].Sentences[1].Text, "8 s", "8.5 s", 1)
	needle.Paragraphs = slices.Insert(needle.Paragraphs, 0, draft.Paragraph{Sentences: []draft.Sentence{{Text: "A new paragraph."}}})

	var got []string
	for _, run := range partOf(must(Redline(sample(), after)), "word/document.xml").FindElements("//p/*/r") {
		got = append(got, run.Parent().Tag+":"+run.ChildElements()[0].Text())
	}
	if diff := cmp.Diff([]string{"ins:A new paragraph.", "del: 8", "ins: 8.5"}, got); diff != "" {
		t.Error(diff)
	}
}
