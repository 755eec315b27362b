package compose

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"logictree/internal/draft"
	"logictree/internal/form"
	"logictree/internal/grounding"
	"logictree/internal/passage"
	"logictree/internal/prose"
	"logictree/internal/tree"
	"logictree/internal/voice"
)

// describe lays the description out under the form's headings, and numbers it.
func (c *composer) describe() {
	parts := map[form.Content][]draft.Section{
		form.Field:       c.field(),
		form.Background:  c.sections(passage.Background),
		form.Summary:     c.sections(passage.Summary),
		form.Drawings:    {{Paragraphs: c.briefDescription()}},
		form.Description: c.sections(passage.Detail),
		form.Examples:    c.sections(passage.Example),
	}
	overview := &parts[form.Description][min(1, len(parts[form.Description])-1)]
	overview.Paragraphs = append(overview.Paragraphs, c.walkThrough()...)
	if !c.Form.Has(form.Examples) {
		parts[form.Description] = append(parts[form.Description], parts[form.Examples][1:]...)
		delete(parts, form.Examples)
	}
	home := form.Description
	if c.Form.Has(form.Summary) {
		home = form.Summary
	}
	last := &parts[home][len(parts[home])-1]
	last.Paragraphs = append(last.Paragraphs, c.mirror(slices.Concat(parts[form.Summary], parts[form.Description], parts[form.Examples]))...)

	for _, s := range c.Form.Sections {
		c.d.Sections = append(c.d.Sections, frame(s, parts[s.Content])...)
	}
	number := 0
	for _, section := range c.d.Sections {
		for i := range section.Paragraphs {
			number++
			section.Paragraphs[i].Number = number
		}
	}
	c.defineAbbreviations()
	c.cite()
}

// frame puts a form's heading and fixed text around content, whose first section
// has no heading. A heading whose content came out empty is left out.
func frame(s form.Section, content []draft.Section) []draft.Section {
	if s.Content != "" && !slices.ContainsFunc(content, func(s draft.Section) bool { return len(s.Paragraphs) > 0 }) {
		return nil
	}
	sections := []draft.Section{{Title: s.Heading, Level: 1, Paragraphs: fixed(s.Before)}}
	for i, section := range content {
		if i == 0 {
			sections[0].Paragraphs = append(sections[0].Paragraphs, section.Paragraphs...)
		} else if len(section.Paragraphs) > 0 {
			sections = append(sections, section)
		}
	}
	last := &sections[len(sections)-1]
	last.Paragraphs = append(last.Paragraphs, fixed(s.After)...)
	return sections
}

func fixed(texts []string) []draft.Paragraph {
	var paragraphs []draft.Paragraph
	for _, text := range texts {
		var p draft.Paragraph
		for _, sentence := range prose.Sentences(prose.Line(text)) {
			p.Sentences = append(p.Sentences, boilerplate(sentence))
		}
		if len(p.Sentences) > 0 {
			paragraphs = append(paragraphs, p)
		}
	}
	return paragraphs
}

// field returns the model's sentence or, where the source does not bear that out,
// one that only repeats the title.
func (c *composer) field() []draft.Section {
	front := c.only(passage.Abstract)
	if len(front.Paragraphs) == 0 {
		return nil
	}
	said := slices.DeleteFunc(sentences(front.Paragraphs[0]), func(s draft.Sentence) bool { return s.Status.Marked() })
	if len(said) == 0 {
		said = []draft.Sentence{boilerplate("This disclosure relates to the subject of its title, “" + c.d.Title + "”.")}
		if c.titleInDoubt {
			said[0].Status, said[0].Note = draft.Unverified, "the title is the model's, and the source's words do not bear it out"
		}
	}
	return []draft.Section{{Paragraphs: []draft.Paragraph{{Sentences: said}}}}
}

