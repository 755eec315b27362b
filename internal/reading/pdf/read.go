package pdf

import (
	"bytes"
	"errors"
	"image/png"
	"time"

	"logictree/internal/paper"
	"logictree/internal/reading/fault"
	"logictree/internal/reading/layout"
	"logictree/internal/reading/mupdf"
	"logictree/internal/reading/page"
)

// MaxPages is the most pages that a PDF may have.
const MaxPages = 3000

// Figures are drawn at 150 dots an inch, or smaller to fit figurePixels a side.
const (
	figureScale  = 150.0 / 72
	figurePixels = 1600
)

// read does the child's work. Before each step it tells the watchdog how long to allow.
func read(req request, allow func(time.Duration)) (paper.Paper, error) {
	doc, err := open(req.Data)
	if err != nil {
		return paper.Paper{}, err
	}
	defer doc.Close()
	pages := make([]page.Page, doc.Pages())
	for i := range pages {
		allow(req.Patience)
		if pages[i], err = doc.Page(i); err != nil {
			return paper.Paper{}, fault.New("page %d of the PDF is damaged; download or export it again", i+1)
		}
	}
	if err := recognise(doc, pages, allow); err != nil {
		return paper.Paper{}, err
	}
	allow(req.Patience + time.Duration(len(pages))*req.Patience/100)
	return layout.Read(pages, func(index int, area page.Rect) []byte {
		if !req.Pictures {
			return []byte{} // not nil, so that the same figures are found
		}
		allow(req.Patience)
		return cut(doc, index, area)
	}), nil
}

func open(data []byte) (*mupdf.Document, error) {
	doc, err := mupdf.Open(data)
	if errors.Is(err, mupdf.ErrLocked) {
		return nil, fault.New("the PDF needs a password; save a copy without one and try that")
	}
	ended := bytes.Contains(data[max(0, len(data)-1024):], []byte("%%EOF"))
	switch {
	case !ended && (err != nil || doc.Repaired()):
		return nil, fault.New("the PDF is cut short, as by a download that did not finish; download it again")
	case err != nil || doc.Pages() == 0:
		return nil, fault.New("the PDF is damaged and has no readable pages; download or export it again")
	case doc.Pages() > MaxPages:
		return nil, fault.New("the PDF has %d pages and the limit is %d; give only the part that describes the invention", doc.Pages(), MaxPages)
	}
	return doc, nil
}

// cut returns part of a page as a PNG, or nil if it cannot be drawn.
func cut(doc *mupdf.Document, index int, area page.Rect) []byte {
	picture, err := doc.Draw(index, area, min(figureScale, figurePixels/max(area.Width(), area.Height())))
	var out bytes.Buffer
	if err != nil || (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, picture) != nil {
		return nil
	}
	return out.Bytes()
}
