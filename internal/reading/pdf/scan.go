package pdf

import (
	"bytes"
	"fmt"
	"image"
	"os"
	"os/exec"
	"runtime"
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
		if !looksPrinted(picture) {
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

// looksPrinted tells a page of text from one that a figure fills: its ink lies
// in many thin bands, each of which crosses many strokes.
func looksPrinted(picture *image.RGBA) bool {
	const strips, minLines = 8, 3
	width, height := picture.Rect.Dx()/strips, picture.Rect.Dy()
	lines := 0
	for strip := range strips { // narrow strips keep the lines of a skewed scan apart
		band, strokes, found := 0, 0, 0
		for y := range height {
			row := picture.Pix[y*picture.Stride+4*strip*width:][:4*width]
			crossed := 0
			for x := 5; x < len(row); x += 4 {
				if row[x] < 150 && row[x-4] >= 150 {
					crossed++
				}
			}
			if crossed > 3 {
				band, strokes = band+1, max(strokes, crossed)
				continue
			}
			if band > height/400 && band < height/50 && strokes >= 14 {
				found++
			}
			band, strokes = 0, 0
		}
		if found >= minLines {
			lines += found
		}
	}
	return lines >= 4*minLines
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
