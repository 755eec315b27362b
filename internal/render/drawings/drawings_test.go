package drawings

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image"
	"image/png"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"logictree/internal/draft"
	"logictree/internal/draft/drafttest"
	"logictree/internal/testenv"
)

func randomDrawing(random *rand.Rand) draft.Drawing {
	words := strings.Fields("a of the α-helix CO₂ 10⁻³ WWWW spectrophotometer N-(2-hydroxyethyl)piperazine-N′-ethanesulfonic 水")
	d := draft.Drawing{Kind: []draft.DrawingKind{draft.BlockDiagram, draft.Flowchart}[random.IntN(2)], Numeral: 1000}
	for i := range 1 + random.IntN(12) {
		box := draft.Box{Numeral: 1001 + i}
		for range 1 + random.IntN(14) {
			box.Label += words[random.IntN(len(words))] + " "
		}
		d.Boxes = append(d.Boxes, box)
	}
	for range random.IntN(30) { // some are loops, repeats or lead nowhere
		d.Links = append(d.Links, draft.Link{From: 1001 + random.IntN(13), To: 1001 + random.IntN(13)})
	}
	return d
}

const slack = 0.01

func (t text) bounds() rect {
	w := width(t.words, t.size)
	return rect{t.at.x - w/2, t.at.y - 0.8*t.size, w, t.size}
}

func (r rect) overlaps(o rect) bool {
	return r.x+slack < o.right() && o.x+slack < r.right() && r.y+slack < o.bottom() && o.y+slack < r.bottom()
}

func (r rect) holds(o rect) bool {
	return r.x-slack <= o.x && o.right() <= r.right()+slack && r.y-slack <= o.y && o.bottom() <= r.bottom()+slack
}

func TestLayoutIsLegible(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for n := range 200 {
		d := randomDrawing(random)
		f := layOut(d)
		var solids []rect
		shown := make([]string, len(d.Boxes))
		for _, line := range f.texts {
			b := line.bounds()
			if !(rect{0, 0, figureWidth, f.height}).holds(b) || slices.ContainsFunc(solids, b.overlaps) {
				t.Fatalf("drawing %d: %q is clipped or overprinted", n, line.words)
			}
			solids = append(solids, b)
			if i := slices.IndexFunc(f.boxes, b.overlaps); i >= 0 && f.boxes[i].holds(b) {
				shown[i] += line.words
			} else if _, err := strconv.Atoi(line.words); i >= 0 || err != nil {
				t.Fatalf("drawing %d: %q is out of its box", n, line.words)
			}
		}
		for i, box := range d.Boxes {
			if want := strings.ReplaceAll(drawable(box.Label), " ", ""); strings.ReplaceAll(shown[i], " ", "") != want {
				t.Fatalf("drawing %d: %q is shown as %q", n, want, shown[i])
			}
			if slices.ContainsFunc(f.boxes[:i], f.boxes[i].overlaps) {
				t.Fatalf("drawing %d: box %d overlaps another", n, i)
			}
		}
		for _, link := range f.links {
			for i, to := range link[1:] {
				from := link[i]
				stretch := rect{min(from.x, to.x), min(from.y, to.y), max(from.x-to.x, to.x-from.x), max(from.y-to.y, to.y-from.y)}
				if slices.ContainsFunc(f.boxes, stretch.overlaps) || slices.ContainsFunc(solids, stretch.overlaps) {
					t.Fatalf("drawing %d: a link crosses a box or a label", n)
				}
			}
		}
		if d.Kind == draft.BlockDiagram {
			checkLinks(t, d, f)
		}
	}
}

// checkLinks reads the links back from where the lines end.
func checkLinks(t *testing.T, d draft.Drawing, f figure) {
	t.Helper()
	numeralAt := func(p point) int {
		return 1001 + slices.IndexFunc(f.boxes, func(r rect) bool { return r.holds(rect{p.x, p.y, 0, 0}) })
	}
	unordered := func(a, b int) draft.Link { return draft.Link{From: min(a, b), To: max(a, b)} }
	want := map[draft.Link]bool{}
	for _, link := range d.Links {
		if link.From != link.To && max(link.From, link.To) <= 1000+len(d.Boxes) {
			want[unordered(link.From, link.To)] = true
		}
	}
	for _, line := range f.links {
		link := unordered(numeralAt(line[0]), numeralAt(line[len(line)-1]))
		if !want[link] {
			t.Fatalf("%v is drawn twice, or was not asked for", link)
		}
		delete(want, link)
	}
	if len(want) > 0 {
		t.Fatalf("%v are not drawn", want)
	}
}

