package compose

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"logictree/internal/draft"
	"logictree/internal/form"
	"logictree/internal/grounding"
	"logictree/internal/prose"
)

const (
	// A paragraph supports a limitation if it rests on the same chunk and has
	// this share of the limitation's terms.
	supportingShare = 0.7
	maxCited        = 3
)

// claimWords are the stems of a claim's form, which a description need not have.
var claimWords = []string{"wherein", "compris", "plural", "configur", "provid", "least", "said"}

// mirror returns a paragraph that states the limitations which the source
// supports and the description so far lacks.
func (c *composer) mirror(description []draft.Section) []draft.Paragraph {
	written := indexParagraphs(description)
	var p draft.Paragraph
	seen := map[string]bool{}
	for _, claim := range c.d.Claims {
		for _, l := range claim.Limitations {
			key := grounding.Key(l.Text)
			if l.Status != draft.Supported || seen[key] || len(written.supporting(l, 1)) > 0 {
				continue
			}
			seen[key] = true
			if clause, ok := strings.CutPrefix(l.Text, "wherein "); ok || strings.Contains(claim.Text, "wherein "+l.Text) {
				l.Text = "In some embodiments, " + clause + "."
			} else {
				l.Text = "Some embodiments include " + l.Text + "."
			}
			p.Sentences = append(p.Sentences, l.Sentence)
		}
	}
	if len(p.Sentences) == 0 {
		return nil
	}
	return []draft.Paragraph{p}
}

// cite points each limitation to the paragraphs that support it.
func (c *composer) cite() {
	written := indexParagraphs(slices.DeleteFunc(slices.Clone(c.d.Sections), func(s draft.Section) bool {
		return s.Level == 1 && slices.ContainsFunc(c.Form.Sections, func(f form.Section) bool {
			return f.Heading == s.Title && f.Content == form.Background
		})
	}))
	for i := range c.d.Claims {
		claim := &c.d.Claims[i]
		for j := range claim.Limitations {
			if l := &claim.Limitations[j]; l.Status == draft.Supported {
				l.Paragraphs = written.supporting(*l, supportingShare)
			}
		}
		if c.Form.Claims.ReferenceSigns {
			c.numerals.sign(claim)
		}
	}
}

// paragraphIndex holds, by chunk, the paragraphs whose supported sentences rest on it.
type paragraphIndex map[string][]*indexed

type indexed struct {
	number int
	terms  map[string]bool
}

func indexParagraphs(sections []draft.Section) paragraphIndex {
	index := paragraphIndex{}
	for _, section := range sections {
		for _, p := range section.Paragraphs {
			entry := &indexed{p.Number, map[string]bool{}}
			for _, s := range p.Sentences {
				if s.Status != draft.Supported {
					continue
				}
				for _, term := range prose.Terms(s.Text) {
					entry.terms[term] = true
				}
				for _, support := range s.Support {
					index[support.Chunk] = append(index[support.Chunk], entry)
				}
			}
		}
	}
	return index
}

// supporting returns the numbers of the best paragraphs that have at least a
// share of the limitation's terms.
func (index paragraphIndex) supporting(l draft.Limitation, least float64) []int {
	terms := slices.DeleteFunc(prose.Terms(l.Text), func(term string) bool { return slices.Contains(claimWords, term) })
	shares := map[int]float64{}
	for _, support := range l.Support {
		for _, p := range index[support.Chunk] {
			lacking := slices.DeleteFunc(slices.Clone(terms), func(term string) bool { return p.terms[term] })
			if share := 1 - float64(len(lacking))/float64(len(terms)); share >= least {
				shares[p.number] = share
			}
		}
	}
	best := slices.SortedFunc(maps.Keys(shares), func(a, b int) int { return cmp.Or(cmp.Compare(shares[b], shares[a]), a-b) })
	best = best[:min(len(best), maxCited)]
	slices.Sort(best)
	return best
}
