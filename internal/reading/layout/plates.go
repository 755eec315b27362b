package layout

import (
	"strings"

	"logictree/internal/paper"
	"logictree/internal/prose"
	"logictree/internal/reading/page"
)

var figureName = prose.Pattern(`^(?i)fig\pL*\.? `)

// matchPictures makes one figure of a caption and a picture that stand apart,
// as in a manuscript with its plates at the end, or of a caption and its translation.
func (d *document) matchPictures(figures []paper.Figure) []paper.Figure {
	var merged []paper.Figure
	index := map[string]int{}
	for _, f := range figures {
		key := strings.ToLower(figureName().ReplaceAllString(f.Label, ""))
		i, seen := index[key]
		switch {
		case !seen || merged[i].PNG != nil && f.PNG != nil:
			index[key], merged = len(merged), append(merged, f)
		case merged[i].PNG == nil && f.PNG != nil:
			merged[i].PNG, merged[i].Page = f.PNG, f.Page
		}
	}
	var bare []*paper.Figure
	for i := range merged {
		if merged[i].PNG == nil {
			bare = append(bare, &merged[i])
		}
	}
	// Plates with no label can be told apart only by their order, and only if there is one for each.
	if len(bare) == len(d.plates) {
		for i, p := range d.plates {
			bare[i].PNG, bare[i].Page = d.cut(p.index, p.area), p.index+1
		}
	}
	return merged
}

// plate is a picture that has a page to itself, and no caption.
type plate struct {
	index int
	area  page.Rect
}

// takePlate reports whether a sheet holds only a picture and, at most, its label. The picture is then all that is on it.
func (d *document) takePlate(s *sheet, drawings []page.Rect) bool {
	var area page.Rect
	for _, r := range drawings {
		area = area.Union(r)
	}
	if s.index == 0 || area.Area() < 0.04*s.Area() {
		return false
	}
	var label *block
	for _, b := range s.blocks {
		switch {
		case b.exhibit != nil && label == nil && b.exhibit.Kind == paper.Caption && len(b.exhibit.Text) < 3:
			label = b
		case b.exhibit != nil || d.prose(b) || len(b.lines) > 2 && b.wordy(0.6*d.measure):
			return false
		default:
			area = area.Union(b.Rect)
		}
	}
	if label == nil {
		if s.turn == 0 {
			d.plates = append(d.plates, plate{s.index, area.Grow(2)})
		}
		return false // its words are kept, as it may be a table
	}
	for _, b := range s.blocks {
		if b != label {
			d.keepLabel(label, b)
		}
	}
	label.picture, s.blocks = area.Grow(2), []*block{label}
	return true
}