func TestNoCharacterVanishes(t *testing.T) {
	if got, want := drawable("ΔTₘ² 𝑥\tco\u00adil 水😀"), "ΔTₘ² x coil [U+6C34][U+1F600]"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSVGKeepsLabelsAsText(t *testing.T) {
	const label = `</text><script>&"`
	var svg struct {
		Texts []string `xml:"g>text"`
	}
	err := xml.Unmarshal([]byte(SVG(draft.Drawing{Kind: draft.Flowchart, Numeral: 200, Boxes: []draft.Box{{Numeral: 202, Label: label}}})), &svg)
	if err != nil || !slices.Equal(svg.Texts, []string{label, "202", "200"}) {
		t.Errorf("got %q, %v", svg.Texts, err)
	}
}

func mustPDF(t *testing.T, d *draft.Draft, pictures draft.Pictures) []byte {
	t.Helper()
	file, err := PDF(d, pictures)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestPDFIsDeterministic(t *testing.T) {
	d, pictures := drafttest.Sample()
	for height := range 4 { // of one width, in 16 bits, and transparent
		var file bytes.Buffer
		if err := png.Encode(&file, image.NewNRGBA64(image.Rect(0, 0, 40, 10+height))); err != nil {
			t.Fatal(err)
		}
		pictures[strconv.Itoa(height)] = file.Bytes()
		d.Drawings = append(d.Drawings, draft.Drawing{Kind: draft.Informal, Picture: strconv.Itoa(height)})
	}
	first := mustPDF(t, d, pictures)
	for range 8 {
		if !bytes.Equal(first, mustPDF(t, d, pictures)) {
			t.Fatal("two renderings differ")
		}
	}
}

func TestMissingPicture(t *testing.T) {
	d, _ := drafttest.Sample()
	if _, err := PDF(d, nil); !errors.Is(err, errNoPicture) || !strings.Contains(err.Error(), "FIG. 3") {
		t.Errorf("got %v", err)
	}
}

func poppler(t *testing.T, file []byte, program string, args ...string) []byte {
	t.Helper()
	command := exec.Command(testenv.Program(t, program), args...)
	command.Stdin = bytes.NewReader(file)
	out, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	return out
}

func TestPDFText(t *testing.T) {
	d, pictures := drafttest.Sample()
	sheets := strings.Split(string(poppler(t, mustPDF(t, d, pictures), "pdftotext", "-", "-")), "\f")
	for i, wanted := range [][]string{{"1/3", "FIG. 1", "100", "108", "heater needle"}, {"2/3", "FIG. 2", "θ", "ΔTₘ"}, {"3/3", "FIG. 3"}} {
		for _, want := range wanted {
			if !strings.Contains(sheets[i], want) {
				t.Errorf("sheet %d lacks %q", i+1, want)
			}
		}
	}
	if got := poppler(t, mustPDF(t, &draft.Draft{}, nil), "pdftotext", "-", "-"); !bytes.Contains(got, []byte("no drawings")) {
		t.Errorf("got %q", got)
	}
}

func TestMarginsAreBlank(t *testing.T) {
	d, pictures := drafttest.Sample()
	for i := range 12 { // too much for one sheet at any size of type
		d.Drawings[0].Boxes = append(d.Drawings[0].Boxes, draft.Box{Numeral: 1000 + i, Label: strings.Repeat("long label ", 90)})
		d.Drawings[1].Boxes = append(d.Drawings[1].Boxes, draft.Box{Numeral: 2000 + i, Label: "step"})
	}
	for _, d.Layout.Page = range []string{"letter", "a4"} {
		file := mustPDF(t, d, pictures)
		for _, sheet := range []string{"1", "2", "3"} {
			page, err := png.Decode(bytes.NewReader(poppler(t, file, "pdftoppm", "-png", "-r", "50.8", "-f", sheet, "-l", sheet, "-")))
			if err != nil {
				t.Fatal(err)
			}
			var ink image.Rectangle
			size := page.Bounds().Max // at 20 pixels to the centimetre
			for i := range size.X * size.Y {
				if red, _, _, _ := page.At(i%size.X, i/size.X).RGBA(); red < 0xf000 {
					ink = ink.Union(image.Rect(i%size.X, i/size.X, i%size.X+1, i/size.X+1))
				}
			}
			if ink.Empty() || !ink.In(image.Rect(50, 50, size.X-30, size.Y-20)) {
				t.Errorf("%s sheet %s: ink at %v of %v", d.Layout.Page, sheet, ink, size)
			}
		}
	}
}

func BenchmarkPDF(b *testing.B) {
	d, pictures := drafttest.Sample()
	for b.Loop() {
		if _, err := PDF(d, pictures); err != nil {
			b.Fatal(err)
		}
	}
}
