package markup

import (
	"html"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"logictree/internal/prose"
	"logictree/internal/reading/outline"
)

var (
	inlineMath = prose.Pattern(`^\$([^$\s](?:[^$]*[^$\s\\])?)\$(?:\D|$)`)
	// bracketedMath tells \[ a = b \] from the escaped brackets of \[1\].
	bracketedMath = prose.Pattern(`^\\\[(?:\s*$|\s[^\]]*[=^_])`)
	script        = prose.Pattern(`^(?:\^([\pL\d+−.,-]+)\^|~([\pL\d+−-]+)~)`)
)

// scientific parses what CommonMark would garble in a paper: formulas, 10^-3^,
// H~2~O, the product 2*3*4, and "a<b and c>d", which is no tag.
type scientific struct{}

func (scientific) Trigger() []byte { return []byte(`$^~*<\`) }

func (scientific) Parse(_ ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	rest, _ := reader.PeekLine()
	line, before := string(rest[:min(len(rest), 400)]), reader.PrecendingCharacter()
	literal := func(length int, s string) ast.Node {
		reader.Advance(length)
		n := ast.NewString([]byte(s))
		n.SetRaw(true)
		return n
	}
	alphanumeric := func(r rune) bool { return r < unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r)) }
	switch {
	case strings.HasPrefix(line, "$$"):
		return displayMath(reader, "$$")
	case bracketedMath().MatchString(line):
		return displayMath(reader, `\]`)
	case line[0] == '\\':
		if tex, _, closed := strings.Cut(line, `\)`); closed && strings.HasPrefix(tex, `\(`) && strings.ContainsAny(tex[2:], `\^_=`) {
			return literal(len(tex)+2, simpleTeX(tex[2:]))
		}
	case line[0] == '$':
		if m := inlineMath().FindStringSubmatch(line); m != nil {
			return literal(len(m[1])+2, simpleTeX(m[1]))
		}
	case line[0] == '*':
		if len(line) > 1 && alphanumeric(before) && (unicode.IsDigit(rune(line[1])) || unicode.IsDigit(before) && alphanumeric(rune(line[1]))) {
			return literal(1, "*")
		}
	case line[0] == '<':
		if tag().MatchString(line) && !knownTag().MatchString(line) {
			return literal(1, "<")
		}
	case strings.HasPrefix(line, "~~"): // struck out
	default:
		if m := script().FindStringSubmatch(line); m != nil && (line[0] == '^' || !unicode.IsSpace(before)) {
			return literal(len(m[0]), outline.Superscript(m[1])+outline.Subscript(m[2]))
		}
		return literal(1, line[:1]) // as in ~5-~10, which strikes nothing out
	}
	return nil
}

func displayMath(reader text.Reader, closer string) ast.Node {
	row, position := reader.Position()
	reader.Advance(2)
	var tex strings.Builder
	for line, _ := reader.PeekLine(); line != nil; line, _ = reader.PeekLine() {
		part, _, closed := strings.Cut(string(line[:min(len(line), 4000)]), closer)
		if tex.WriteString(part); closed {
			reader.Advance(len(part) + 2)
			n := ast.NewString([]byte(`<span class="math display">` + html.EscapeString(tex.String()) + `</span>`))
			n.SetCode(true)
			return n
		}
		reader.AdvanceLine()
	}
	reader.SetPosition(row, position)
	return nil
}