// sections returns the passages of a kind under their headings. The first
// section has none.
func (c *composer) sections(kind passage.Kind) []draft.Section {
	sections := []draft.Section{{}}
	for _, p := range c.of(kind) {
		if p.Heading != "" {
			if last := len(sections) - 1; last > 0 && len(sections[last].Paragraphs) == 0 {
				sections = sections[:last]
			}
			sections = append(sections, draft.Section{Title: c.heading(p, len(sections)), Level: 2})
		}
		last := &sections[len(sections)-1]
		last.Paragraphs = append(last.Paragraphs, c.paragraphs(p)...)
	}
	return sections
}

var (
	sectionNumber = regexp.MustCompile(`^(?:(?:[A-Z]?\d+(?:\.\d+)*\.?|[IVX]+\.|[A-Z][.)])\s+)+`)
	// paperHeading matches one that every paper has, and that says nothing.
	paperHeading = regexp.MustCompile(`(?i)^(?:(?:results?|discussions?|methods?|materials?|experiment(?:s|al)?|section|evaluation|detail(?:s|ed)|description|study|paper|of|the|and|&)\W*)*$`)
)

func (c *composer) heading(p passage.Passage, n int) string {
	title := prose.UpperFirst(c.soften(strings.TrimRight(sectionNumber.ReplaceAllString(p.Heading, ""), ".: ")))
	switch {
	case p.Kind == passage.Detail && p.Nodes[0] == tree.RootID:
		return title
	case p.Kind == passage.Detail:
		// A heading cannot carry a mark, so it keeps to what the source speaks of.
		for _, title := range []string{title, prose.UpperFirst(c.soften(c.Plan.NodesOf(p)[0].Title))} {
			if !paperHeading.MatchString(title) && c.Source.Check(title, grounding.Scope{Claim: true}).Outcome != grounding.Failed {
				return title
			}
		}
		return fmt.Sprintf("Further embodiments, part %d", n-1)
	case !c.Corpus.English || grounding.Orders(title) || paperHeading.MatchString(title):
		return fmt.Sprintf("Example %d", n)
	default:
		return fmt.Sprintf("Example %d: %s", n, title)
	}
}

// paragraphs returns what the model wrote in a passage, then the passage's
// tables and equations, then what the model knows of its nodes' open terms.
func (c *composer) paragraphs(p passage.Passage) []draft.Paragraph {
	var paragraphs []draft.Paragraph
	for _, written := range c.Texts[p.ID].Paragraphs {
		if len(written.Lines) == 0 {
			continue
		}
		paragraph := draft.Paragraph{Sentences: sentences(written)}
		// The overview comes before the figures are introduced.
		if p.Kind == passage.Detail && !slices.Contains(p.Nodes, tree.RootID) {
			c.numerals.insert(paragraph.Sentences)
		}
		paragraphs = append(paragraphs, paragraph)
	}
	for _, ch := range c.Corpus.Get(p.Chunks...) {
		paragraphs = c.exhibit(paragraphs, ch)
	}
	if known := c.knowledge(p); len(known) > 0 {
		paragraphs = append(paragraphs, draft.Paragraph{Sentences: known})
	}
	for i := range paragraphs {
		paragraphs[i].Nodes = p.Nodes
	}
	return paragraphs
}

// knowledge goes from the tree into the draft without passing a writer, so it
// cannot come out as anything else.
func (c *composer) knowledge(p passage.Passage) []draft.Sentence {
	if p.Kind != passage.Detail {
		return nil
	}
	var known []draft.Sentence
	for _, node := range c.Plan.NodesOf(p) {
		for _, e := range node.Knowledge {
			if c.explained[grounding.Key(e.Term)] {
				continue
			}
			c.explained[grounding.Key(e.Term)] = true
			for _, text := range prose.Sentences(e.Text) {
				if c.mends() {
					text = voice.Soften(voice.Mend(text), nil)
				}
				key := grounding.Key(text)
				if c.said[key] || c.mends() && len(voice.Faults(text, nil)) > 0 {
					continue
				}
				c.said[key] = true
				known = append(known, draft.Sentence{
					Text: text, Status: draft.Knowledge,
					Note: fmt.Sprintf("the source does not explain “%s”; this is the model's general knowledge", e.Term),
				})
			}
		}
	}
	return known
}
