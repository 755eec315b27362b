package page

import "regexp"

var (
	// A subset's tag, and the Unicode block that some typesetters append.
	decoration = regexp.MustCompile(`^[A-Z]{6}\+|\+[0-9a-f]{2}$|^([a-z]{4,8})u[0-9a-f]{2}$`)
	bold       = regexp.MustCompile(`(?i:bold|black|heavy|demi|semib|-medi|simhei|heiti)|[-.](B|BI|Bd|BdIt|BdCn|Md|Sb|Smbd)$|^(CM|SF)(SS)?BX|^CMB\d|^Lin\w+[TO]BI?$`)
	italic     = regexp.MustCompile(`(?i:ital|obli)|[-.](I|BI)$|It$|^(CM|SF)(BX)?TI|^Lin\w+[TO]B?I$`)
	mono       = regexp.MustCompile(`(?i:mono\b|courier|consol|menlo)|^(CM|SF)TT|^t1?xtt`)
)

// NamedFont tells what it can of a font from its name, as many PDFs set no flags.
func NamedFont(name string) Font {
	name = decoration.ReplaceAllString(name, "$1")
	return Font{Name: name, Bold: bold.MatchString(name), Italic: italic.MatchString(name), Mono: mono.MatchString(name)}
}
