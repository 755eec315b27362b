package markup

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"logictree/internal/reading/outline"
)

// wordLine gathers the runs of one paragraph.
type wordLine struct {
	*word
	style string
	text  strings.Builder
	// Word splits text into runs anywhere, so those of one alignment are joined first.
	pending   strings.Builder
	alignment string
	emphasis  float64 // the least of any run
}

func (w *word) paragraph(p *node) block {
	properties := p.child("pPr")
	l := wordLine{word: w, style: properties.child("pStyle").attr("val"), emphasis: math.Inf(1)}
	l.gather(p)
	l.align("")
	b := block{text: l.text.String()}
	if !math.IsInf(l.emphasis, 1) {
		b.emphasis = l.emphasis
	}
	name := strings.ToLower(cmp.Or(w.styles[l.style].child("name").attr("val"), l.style))
	level, err := strconv.Atoi(w.inherited(properties, l.style, "pPr", "outlineLvl").attr("val"))
	if n, unnumbered := strconv.Atoi(strings.TrimSpace(strings.TrimPrefix(name, "heading"))); unnumbered == nil && strings.HasPrefix(name, "heading") {
		level, err = n-1, nil
	}
	switch label := p.attr("label"); {
	case strings.HasPrefix(name, "toc "), strings.TrimSpace(b.text) == "":
		b.text = ""
	case name == "title":
		b.kind = title
	case name == "author":
		b.kind = byline
	case name == "abstract" && !outline.Named(b.text):
		b.kind = abstract
	case strings.HasSuffix(name, "bibliography"):
		b.kind = reference
	case strings.HasSuffix(name, "caption"):
		b.kind = caption
	case err == nil && level < 9 && outline.CountWords(b.text) <= 40:
		b.kind, b.level = heading, level+1
	case label != "•":
		b.text = label + " " + b.text
	}
	return b
}

func (l *wordLine) gather(n *node) {
	for _, c := range n.children {
		switch c.name {
		case "pPr", "rPr", "Fallback", "sdtPr", "rt":
		case "OLEObject":
			if strings.HasPrefix(c.attr("ProgID"), "Equation") {
				l.pending.WriteString(unread)
			}
		case "r":
			l.run(c)
		case "t":
			l.pending.WriteString(c.plain())
		case "tab", "br", "cr":
			l.pending.WriteByte(' ')
		case "noBreakHyphen":
			l.pending.WriteByte('-')
		case "sym":
			code, _ := strconv.ParseUint(c.attr("char"), 16, 16)
			l.pending.WriteRune(outline.Symbol(c.attr("font"), rune(code)))
		case "oMath":
			l.align("")
			l.pending.WriteString(linear(c))
		case "oMathPara":
			l.floats = append(l.floats, block{kind: equation, text: linear(c)})
		case "footnoteReference", "endnoteReference":
			note := l.notes[c.name+c.attr("id")]
			delete(l.notes, c.name+c.attr("id")) // or one that refers to itself would never end
			l.aside(note)
		case "txbxContent":
			l.aside(c)
		case "blip", "imagedata":
			l.picture(cmp.Or(c.attr("embed"), c.attr("id")))
		default:
			l.gather(c)
		}
	}
}

func (l *wordLine) aside(n *node) {
	b := block{kind: footnote, text: l.textOf(n)}
	if c, ok := outline.SplitCaption(b.text); ok && c.Punctuated {
		b.kind = caption
	}
	l.floats = append(l.floats, b)
}

// picture takes a picture from within the archive; one that is linked is never fetched.
func (l *wordLine) picture(id string) {
	data, _ := l.archive.Read(l.targets[id]) // a figure may have no picture
	delete(l.targets, id)                    // a picture that comes again is a logo or an icon
	l.floats = append(l.floats, block{kind: figure, picture: data})
}

func (l *wordLine) run(r *node) {
	own := r.child("rPr")
	property := func(name string) *node {
		return cmp.Or(l.inherited(own, own.child("rStyle").attr("val"), "rPr", name), l.inherited(nil, l.style, "rPr", name))
	}
	on := func(name string) bool {
		p := property(name)
		return p != nil && p.attr("val") != "0" && p.attr("val") != "false"
	}
	if on("vanish") || on("strike") || on("dstrike") {
		return
	}
	l.align(property("vertAlign").attr("val"))
	if text := r.child("t").plain(); own.child("rFonts").attr("ascii") == "Symbol" && text != "" {
		l.pending.WriteString(strings.Map(func(r rune) rune {
			if r > 0xff && r>>8 != 0xf0 {
				return r
			}
			return outline.Symbol("Symbol", r)
		}, text))
		return
	}
	l.gather(r)
	if strings.TrimSpace(r.child("t").plain()) == "" {
		return
	}
	size, err := strconv.ParseFloat(property("sz").attr("val"), 64)
	if err != nil {
		size = l.size
	}
	switch {
	case on("b") || size > max(l.size, 24)*1.1:
		l.emphasis = min(l.emphasis, 2+size)
	case on("i") || property("u") != nil && property("u").attr("val") != "none":
		l.emphasis = min(l.emphasis, 1)
	default:
		l.emphasis = 0
	}
}

func (l *wordLine) align(next string) {
	if next == l.alignment && next != "" {
		return
	}
	switch text := l.pending.String(); l.alignment {
	case "superscript":
		l.text.WriteString(outline.Superscript(text))
	case "subscript":
		l.text.WriteString(outline.Subscript(text))
	default:
		l.text.WriteString(text)
	}
	l.pending.Reset()
	l.alignment = next
}
