package job

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"logictree/internal/chunk"
	"logictree/internal/paper"
)

// distinctWords is the length at which a paragraph means the same under any heading.
const distinctWords = 8

// said is what a draft's sources hold. A further source often repeats some of it,
// as do notes that have grown, a paper's next version, or a questionnaire that is
// filled in a second time. The draft would then say it twice.
type said map[saying]bool

// saying is a text under its heading or, with none, anywhere.
type saying struct{ heading, text string }

// earlier returns what the sources of a job's earlier versions hold.
func (s Shelf) earlier(ctx context.Context, j Job) (said, error) {
	known := said{}
	for _, id := range j.Earlier {
		shelf := Shelf{s.Store, id}
		version, err := shelf.Job().Get(ctx)
		if err != nil {
			return nil, err
		}
		for i := range version.Files {
			p, err := shelf.Paper(i).Get(ctx)
			if err != nil {
				return nil, err
			}
			known.note(p)
		}
	}
	return known, nil
}

func (k said) note(p paper.Paper) {
	sift(&p, func(heading, text string) bool {
		k[saying{heading, text}], k[saying{"", text}] = true, true
		return false
	})
}

// strike takes out of a paper what has been said.
func (k said) strike(p *paper.Paper) {
	sift(p, func(heading, text string) bool {
		// "No" to one question is not "No" to another.
		if heading == strayAnswer || !strings.HasPrefix(heading, chunk.AnswerSection) && len(strings.Fields(text)) >= distinctWords {
			heading = ""
		}
		return k[saying{heading, text}]
	})
}

// sift shows drop all of a paper's evidence, and takes out what it returns true for.
// A paragraph is left empty, since pages and exhibits go by paragraphs' places.
func sift(p *paper.Paper, drop func(heading, text string) bool) {
	if drop(chunk.AbstractSection, p.Abstract) {
		p.Abstract = ""
	}
	p.Figures = slices.DeleteFunc(p.Figures, func(f paper.Figure) bool { return drop(f.Label, f.Caption+string(f.PNG)) })
	var visit func(sections []paper.Section)
	visit = func(sections []paper.Section) {
		for i := range sections {
			s := &sections[i]
			for n, text := range s.Paragraphs {
				if drop(s.Title, text) {
					s.Paragraphs[n] = ""
				}
			}
			s.Exhibits = slices.DeleteFunc(s.Exhibits, func(e paper.Exhibit) bool { return drop(s.Title, fmt.Sprintf("%s %q", e.Text, e.Rows)) })
			visit(s.Subsections)
		}
	}
	visit(p.Sections)
	visit(p.Appendices)
}
