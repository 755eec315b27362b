package markup

import (
	"fmt"
	"regexp"
	"strings"

	"logictree/internal/prose"
)

var (
	skipped = prose.Pattern(`Skipped '\\([a-zA-Z]+)((?:\[[^\]\n]*\])?\{[^}].*)?`)
	// Commands that give no words of the paper.
	typesetting = prose.Pattern(`^(begin|end.*|[vh]space|.*(style|length|counter|font|size|skip|setup|color|page|stretch|spacing|ref|rule|line|break|fill?|indent|shape|series|family)|` +
		`set.*|acm.*|ccsdesc|label|index|affil.*|address|institut.*|e?mail|ead|orcid|cortext|inst|(fn|footnote|author)mark|IEEE(authorblockA|membership)|keywords|mark(both|right)|nocite|bibliography|add.*|todo.*|[vh]?phantom|` +
		`received|journal|pacs|graphicspath|input|include.*|noalign|(?i:tiny|small|large|huge)|centering|ragged.*|relax|protect|xspace|q?quad|[be]group|if.*|else|fi|qed.*|balance|maketitle)$`)
)

// restore brings back what pandoc's log says it dropped. A command that it does
// not know, such as \ce{H2O}, leaves its argument. One with none, which within a
// sentence is a unit or a name, is shown as it was typed.
func restore(source, log string) string {
	head, body := cutPreamble(source)
	var bare []string
	seen := map[string]bool{}
	for _, m := range skipped().FindAllStringSubmatch(log, -1) {
		name, arguments := m[1], m[2]
		if seen[name] || typesetting().MatchString(name) {
			continue
		}
		if seen[name] = true; arguments == "" {
			bare = append(bare, name)
			continue
		}
		gap := ""
		if strings.Contains(arguments, "}{") {
			gap = " "
		}
		head = fmt.Sprintf(`\renewcommand{\%s}[2][]{{#2}%s}`, name, gap) + head
	}
	if len(bare) > 0 {
		command := `\\(` + strings.Join(bare, "|") + `)\b`
		inSentence := regexp.MustCompile(`(\d(?:[ ~]|\\,)?\pL*|\s\pL+ ?)` + command + `|` + command + `((?:\{\}|\\)? \p{Ll})`)
		body = inSentence.ReplaceAllString(body, `$1\textbackslash{}$2$3$4`)
	}
	return head + body
}
