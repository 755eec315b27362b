package outline

import (
	"strings"

	"logictree/internal/paper"
	"logictree/internal/prose"
)

var caption = prose.Pattern(`^(?i:((?:supplementa(?:ry|l) |extended data |appendix )?(?:(fig(?:ure|ura)?\.?|scheme|abb(?:ildung|\.)|gr[aá]fico|图|圖|図)|` +
	`(tab(?:le|la|ela|elle|leau|\.)|[qc]uadro|表)))) ?((?:[A-Z]\.?)?\d{1,3}(?:[.-]\d{1,2}\b)?|[IVX]{1,5}\b)(\s*[.:|：–—-]*\s*)`)

// Caption is a caption split at its label.
type Caption struct {
	Kind  paper.ExhibitKind
	Label string
	Text  string
	// Punctuated says that a mark such as a colon follows the label, which a
	// sentence that starts "Figure 2 shows" lacks.
	Punctuated bool
}

// SplitCaption splits text that starts with the label of a figure or table.
func SplitCaption(text string) (Caption, bool) {
	m := caption().FindStringSubmatch(text)
	if m == nil {
		return Caption{Kind: paper.Caption, Text: text}, false
	}
	c := Caption{Kind: paper.Caption, Label: m[1] + " " + m[4], Text: text[len(m[0]):], Punctuated: strings.TrimSpace(m[5]) != ""}
	if m[3] != "" {
		c.Kind = paper.Table
	}
	return c, true
}
