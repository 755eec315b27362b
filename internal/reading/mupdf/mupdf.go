// Package mupdf takes the glyphs, shapes and pictures of a PDF's pages from
// MuPDF. MuPDF can crash or hang on a bad file, so use it in a child process,
// and from one goroutine.
package mupdf

// #include <stdlib.h>
// #include "shim.h"
import "C"

import (
	"errors"
	"image"
	"math"
	"unsafe"

	_ "github.com/gen2brain/go-fitz" // links MuPDF

	"logictree/internal/reading/page"
)

// The reasons for which a document or a page cannot be read.
var (
	ErrDamaged = errors.New("damaged")
	ErrLocked  = errors.New("locked")
)

// recognisedFont is the font of the text that Tesseract lays over a scan.
const recognisedFont = "GlyphLessFont"

// Document is an open PDF.
type Document struct {
	c     *C.lt_document
	data  unsafe.Pointer
	fonts map[page.Font]*page.Font
}

// Open opens a PDF.
func Open(data []byte) (*Document, error) {
	d := &Document{data: C.CBytes(data), fonts: map[page.Font]*page.Font{}}
	if d.c = C.lt_open((*C.uchar)(d.data), C.size_t(len(data))); d.c == nil {
		C.free(d.data)
		return nil, ErrDamaged
	}
	if d.c.locked != 0 {
		d.Close()
		return nil, ErrLocked
	}
	return d, nil
}

// Close frees the document.
func (d *Document) Close() {
	C.lt_close(d.c)
	C.free(d.data)
}

// Pages returns the number of pages.
func (d *Document) Pages() int { return int(d.c.pages) }

// Repaired reports whether the file's index was broken and had to be rebuilt.
func (d *Document) Repaired() bool { return d.c.repaired != 0 }

// Page reads a page, counted from 0.
func (d *Document) Page(index int) (page.Page, error) {
	text := C.lt_read(d.c, C.int(index))
	if text == nil {
		return page.Page{}, ErrDamaged
	}
	defer C.fz_drop_stext_page(d.c.ctx, text)
	if d.c.damaged != 0 {
		return page.Page{}, ErrDamaged
	}
	p := page.Page{Box: rect(text.box)}
	for _, mark := range d.c.marks[:d.c.mark_count] {
		if mark.image != 0 {
			p.Images = append(p.Images, rect(mark.box))
		} else {
			p.Shapes = append(p.Shapes, rect(mark.box))
		}
	}
	// A scanner lays the text that it recognised, unseen, over its picture of the page.
	for _, picture := range p.Images {
		p.Scanned = p.Scanned || d.c.hidden_text != 0 && picture.Area() > 0.7*p.Box.Area()
	}
	fonts := map[unsafe.Pointer]*page.Font{}
	for block := text.first; block != nil; block = block.next {
		for line := block.first; block.kind == 0 && line != nil; line = line.next {
			p.Runs = append(p.Runs, d.run(line, fonts))
		}
	}
	return p, nil
}

func (d *Document) run(line *C.lt_line, fonts map[unsafe.Pointer]*page.Font) page.Run {
	degrees := math.Atan2(float64(line.dir.y), float64(line.dir.x)) * 180 / math.Pi
	run := page.Run{Turn: (int(math.Round(degrees/10))*10 + 360) % 360} // a scan is never quite straight
	sin, cos := math.Sincos(float64(run.Turn) * math.Pi / 180)
	along := func(p C.lt_point) float32 { return float32(float64(p.x)*cos + float64(p.y)*sin) }
	count := 0
	for c := line.first; c != nil; c = c.next {
		count++
	}
	run.Glyphs = make([]page.Glyph, 0, count)
	for c := line.first; c != nil; c = c.next {
		if fonts[c.font] == nil {
			fonts[c.font] = d.font(c.font)
		}
		size := float32(c.size)
		if d.c.hidden_text != 0 && fonts[c.font].Name == recognisedFont {
			size = float32(math.Hypot(float64(c.ul.x-c.ll.x), float64(c.ul.y-c.ll.y))) // each word is stretched to fit, which skews its size
		}
		run.Glyphs = append(run.Glyphs, page.Glyph{
			Font: fonts[c.font], Rune: rune(c.c), Color: int32(c.color), Size: size,
			X0: min(along(c.ll), along(c.lr)), X1: max(along(c.ll), along(c.lr)),
			Y: float32(float64(c.origin.y)*cos - float64(c.origin.x)*sin),
		})
	}
	return run
}

// font returns one pointer for all copies of a font in the document.
func (d *Document) font(c unsafe.Pointer) *page.Font {
	f := page.NamedFont(C.GoString(C.fz_font_name(d.c.ctx, c)))
	f.Bold = f.Bold || C.fz_font_is_bold(d.c.ctx, c) != 0
	f.Italic = f.Italic || C.fz_font_is_italic(d.c.ctx, c) != 0
	f.Mono = f.Mono || C.fz_font_is_monospaced(d.c.ctx, c) != 0 && f.Name != recognisedFont
	if d.fonts[f] == nil {
		d.fonts[f] = &f
	}
	return d.fonts[f]
}

// Draw paints part of a page, at scale pixels to a point.
func (d *Document) Draw(index int, area page.Rect, scale float64) (*image.RGBA, error) {
	box := C.lt_rect{C.float(area.X0), C.float(area.Y0), C.float(area.X1), C.float(area.Y1)}
	pixmap := C.lt_draw(d.c, C.int(index), box, C.float(scale))
	if pixmap == nil {
		return nil, ErrDamaged
	}
	defer C.fz_drop_pixmap(d.c.ctx, pixmap)
	picture := image.NewRGBA(image.Rect(0, 0, int(C.fz_pixmap_width(d.c.ctx, pixmap)), int(C.fz_pixmap_height(d.c.ctx, pixmap))))
	copy(picture.Pix, unsafe.Slice((*byte)(C.fz_pixmap_samples(d.c.ctx, pixmap)), len(picture.Pix)))
	return picture, nil
}

func rect(r C.lt_rect) page.Rect {
	return page.Rect{X0: float64(r.x0), Y0: float64(r.y0), X1: float64(r.x1), Y1: float64(r.y1)}
}
