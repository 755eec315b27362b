package rival

import (
	"regexp"
	"slices"

	"logictree/internal/draft"
	"logictree/internal/grounding"
	"logictree/internal/passage"
)

var background = regexp.MustCompile(`(?i)background|(?:prior|related) (?:art|work)|introduction`)

// Check gives a part's sentences their status, as the published method's get
// theirs. Under a Background's heading, other people's work is support too.
func Check(source *grounding.Source, part Part, paragraphs []passage.Paragraph) passage.Text {
	var text passage.Text
	for _, p := range paragraphs {
		checker := passage.Checker{Source: source, Passage: passage.Passage{Kind: passage.Detail, Context: part.Evidence}}
		if background.MatchString(p.Subject) {
			checker.Passage.Kind = passage.Background
		}
		text.Paragraphs = append(text.Paragraphs, checker.Check(p))
	}
	return text
}

// Draft lays checked paragraphs out under their headings, as they were written.
// It has no claims, Abstract or tree.
func (w Writer) Draft(paragraphs []passage.Paragraph) *draft.Draft {
	d := &draft.Draft{
		Format: draft.Format, Title: w.Corpus.Sources[0].Title, Settings: w.Settings,
		Layout:  draft.Layout{Page: w.Form.Layout.Page, Numbered: w.Form.Layout.Numbered},
		Sources: slices.Clone(w.Corpus.Sources), Chunks: w.Corpus.Chunks,
	}
	for i, p := range slices.DeleteFunc(paragraphs, func(p passage.Paragraph) bool { return len(p.Lines) == 0 }) {
		if i == 0 || d.Sections[len(d.Sections)-1].Title != p.Subject {
			d.Sections = append(d.Sections, draft.Section{Title: p.Subject, Level: 1})
		}
		paragraph := draft.Paragraph{Number: i + 1}
		for _, l := range p.Lines {
			paragraph.Sentences = append(paragraph.Sentences, l.Sentence)
		}
		last := &d.Sections[len(d.Sections)-1]
		last.Paragraphs = append(last.Paragraphs, paragraph)
	}
	return d
}
