package outline

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"logictree/internal/prose"
)

// FrontMatter titles the declaration that holds a paper's byline, addresses and licence.
const FrontMatter = "Front matter"

var (
	legal = prose.Pattern(`(?i)©|creative ?commons|all rights reserved|permission to make digital|copyright (held|holder|:)|^copyright|open[- ]access article|` +
		`^\W*(citation|como citar|short title|running (title|head)|e-?mails?( address(es)?)?|cite this|how to cite|acm reference format|(academic |handling |reviewing )?edit(or|ed by)|reviewed by|(manuscript )?received|accepted|published|` +
		`funding|competing interests?|conflicts? of interests?|data availability( statement)?|grant information|licen[cs]e|(for )?correspond\w+( author| to)?)\s*(:|\d|\w+ \d)|` +
		`^\W*(corresponding author|these authors|authors? to whom|the funders had|to whom corr|this work was (supported|funded)|authors?[’'] address)`)
	address = prose.Pattern(`(?i)\w@\w|\bdoi\b|\bis[sb]n\b|orcid|https?://|www\.|\b(universi[td]\w+|department|departamento|institut\w*|laborator(y|ies|io)|faculty|college|school of|hospital|academy|cent(er|re) (for|of))\b|大学|学院|研究所`)

	keywords      = prose.Pattern(`^(?i)(key ?words?|index terms|ccs concepts|additional key words|palavras[- ]chave|palabras[- ]clave|mots[- ]cl[ée]s|schl[üu]sselw[öo]rter|关键词|關鍵詞)`)
	abstractLabel = prose.Pattern(`^(?:(?i:abstract|resumo|resumen|résumé|zusammenfassung|摘\s?要)\s*[:：.—–-]+\s*|ABSTRACT\s+)`)
	nameSeparator = prose.Pattern(`[,;，、·•|&]|\s(?i:and|und)\s|\s[ey]\s`)
	nameMarks     = prose.Pattern(`\^\([^)]*\)|\([^)]*\)|[\d⁰¹²³⁴-⁹⁻*∗†‡§¶#✉☯\p{Lm}\p{Co}\x{fffd}]+`)
	nameWord      = prose.Pattern(`^(\p{Lu}[\pL\pM.'’‐-]*|van|von|der|den|de|del|da|do|dos|das|di|du|la|le|bin|al|ter)$`)
)

// Imprint reports whether text is about the paper and not its subject: an address, a licence or its history.
func Imprint(text string) bool {
	if at := legal().FindStringIndex(text); at != nil && (at[0] < 120 || len(text) < 300) {
		return true
	}
	return address().MatchString(text) && !Prose(text)
}

// Prose tells sentences, whose words are mostly in lower case, from names and addresses.
func Prose(text string) bool {
	words, lower := strings.Fields(text), 0
	for _, word := range words {
		if first, _ := utf8.DecodeRuneInString(word); unicode.IsLower(first) && !strings.ContainsAny(word, "@/") {
			lower++
		}
	}
	return lower*2 > len(words) || strings.Contains(text, "。")
}

// Keywords reports whether text is a list of key words.
func Keywords(text string) bool { return keywords().MatchString(text) }

// CutAbstractLabel returns text without a leading "Abstract:", and whether it had one.
func CutAbstractLabel(text string) (string, bool) {
	n := len(abstractLabel().FindString(text))
	return text[n:], n > 0 && n < len(text)
}

// Names returns the names in a byline, or nil if text is not one.
func Names(text string) []string {
	if Imprint(text) {
		// A name in capitals may have its address on the same line.
		if name, _, _ := strings.Cut(text, ","); name != text && name == strings.ToUpper(name) {
			return Names(name)
		}
		return nil
	}
	var names []string
	others := 0
	for _, part := range nameSeparator().Split(nameMarks().ReplaceAllString(text, ","), -1) {
		words := strings.Fields(part)
		first, _ := utf8.DecodeRuneInString(strings.TrimSpace(part))
		switch {
		case len(words) == 0 || strings.Contains(part, "IEEE") || strings.HasSuffix(part, "Member") || len(words) == 1 && len(words[0]) < 5:
		case unicode.Is(unicode.Han, first) && utf8.RuneCountInString(words[0]) <= 4:
			names = append(names, words...)
		case len(words) >= 2 && len(words) <= 6 && isName(words):
			names = append(names, strings.Join(words, " "))
		default:
			others++
		}
	}
	if others*3 > len(names) {
		return nil
	}
	return names
}

func isName(words []string) bool {
	for _, word := range words {
		if !nameWord().MatchString(word) {
			return false
		}
	}
	return true
}
