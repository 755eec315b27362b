package draft

// Complete makes the draft ready to be written: each quote names its file, and
// no list of draft.json is null.
func (d *Draft) Complete() {
	files := map[string]string{}
	for _, c := range d.Chunks {
		files[c.ID] = d.Sources[c.Source].File
	}
	for s := range d.Sentences() {
		fill(&s.Support)
		for i := range s.Support {
			s.Support[i].File = files[s.Support[i].Chunk]
		}
	}
	for _, claim := range d.Claims {
		for i := range claim.Limitations {
			fill(&claim.Limitations[i].Paragraphs)
		}
	}
	for i := range d.Sections {
		fill(&d.Sections[i].Paragraphs)
	}
	fill(&d.AbstractSentences)
	fill(&d.Tree)
	fill(&d.Glossary)
	fill(&d.Claims)
	fill(&d.Drawings)
	fill(&d.Questions)
	fill(&d.Findings)
	if d.Revision != nil {
		fill(&d.Revision.Removed)
		fill(&d.Revision.Claims)
		fill(&d.Revision.Closed)
	}
}

func fill[T any](list *[]T) {
	if *list == nil {
		*list = []T{}
	}
}
