package layout

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"logictree/internal/paper"
	"logictree/internal/reading/page"
)

var (
	roman  = &page.Font{Name: "Roman"}
	bold   = &page.Font{Name: "Bold", Bold: true}
	italic = &page.Font{Name: "Italic", Italic: true}
)

// proof is a page being set, in type whose glyphs are half as wide as its size.
type proof struct{ page.Page }

func newProof() *proof { return &proof{page.Page{Box: page.Rect{X1: 600, Y1: 800}}} }

// set prints lines from x, y downward. In them, ^ raises the next character,
// * switches to bold or back, and ~ is a character that the PDF does not name.
func (p *proof) set(x, y, size float32, font *page.Font, lines ...string) *proof {
	for i, text := range lines {
		var run page.Run
		at, face, raised := x, font, false
		for _, r := range text {
			g := page.Glyph{Font: face, Rune: r, X0: at, Y: y + 1.2*size*float32(i), Size: size}
			switch {
			case r == '^':
				raised = true
				continue
			case r == '*':
				face = map[*page.Font]*page.Font{font: bold, bold: font}[face]
				continue
			case r == '~':
				g.Rune = '\ufffd'
			case raised:
				g.Y, g.Size, raised = g.Y-0.35*size, 0.7*size, false
			}
			at += g.Size / 2
			g.X1 = at
			run.Glyphs = append(run.Glyphs, g)
		}
		p.Runs = append(p.Runs, run)
	}
	return p
}

func read(proofs ...*proof) paper.Paper {
	var pages []page.Page
	for _, p := range proofs {
		pages = append(pages, p.Page)
	}
	return Read(pages, func(index int, area page.Rect) []byte { return fmt.Append(nil, index, area) })
}

func check(t *testing.T, got paper.Paper, want string) {
	t.Helper()
	if diff := cmp.Diff(strings.Split(want, "\n"), strings.Split(strings.ReplaceAll(strings.TrimSpace(got.Markdown()), "\n\n", "\n"), "\n")); diff != "" {
		t.Error(diff)
	}
}

const full = "the water runs down the long steel pipe and then"

func TestTwoColumnPaper(t *testing.T) {
	first := newProof().
		set(310, 200, 10, roman, "meable membrane, which is a permeable sheet that", "holds 10^−^3 mol of salt in each of its 20^4 cells,", full).
		set(50, 200, 11, bold, "1 Introduction").
		set(50, 216, 10, roman, "In the pump "+full[:36], full, "stops.", "  A second paragraph tells of the ~ow in the per-").
		set(150, 100, 18, bold, "A pump with no moving parts").
		set(50, 140, 9, roman, "Abstract: We describe a pump that has no moving parts, and that lifts water by osmosis alone.").
		set(50, 740, 8, roman, "^1A footnote says that the pipe is bent.").
		set(50, 40, 8, italic, "Pump Letters 3 (2021)").set(295, 780, 8, roman, "1")
	second := newProof().
		set(50, 190, 8, roman, "Figure 1. The pump.").set(120, 130, 6, roman, "inlet").
		set(50, 220, 10, roman, "leaves the pump by the outlet at the top of it,", full, "is gone.").
		set(50, 270, 10, italic, "1.1 Seals").
		set(50, 286, 10, roman, "*Rubber.* Each seal is a ring of rubber, in which", full, "swells.").
		set(50, 335, 8, roman, "Table 1: Seals.").
		set(50, 355, 8, roman, "Ring", "Small").set(180, 355, 8, roman, "Width", "2 mm").
		set(310, 100, 8, roman, "[1] A. Writer and B. Writer, Old pumps, Pump Letters (1999).", "[2] C. Writer, Older pumps, Pump Letters (1987).").
		set(50, 40, 8, italic, "Pump Letters 3 (2021)").set(295, 780, 8, roman, "2")
	second.Shapes = []page.Rect{{X0: 60, Y0: 100, X1: 280, Y1: 175}}
	got := read(first, second)
	check(t, got, `# A pump with no moving parts
Date: 2021
## Abstract
We describe a pump that has no moving parts, and that lifts water by osmosis alone.
## 1 Introduction
In the pump `+full[:36]+" "+full+` stops.
A second paragraph tells of the flow in the permeable membrane, which is a permeable sheet that holds 10⁻³ mol of salt in each of its 20⁴ cells, `+
		full+` leaves the pump by the outlet at the top of it, `+full+` is gone.
> [footnote] ¹A footnote says that the pipe is bent.
> [Figure 1] The pump.
### 1.1 Seals
#### Rubber
Each seal is a ring of rubber, in which `+full+` swells.
> [Table 1] Seals.
> | Ring | Width |
> | --- | --- |
> | Small | 2 mm |
## References
- [1] A. Writer and B. Writer, Old pumps, Pump Letters (1999).
- [2] C. Writer, Older pumps, Pump Letters (1987).`)
	s := got.Sections[0]
	if len(s.Turns) != 1 || s.Turns[0].Page != 2 || !strings.HasPrefix(s.Paragraphs[1][s.Turns[0].Offset:], "leaves") {
		t.Errorf("turns: %+v", s.Turns)
	}
	if picture := string(got.Figures[0].PNG); picture != "1 {58 98 282 177}" {
		t.Errorf("cut %s", picture)
	}
}

