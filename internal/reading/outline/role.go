package outline

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"logictree/internal/prose"
)

// Role says which part of a paper a heading opens.
type Role int

// The parts of a paper.
const (
	Body Role = iota
	Abstract
	Appendix
	Declaration
	References
	// Statement is a declaration only at the top level: under Methods, an
	// ethics statement is part of the method.
	Statement
)

// The patterns match a whole Key.
//
//nolint:misspell // Spanish
var roles = []struct {
	role    Role
	pattern func() *regexp.Regexp
}{
	{Abstract, prose.Pattern(`^(abstract|resumo|resumen|resume|zusammenfassung|kurzfassung|riassunto|摘要|要旨|概要|초록|аннотация)$`)},
	{References, prose.Pattern(`^((cited|literature|listof|supplementary|additional|methods?|notesand)?references?(cited|andnotes|list)?|bibliography|` +
		`(literature|works)cited|referencias(bibliograficas)?|literaturacitada|bibliografia|bibliographie|referencesbibliographiques|` +
		`literatur(verzeichnis)?|参考文献|參考文獻|引用文献|참고문헌|(список)?литератур[аы])$`)},
	{Declaration, prose.Pattern(`^(acknowledge?ments?(and.*)?|(credit)?authors?(hip)?(contributions?|information|details|disclosure)(statement)?|contributors|` +
		`(declarations?of|disclosureof)?(potential)?(competing|conflicting|conflicts?of)(financial)?interests?(statement|disclosures?)?|` +
		`declarations?ofinterests?|declarationofgenerativeai.*|publishersnote|orcid(ids?)?|correspondingauthors?|correspondence|contributionstatement|grantinformation|financialdisclosure|` +
		`funding(information|statement)|consentforpublication|ethicsapprovalandconsenttoparticipate|(institutionalreviewboard|informedconsent)statement|` +
		`openpeerreview|peerreview(information|history)|abouttheauthors?|(author)?biographies|` +
		`agradecimi?entos?|remerciements|danksagung|ringraziamenti|conflitos?deinteresses?|conflictos?deinteres(es)?|` +
		`contribuic(ao|oes)d[oe]s?autores|colabora(dores|cion|cao)|致谢|致謝|謝辞|基金项目|作者简介)$`)},
	{Statement, prose.Pattern(`^(funding(sources?)?|financialsupport|(statementsand|ethics)?declarations?|disclosures|disclosurestatement|disclaimer|` +
		`ethic(s|al)(statements?|approval)|(data|code|software|materials?)(and(code|data|materials?|software))?(availability|accessibility)(statement)?|` +
		`availabilityof(supporting)?(data|code).*|additionalinformation(anddeclarations)?|openaccess|copyright|affiliations|authorsandaffiliations)$`)},
	{Appendix, prose.Pattern(`^((appendix|appendices|apendice|anexo|annexe|anhang|附录|付録).*|(electronic)?(supplementa(ry|l)|supporting)` +
		`(information|materials?|data|files?|figures?|tables?|methods)|additionalfiles?|(listof)?abbreviations|nomenclature)$`)},
}

//nolint:misspell // Spanish
var (
	numbering = prose.Pattern(`^(?:(\d{1,2}(?:\.\d{1,2})*|[A-Z](?:\.\d{1,2})+)(?:[.)]\s*|\s+(?:\|\s*)?)|(?:[IVX]{1,5}|[A-H])[.)]\s+|[一二三四五六七八九十]+[、．])\pL`)
	usual     = prose.Pattern(`^(introduction|background|relatedworks?|(materials?and|online|experimental)?method(s|ology)(andmaterials)?|experiments?|` +
		`experimental(section|procedures?)?|results?(anddiscussions?)?|discussions?|conclusions?(andfuturework|andoutlook)?|concludingremarks|` +
		`introducao|introduccion|einleitung|materia(l|is|les)[ey]metodos|metodologia|resultados([ey]discus(sao|ion))?|discus(sao|ion)|` +
		`conclus(ao|oes|iones)|引言|结论|总结)$`)
)

// Key reduces a heading to its letters, without its number, case or accents.
func Key(title string) string {
	_, title = SplitNumber(title)
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(title)))
}

// SplitNumber parts a heading's number, such as "2.1" or "IV", from its words.
func SplitNumber(title string) (number, words string) {
	match := []rune(numbering().FindString(title))
	if len(match) == 0 {
		return "", title
	}
	prefix := string(match[:len(match)-1])
	return strings.TrimRight(prefix, " .)|、．"), title[len(prefix):]
}

// RoleOf tells the part that a heading opens from its words.
func RoleOf(title string) Role {
	if len(title) > 150 {
		return Body
	}
	key := Key(title)
	for _, r := range roles {
		if r.pattern().MatchString(key) {
			return r.role
		}
	}
	return Body
}

// technical reports whether a heading that names a part of a paper may, within
// the body, name a subject: an electrode's reference, or a protocol's acknowledgements.
func technical(title string) bool {
	number, _ := SplitNumber(title)
	return Key(title) == "reference" || Key(title) == "correspondence" && !strings.Contains(title, "*") ||
		strings.Contains(number, ".") && RoleOf(title) == Declaration
}

// Usual reports whether title is one of the main headings that most papers have.
func Usual(title string) bool { return len(title) < 60 && usual().MatchString(Key(title)) }

// Named reports whether a line is a heading by its words alone.
func Named(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	if len(text) > 70 || unicode.IsLower(first) || strings.HasSuffix(text, ".") || strings.HasSuffix(text, ",") {
		return false
	}
	return Usual(text) || RoleOf(text) != Body
}

// Byline reports whether title heads a list of authors.
func Byline(title string) bool { return Key(title) == "authors" || Key(title) == "author" }
