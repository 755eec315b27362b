package compose

import (
	"slices"

	"logictree/internal/draft"
)

// Revise records in after what has changed since before.
func Revise(before, after *draft.Draft) {
	r := &draft.Revision{Version: 2, Previous: before.Run.ID}
	if before.Revision != nil {
		r.Version = before.Revision.Version + 1
	}
	had, has := texts(before), texts(after)
	for _, section := range after.Sections {
		for i, p := range section.Paragraphs {
			section.Paragraphs[i].Changed = !had[p.Text()]
		}
	}
	for _, section := range before.Sections {
		for _, p := range section.Paragraphs {
			if !has[p.Text()] {
				r.Removed = append(r.Removed, p)
			}
		}
	}
	for _, claim := range after.Claims {
		if !slices.ContainsFunc(before.Claims, func(old draft.Claim) bool { return old.Text == claim.Text }) {
			r.Claims = append(r.Claims, claim.Number)
		}
	}
	for _, q := range before.Questions {
		if !slices.ContainsFunc(after.Questions, func(open draft.Question) bool { return open.ID == q.ID }) {
			r.Closed = append(r.Closed, q)
		}
	}
	after.Revision = r
}

func texts(d *draft.Draft) map[string]bool {
	found := map[string]bool{}
	for _, section := range d.Sections {
		for _, p := range section.Paragraphs {
			found[p.Text()] = true
		}
	}
	return found
}