func TestLineNumbersAreDropped(t *testing.T) {
	p := newProof()
	for i := range 15 {
		p.set(40, 200+12*float32(i), 10, roman, fmt.Sprint(i+1)).set(70, 200+12*float32(i), 10, roman, full)
	}
	check(t, read(p), strings.TrimSpace(strings.Repeat(full+" ", 15)))
}

func TestADeclarationTakesOnlyItsOwnText(t *testing.T) {
	got := read(newProof().
		set(50, 100, 11, bold, "Introduction").
		set(50, 120, 10, roman, "First "+full, full, "stops.").
		set(50, 170, 10, roman, "*Funding statement:* A fund paid for the work.").
		set(50, 200, 10, roman, "Later "+full, full, "boils."))
	if len(got.Sections) != 1 || len(got.Sections[0].Paragraphs) != 2 || len(got.Declarations) != 1 {
		t.Errorf("read:\n%s", got.Markdown())
	}
}

func TestANoteLosesNothing(t *testing.T) {
	got := read(newProof().set(50, 100, 16, bold, "Answers on the pump").set(50, 130, 10, roman, "Steel Housing").
		set(50, 160, 10, roman, "The seal came from the University of Leeds"))
	if len(got.Declarations) > 0 || len(got.Sections) != 1 || len(got.Sections[0].Paragraphs) != 2 {
		t.Errorf("read:\n%s", got.Markdown())
	}
}

func TestOverprintedTextIsReadOnce(t *testing.T) {
	check(t, read(newProof().set(50, 100, 10, roman, "泵").set(50.2, 100, 10, roman, "泵").set(50.4, 100, 10, roman, "泵没有活动部件。")), "泵没有活动部件。")
}

func TestHyphens(t *testing.T) {
	v := vocabulary{hyphenates: true, count: map[string]int{"well-known": 1, "self": 1, "cleaning": 2}}
	for halves, want := range map[string]string{
		"mem-|brane": "membrane", "well-|known": "well-known", "self-|cleaning": "self-cleaning", "anti-|CD3": "anti-CD3",
		"10-|fold": "10-fold", "pre-|and post": "pre- and post", "5–|7 mm": "5–7 mm", "a -|b": "a - b", "没有|部件": "没有部件",
	} {
		head, tail, _ := strings.Cut(halves, "|")
		if got := v.join([]*line{{text: head}, {text: tail}}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// FuzzRead sets arbitrary text at arbitrary places. Each line's first four bytes give its place, size and font.
func FuzzRead(f *testing.F) {
	f.Add("\x10\x10\x14\x01A title of five words\n\x10\x20\x0b\x011 Introduction\n\x10\x24\x09\x00*Bold.* " + full + "-\n\x10\x28\x09\x00" + full +
		"\n\x10\x40\x08\x04Figure 1. A pump\n\x10\x50\x08\x00Table 1: Seals\n\x10\x54\x08\x00a = b^2\n\x50\x54\x08\x00(1)\n\x10\x10\x0b\x09References\n\x10\x14\x08\x08[1] A. B. 1999")
	f.Fuzz(func(t *testing.T, text string) {
		proofs := []*proof{newProof(), newProof()}
		for row := range strings.SplitSeq(text, "\n") {
			if len(row) <= 4 {
				continue
			}
			x, y, p := 3*float32(row[0]), 3*float32(row[1]), proofs[row[3]>>3&1]
			p.set(x, y, float32(row[2]%32), []*page.Font{roman, bold, italic, roman}[row[3]&3], row[4:])
			p.Scanned = row[3]&16 != 0
			if row[3]&4 != 0 {
				p.Shapes = append(p.Shapes, page.Rect{X0: float64(x), Y0: float64(y) - 60, X1: float64(x) + 100, Y1: float64(y) - 10})
			}
		}
		got := read(proofs...)
		got.Markdown()
		for _, s := range got.Sections {
			for _, turn := range s.Turns {
				if turn.Offset >= len(s.Paragraphs[turn.Paragraph]) {
					t.Errorf("%+v lies outside %q", turn, s.Paragraphs[turn.Paragraph])
				}
			}
		}
	})
}

func TestUnnamedSignIsNoLigature(t *testing.T) {
	v := vocabulary{count: map[string]int{"fit": 1}}
	if got, want := v.mend("the \ufffdeld after \ufffdt and \ufffdx"), "the field after \ufffdt and \ufffdx"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
