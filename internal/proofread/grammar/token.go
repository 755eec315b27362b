// Package grammar knows as much English as claims need: word classes, noun
// phrases, and whether "the X" has an earlier "an X". It has no tagger, so
// where a word could be a noun or a verb it keeps both readings.
package grammar

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/kljensen/snowball/english"
	"golang.org/x/text/unicode/norm"
)

// Token is a word or a mark of punctuation. The zero Token stands for the
// edge of the text.
type Token struct {
	// Text is in lower case. A hyphenated compound is one token.
	Text       string
	Start, End int
	Class      Class
	// Symbol marks a word with a capital or a digit, such as "Dmax" or "V0".
	Symbol bool
	// initialisms marks a plural such as "LNs", which is too short to tell in lower case.
	initialisms bool
}

// Is reports whether the token is one of words.
func (t Token) Is(words ...string) bool { return slices.Contains(words, t.Text) }

// Ends reports whether the token has one of suffixes.
func (t Token) Ends(suffixes ...string) bool {
	return slices.ContainsFunc(suffixes, func(s string) bool { return strings.HasSuffix(t.Text, s) })
}

// Tokens is a text, divided.
type Tokens []Token

// At returns the token at i, or the zero Token outside the text.
func (ts Tokens) At(i int) Token {
	if i < 0 || i >= len(ts) {
		return Token{}
	}
	return ts[i]
}

var token = regexp.MustCompile(`[\pL\pN][\pL\pN\pM]*(?:[-‐‑–/'’][\pL\pN][\pL\pN\pM]*|[.,]\d+)*|[^\s\pZ]`)

// Tokenize divides text into words and marks.
func Tokenize(text string) Tokens {
	spans := token.FindAllStringIndex(text, -1)
	ts := make(Tokens, len(spans))
	for i, span := range spans {
		written := text[span[0]:span[1]]
		ts[i] = Token{Text: strings.ToLower(norm.NFKC.String(written)), Start: span[0], End: span[1]}
		ts[i].Class = classify(ts[i].Text)
		ts[i].Symbol = strings.ContainsFunc(written, func(r rune) bool { return unicode.IsUpper(r) || unicode.IsDigit(r) })
		ts[i].initialisms = len(written) == 3 && written[2] == 's' && unicode.IsUpper(rune(written[0])) && unicode.IsUpper(rune(written[1]))
		// The "A" of "protein A" and the "a" of "(a)" are labels.
		closes := span[1] == len(text) || strings.IndexByte(").,;", text[span[1]]) >= 0
		if written == "A" && ts.At(i-1).Class == Open || ts[i].Is("a") && closes {
			ts[i].Class = Open
		}
	}
	return ts
}

func classify(word string) Class {
	first, _ := utf8.DecodeRuneInString(word)
	switch class, closed := closedClasses()[word]; {
	case closed:
		return class
	case !unicode.IsLetter(first) && !unicode.IsNumber(first):
		return Mark
	case !strings.ContainsFunc(word, unicode.IsLetter):
		return Number
	}
	return Open
}

// Plural reports whether the token ends as a plural noun or a singular verb does.
func (t Token) Plural() bool {
	return t.Class == Open && (t.initialisms || Singular(t.Text) != t.Text) && !t.possessive()
}

// Gerund reports whether the token has the form of "measuring".
func (t Token) Gerund() bool {
	last := t.Text[strings.LastIndex(t.Text, "-")+1:]
	stem, ok := strings.CutSuffix(last, "ing")
	return ok && strings.ContainsAny(stem, "aeiouy") && !t.Ends("thing")
}

// Participle reports whether the token has the form of "measured" or "made".
func (t Token) Participle() bool {
	_, irregular := irregularVerbs()[t.Text]
	return irregular || len(t.Text) > 3 && t.Ends("ed") && !t.Ends("eed", "infrared", "hundred", "testbed", "-led")
}

// Adverb reports whether the token is one.
func (t Token) Adverb() bool {
	return t.Class == Aside || len(t.Text) > 4 && t.Ends("ly") && !t.Ends("assembly", "family", "supply", "anomaly", "apply", "multiply", "fly")
}

// Verb reports whether the token is the plain or the -s form of a known verb.
// Many are nouns too.
func (t Token) Verb() bool { return verbs()[Singular(t.Text)] }

// Mass reports whether the token is a noun that takes no "a".
func (t Token) Mass() bool { return massNouns()[t.Text] }

func (t Token) possessive() bool { return t.Ends("'s", "’s") }

// Singular returns word without the ending of a plural or a possessive.
func Singular(word string) string {
	t := Token{Text: word}
	if singular, ok := irregularNouns()[word]; ok {
		return singular
	}
	switch {
	case t.possessive():
		return word[:strings.LastIndexAny(word, "'’")]
	case len(word) < 4 || !t.Ends("s") || t.Ends("ss", "us", "sis", "tis", "xis"):
		return word
	case t.Ends("ies") && len(word) > 4:
		return strings.TrimSuffix(word, "ies") + "y"
	case t.Ends("sses", "xes", "ches", "shes", "goes"):
		return strings.TrimSuffix(word, "es")
	}
	return strings.TrimSuffix(word, "s")
}

// Base returns the plain form of a known verb in any form, or "".
func Base(word string) string {
	switch word {
	case "be", "being":
		return "be"
	case "have", "has", "had", "having":
		return "have"
	}
	stem := strings.TrimSuffix(strings.TrimSuffix(word, "ing"), "ed")
	forms := []string{irregularVerbs()[word], Singular(word)}
	if stem != word && stem != "" {
		forms = append(forms, stem+"e", stem, stem[:len(stem)-1], strings.TrimSuffix(stem, "i")+"y")
	}
	for _, form := range forms {
		if verbs()[form] {
			return form
		}
	}
	return ""
}

// lemmas returns the parts of a word in the singular, so that "light-sources"
// and "light source" agree.
func (t Token) lemmas() []string {
	parts := strings.FieldsFunc(t.Text, func(r rune) bool { return strings.ContainsRune("-‐‑–/", r) })
	for i, part := range parts {
		parts[i] = Singular(part)
	}
	return parts
}

// Root returns what the words of one family share: "compare", "comparing" and
// "comparison" have the same.
func Root(word string) string {
	if base, ok := irregularVerbs()[word]; ok {
		word = base
	}
	stem := english.Stem(Singular(word), false)
	if strings.ContainsFunc(stem, unicode.IsDigit) {
		return stem
	}
	const length = 6
	return stem[:min(len(stem), length)]
}
