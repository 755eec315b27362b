package compose

import (
	"strings"

	"logictree/internal/draft"
	"logictree/internal/grounding"
	"logictree/internal/prose"
)

// defineAbbreviations spells each of the source's abbreviations out at its first
// use in the description, and again in the Abstract, which is read alone.
func (c *composer) defineAbbreviations() {
	defined := map[string]bool{}
	for _, section := range c.d.Sections {
		for _, p := range section.Paragraphs {
			for i, s := range p.Sentences {
				if s.Status != draft.Boilerplate {
					p.Sentences[i].Text = define(c.Source, s.Text, defined, func(string) bool { return true })
				}
			}
		}
	}
	clear(defined)
	for i, s := range c.d.AbstractSentences {
		others := len(strings.Fields(c.d.Abstract)) - len(strings.Fields(s.Text))
		fits := func(text string) bool { return others+len(strings.Fields(text)) <= maxAbstractWords }
		c.d.AbstractSentences[i].Text = define(c.Source, s.Text, defined, fits)
		c.d.Abstract = draft.Join(c.d.AbstractSentences)
	}
}

var (
	lastArticle = prose.Pattern(`(?:^A|\ba)n? $`)
	vowelSound  = prose.Pattern(`(?i)^(?:[aio]|e[^u]|u(?:[^nrst]|n[^i]|[rst][^aeiou])|hour|[fhlmnrsx]-)`)
	// inCode matches the text on either side of a piece of "IR.TUMS.REC" or of maths.
	inCode = prose.Pattern(`(?:\w\.|[\\{_])\x00|\x00(?:\.\w|[_^}])`)
)

// define writes "long form (ABBR)" for each abbreviation that defined lacks,
// if the sentence then fits, and adds it to defined.
func define(source *grounding.Source, text string, defined map[string]bool, fits func(string) bool) string {
	own := map[string]bool{}
	for a := range grounding.Abbreviations(text) {
		own[a.Short] = true
	}
	shift := 0
	for _, m := range grounding.ShortForm.FindAllStringSubmatchIndex(text, -1) {
		head, word, tail := text[:m[0]+shift], text[m[0]+shift:m[1]+shift], text[m[1]+shift:]
		short, long := strings.TrimSuffix(word, "s"), source.SpellOut(word)
		if defined[short] || long == word || inCode().MatchString(head[max(0, len(head)-2):]+"\x00"+tail[:min(2, len(tail))]) {
			continue
		}
		defined[short] = true
		if own[short] {
			continue
		}
		if article := lastArticle().FindString(head); article != "" {
			head = strings.TrimSuffix(head, article[1:]) + " "
			if vowelSound().MatchString(long) {
				head = strings.TrimSuffix(head, " ") + "n "
			}
		}
		if head == "" {
			long = prose.UpperFirst(long)
		}
		if longer := head + long + " (" + word + ")" + tail; fits(longer) {
			text, shift = longer, shift+len(longer)-len(text)
		}
	}
	return text
}
