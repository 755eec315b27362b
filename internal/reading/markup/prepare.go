package markup

import (
	_ "embed" // the prelude
	"strconv"
	"strings"

	"logictree/internal/prose"
)

//go:embed prelude.tex
var prelude string

var (
	// The prelude has commands for these, since pandoc loses its way where two environments that it expands end together.
	environment = prose.Pattern(`\\(begin|end)\{(?:sideways|SC)?((?:wrap|sub)?(?:figure|table)|algorithm(?:ic)?|adjustbox)\*?\}`)
	unitValue   = prose.Pattern(`\\unit\[([^\]=]*\d[^\]=]*)\]`)
)

// prepare rewrites what the prelude cannot define.
func prepare(source string) string {
	// pandoc would keep the prelude's \newcommand over the paper's own.
	source = strings.NewReplacer(`\newcommand`, `\renewcommand`, `\caption*`, `\caption`, `\ding{51}`, "✓", `\ding{55}`, "✗").Replace(source)
	if strings.Count(source, `\abstract{`) > strings.Count(source, `\def\abstract{`) { // some classes take it as a command, even in the preamble
		source = strings.NewReplacer(`\abstract{`, `\def\statedabstract{`,
			`\end{document}`, `\begin{abstract}\statedabstract\end{abstract}\end{document}`).Replace(source)
	}
	return unitValue().ReplaceAllString(source, `$1~\unit`)
}

// markFloats hands figures and tables to the prelude. pandoc's own reading drops
// a caption that has no picture, and a table from the first command that it does not expect.
func markFloats(source string) string {
	preamble, body := cutPreamble(environment().ReplaceAllStringFunc(source, func(found string) string {
		m := environment().FindStringSubmatch(found)
		return map[string]string{"begin": `\start`, "end": `\stop`}[m[1]] + m[2] + " "
	}))
	return preamble + markCells(body)
}

func cutPreamble(source string) (preamble, body string) {
	at := max(0, strings.Index(source, `\begin{document}`))
	return source[:at], source[at:]
}

var tableToken = prose.Pattern(`%.*|\\\\\*?(?:\[[-.\d][^\]]*\])?|\\tabularnewline|\\cmidrule(?:\[[^\]]*\])?(?:\([^)]*\))?\{[^}]*\}|` +
	`\\multirow(?:\[.\])?\{[^}]*\}(?:\*|\{[^}]*\})(?:\[[^\]]*\])?|\\multicolumn\s*\{(\d+)\}|\\(begin|end)\s*\{(?:(longtable|tabular)([*xy]?)|[^}]*)\}|\\.|[{}&]`)

// markCells puts the prelude's commands between a table's cells.
func markCells(body string) string {
	tables, depth, spare := 0, 0, 0 // open tables, groups open in the outermost, and columns that its cell covers
	return tableToken().ReplaceAllStringFunc(body, func(token string) string {
		m := tableToken().FindStringSubmatch(token)
		switch opens, closes := token == "{" || m[2] == "begin", token == "}" || m[2] == "end"; {
		case m[3] != "" && opens:
			place, width := "inner", ""
			if tables++; tables == 1 {
				place, depth, spare = "open", -1, 0
			}
			if depth++; m[4] != "" {
				width = "wide"
			}
			return `\` + place + width + "grid"
		case tables == 0:
		case m[3] != "":
			if tables, depth = tables-1, depth-1; tables == 0 {
				return `\closegrid{}`
			}
			return " "
		case opens:
			depth++
		case closes:
			depth--
		case strings.HasPrefix(token, `\cmidrule`), strings.HasPrefix(token, `\multirow`):
			return ""
		case depth > 0:
		case m[1] != "":
			across, _ := strconv.Atoi(m[1])
			spare = min(max(across, 1), maxSpan) - 1
		case token == "&", strings.HasPrefix(token, `\\`), token == `\tabularnewline`:
			covered := strings.Repeat(`\nextcell`, spare)
			if spare = 0; token == "&" {
				return covered + `\nextcell{}`
			}
			return covered + `\nextrow{}`
		}
		return token
	})
}
