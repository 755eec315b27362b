package pdf

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strconv"
	"time"
	"unicode"

	"golang.org/x/sync/errgroup"

	"logictree/internal/reading/fault"
	"logictree/internal/reading/mupdf"
	"logictree/internal/reading/page"
)

const (
	scanDPI    = 300
	scanPixels = 5000
	// languageVariable names Tesseract's languages, such as "deu" or "chi_sim+eng".
	languageVariable = "LOGICTREE_OCR_LANGUAGE"
)

// recognise replaces the pages whose text is only a picture with what Tesseract reads on them.
func recognise(doc *mupdf.Document, pages []page.Page, allow func(time.Duration)) error {
	var group errgroup.Group
	group.SetLimit(min(runtime.GOMAXPROCS(0), 4))
	layers := make([][]byte, len(pages))
	allScanned := !slices.ContainsFunc(pages, func(p page.Page) bool { return len(p.Runs) > 10 && !wordless(p) })
	for i, p := range pages {
		if !wordless(p) {
			continue
		}
		allow(5 * patience)
		dpi := min(scanDPI, 72*scanPixels/max(p.Box.Width(), p.Box.Height()))
		picture, err := doc.Draw(i, p.Box, dpi/72)
		if err != nil {
			return fault.New("page %d of the PDF is damaged; download or export it again", i+1)
		}
		if (!allScanned || len(p.Runs) > 0) && !looksPrinted(picture) {
			continue
		}
		if _, err := exec.LookPath("tesseract"); err != nil {
			return fault.New("page %d is scanned, and reading it needs Tesseract; install it (apt install tesseract-ocr, or brew install tesseract)", i+1)
		}
		group.Go(func() (err error) {
			layers[i], err = tesseract(picture, int(dpi))
			return err
		})
	}
	if group.Wait() != nil {
		return fault.New("Tesseract failed on a scanned page; check that `tesseract --list-langs` lists %s", language())
	}
	for i, layer := range layers {
		if layer != nil && adopt(&pages[i], layer) != nil {
			return fault.New("Tesseract gave no result for page %d; install it again", i+1)
		}
	}
	return nil
}

// wordless reports whether a page shows much but has next to no text of its
// own: a scan with a stamp, letters drawn as outlines, or a font with no Unicode.
func wordless(p page.Page) bool {
	letters, unknown := 0, 0
	for _, run := range p.Runs {
		for _, g := range run.Glyphs {
			if unicode.IsLetter(g.Rune) {
				letters++
			} else if g.Rune == unicode.ReplacementChar || unicode.Is(unicode.Co, g.Rune) {
				unknown++
			}
		}
	}
	covered := 0.0
	for _, picture := range p.Images {
		covered += picture.Area() / p.Box.Area()
	}
	return unknown > max(letters, 50) || !p.Scanned && (letters < 400 && covered > 0.8 || letters < 100 && (covered > 0.3 || len(p.Shapes) > 200))
}

// looksPrinted tells a page of text from one that a figure fills: it has lines
// of writing, which unlike a figure's labels run a long way across.
func looksPrinted(picture *image.RGBA) bool {
	const strips, lineStrips, minLines = 12, 4, 3 // narrow strips keep the lines of a skewed scan apart
	reach, lines := map[int]int{}, 0              // over how many strips the line at a height has run
	for strip := range strips {
		next := map[int]int{}
		for _, y := range writing(picture, strip*picture.Rect.Dx()/strips, picture.Rect.Dx()/strips) {
			for dy := -8; dy <= 8; dy++ {
				next[y] = max(next[y], reach[y+dy]+1)
			}
			if next[y] == lineStrips {
				lines++
			}
		}
		reach = next
	}
	return lines >= minLines
}

// writing returns the heights in a strip at which ink lies in a thin band of many strokes.
func writing(picture *image.RGBA, left, width int) []int {
	const dark = 160
	var found []int
	height, band, strokes := picture.Rect.Dy(), 0, 0
	for y := range height {
		row := picture.Pix[y*picture.Stride+4*left:][:4*width]
		crossed := 0
		for x := 5; x < len(row); x += 4 {
			if row[x] < dark && row[x-4] >= dark {
				crossed++
			}
		}
		if crossed > 4 {
			band, strokes = band+1, max(strokes, crossed)
			continue
		}
		if band > height/400 && band < height/50 && strokes >= 10 {
			found = append(found, y-band/2)
		}
		band, strokes = 0, 0
	}
	return found
}

// tesseract returns a PDF that holds only the recognised words, each in its place.
func tesseract(picture *image.RGBA, dpi int) ([]byte, error) {
	gray := fmt.Appendf(nil, "P5 %d %d 255\n", picture.Rect.Dx(), picture.Rect.Dy())
	for i := 1; i < len(picture.Pix); i += 4 {
		gray = append(gray, picture.Pix[i])
	}
	cmd := exec.Command("tesseract", "-", "-", "-l", language(), "--dpi", strconv.Itoa(dpi), "-c", "textonly_pdf=1", "-c", "tessedit_create_pdf=1")
	cmd.Env = append(os.Environ(), "OMP_THREAD_LIMIT=1")
	cmd.Stdin = bytes.NewReader(gray)
	return cmd.Output()
}

func language() string {
	if name := os.Getenv(languageVariable); name != "" {
		return name
	}
	return "eng"
}

func adopt(p *page.Page, layer []byte) error {
	doc, err := mupdf.Open(layer)
	if err != nil {
		return err
	}
	defer doc.Close()
	words, err := doc.Page(0)
	p.Runs, p.Shapes, p.Scanned = words.Runs, nil, true
	return err
}
