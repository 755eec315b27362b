package prose

import "strings"

// UpperFirst returns text with a capital, unless it starts with a word such as
// "pH" or "mRNA".
func UpperFirst(text string) string {
	first, _, _ := strings.Cut(text, " ")
	if first == "" || first != strings.ToLower(first) || first[0] < 'a' || first[0] > 'z' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

// LowerFirst returns text without its capital, unless it starts with a word such
// as "DNA" or "Fe".
func LowerFirst(text string) string {
	first, _, _ := strings.Cut(text, " ")
	if first == "" || first[0] < 'A' || first[0] > 'Z' || first[1:] != strings.ToLower(first[1:]) || len(first) < 3 && first != "A" && first != "An" {
		return text
	}
	return strings.ToLower(text[:1]) + text[1:]
}
