package drawings

import (
	"bytes"
	"fmt"
	"time"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"codeberg.org/go-pdf/fpdf"

	"logictree/internal/draft"
)

// The margins of 37 CFR 1.84(g). Nothing is drawn in them, not even the sheet's number.
const (
	cm          = 72 / 2.54
	topMargin   = 2.5 * cm
	leftMargin  = 2.5 * cm
	rightMargin = 1.5 * cm
)

const (
	// The numbers of sheets and figures must be larger than the numerals.
	sheetNumberSize = 15.0
	captionSize     = 20.0
	captionRoom     = 44.0
	figureTop       = topMargin + 30
)

// sheets paints figures on the pages of a PDF.
type sheets struct {
	pdf *fpdf.Fpdf
	// centre is halfway between the side margins.
	centre float64
	// pictureWidths holds the width in pixels of each picture so far.
	pictureWidths map[int]bool
}

// PDF returns drawings.pdf, with one figure on each sheet.
func PDF(d *draft.Draft, pictures draft.Pictures) ([]byte, error) {
	s := newSheets(d.Layout.Page)
	if len(d.Drawings) == 0 {
		s.pdf.AddPage()
		s.write(text{point{s.centre, figureTop}, typeSize, "This application has no drawings."})
	}
	for i, drawing := range d.Drawings {
		s.pdf.AddPage()
		s.write(text{point{s.centre, topMargin + sheetNumberSize}, sheetNumberSize, fmt.Sprintf("%d/%d", i+1, len(d.Drawings))})
		var bottom float64
		if drawing.Kind == draft.Informal {
			picture, err := decode(pictures[drawing.Picture])
			if err != nil {
				return nil, fmt.Errorf("cannot draw FIG. %d: %w", drawing.Number, err)
			}
			bottom = s.paste(picture)
		} else {
			bottom = s.paint(layOut(drawing))
		}
		s.write(text{point{s.centre, bottom + captionRoom}, captionSize, fmt.Sprintf("FIG. %d", drawing.Number)})
	}
	var file bytes.Buffer
	if err := s.pdf.Output(&file); err != nil {
		return nil, fmt.Errorf("cannot write the drawings: %w", err)
	}
	return file.Bytes(), nil
}

func newSheets(page string) *sheets {
	size := "Letter"
	if page == "a4" {
		size = "A4"
	}
	pdf := fpdf.New("P", "pt", size, "")
	// The same drawings give the same bytes.
	pdf.SetCatalogSort(true)
	pdf.SetCreationDate(time.Unix(0, 0).UTC())
	pdf.SetModificationDate(time.Unix(0, 0).UTC())
	// The font is copied because fpdf writes into it while making a subset.
	pdf.AddUTF8FontFromBytes("sans", "", bytes.Clone(dejavusans.TTF))
	pdf.SetFont("sans", "", typeSize)
	pdf.SetLineWidth(strokeWidth)
	pageWidth, _ := pdf.GetPageSize()
	return &sheets{pdf, (leftMargin + pageWidth - rightMargin) / 2, map[int]bool{}}
}

// frame returns where a figure of some size stands: centred, and a little
// above the middle of the sheet.
func (s *sheets) frame(w, h float64) rect {
	return rect{s.centre - w/2, figureTop + (figureHeight-h)*0.4, w, h}
}

// paint draws f and returns where it ends.
func (s *sheets) paint(f figure) (bottom float64) {
	scale := min(1, figureHeight/f.height)
	frame := s.frame(figureWidth*scale, f.height*scale)
	s.pdf.TransformBegin()
	defer s.pdf.TransformEnd()
	s.pdf.TransformTranslate(frame.x, frame.y)
	s.pdf.TransformScale(100*scale, 100*scale, 0, 0)

	for _, r := range f.boxes {
		s.pdf.Rect(r.x, r.y, r.w, r.h, "D")
	}
	for _, link := range f.links {
		s.trace(link, "D")
	}
	for _, c := range f.leads {
		s.pdf.CurveBezierCubic(c[0].x, c[0].y, c[1].x, c[1].y, c[2].x, c[2].y, c[3].x, c[3].y, "D")
	}
	for _, arrow := range f.arrows {
		s.trace(arrow[:], "F")
	}
	for _, t := range f.texts {
		s.write(t)
	}
	return frame.bottom()
}

// trace draws ("D") or fills ("F") the path through points.
func (s *sheets) trace(points []point, style string) {
	s.pdf.MoveTo(points[0].x, points[0].y)
	for _, p := range points[1:] {
		s.pdf.LineTo(p.x, p.y)
	}
	s.pdf.DrawPath(style)
}

func (s *sheets) write(t text) {
	s.pdf.SetFontSize(t.size)
	s.pdf.Text(t.at.x-width(t.words, t.size)/2, t.at.y, t.words)
}
