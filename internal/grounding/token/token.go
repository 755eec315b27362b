// Package token reads a sentence as the things that a check compares: terms,
// names, quantities and negations, each with its place.
package token

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"logictree/internal/grounding/quantity"
	"logictree/internal/voice"
)

// Kind says how much a token needs support.
type Kind uint8

// The kinds of token, from those that need none to those that must be exact.
const (
	Filler   Kind = iota // grammar and patent phrasing: "the", "may", "embodiment"
	Link                 // a preposition or an operator
	Negator              // "not", "without"
	General              // a word of any subject: "provide", "result"
	Term                 // any other word
	Name                 // an acronym, a symbol or part of a formula
	Material             // a substance
	Number
)

// Token is a word or a quantity.
type Token struct {
	Kind Kind
	Text string
	// Key is equal for the forms of one word, and for equal numbers.
	Key string
	Meaning
	// Place counts the tokens with content before it, and more for each break,
	// so that near places belong together. Clause counts the breaks.
	Place, Clause int
	// Aside marks what a sentence may leave out: a parenthesis, or another name.
	Aside bool
	// Alias marks an Aside that is a word of a thing's other name.
	Alias bool
	// Numbered marks a word before a number, and Indexed the "CO" of "CO2".
	Numbered, Indexed bool
	// Joined marks a word after a hyphen.
	Joined bool

	Quantity quantity.Quantity
	// Of is the key of the word that a Number directly follows.
	Of string
}

// Content reports whether the token says something.
func (t *Token) Content() bool { return t.Kind >= General }

// Technical reports whether the token needs support.
func (t *Token) Technical() bool { return t.Kind >= Term }

// Gap is how far apart a comma or a conjunction sets its neighbours.
const Gap = 2

// Read returns a sentence's tokens, without its citation marks and pointers to
// figures. In foreign text "0,5" is a half, and "sin" means without.
func Read(sentence string, foreign bool) []Token {
	text := quantity.Normal(voice.Blank(sentence))
	r := reader{
		text:     text,
		foreign:  foreign,
		tokens:   make([]Token, 0, len(text)/5),
		capitals: strings.Count(text, " ") > 1 && !strings.ContainsFunc(text, unicode.IsLower),
	}
	for _, q := range quantity.Find(text, foreign) {
		r.words(q.From)
		r.number(q)
	}
	r.words(len(text))
	return r.tokens
}

type reader struct {
	text   string
	tokens []Token
	// capitals is set for a title, whose words are no acronyms.
	capitals bool
	foreign  bool

	at, wordEnd          int
	place, clause, depth int
}

func (r *reader) add(t Token) {
	if t.Content() {
		r.place++
	}
	t.Place, t.Clause, t.Aside = r.place, r.clause, r.depth > 0
	r.tokens = append(r.tokens, t)
}

// pause starts a clause. A contrast sets it further off than a comma does.
func (r *reader) pause(at string) {
	if n := len(r.tokens); n > 0 && r.tokens[n-1].Clause == r.clause {
		r.place += Gap
		r.clause++
	}
	if r.place > 0 && (at == ";" || at == "whereas" || at == "while" || at == "but") {
		r.place += Gap
	}
}

func (r *reader) number(q quantity.Quantity) {
	t := Token{Kind: Number, Text: r.text[q.From:q.To], Key: strconv.FormatFloat(q.Number, 'g', -1, 64), Quantity: q}
	if r.wordEnd > 0 && q.From-r.wordEnd <= 1 && strings.Trim(r.text[r.wordEnd:q.From], " -^") == "" && len(r.tokens) > 0 {
		word := &r.tokens[len(r.tokens)-1]
		t.Of, word.Numbered = word.Key, true
		if q.Index {
			t.Text = word.Text + r.text[r.wordEnd:q.To]
			word.Indexed = word.Kind >= Name
		}
	}
	r.at = q.To
	if suffix := wordAt(r.text[r.at:]); !q.Index && slices.Contains([]string{"st", "nd", "rd", "th"}, suffix) && !strings.ContainsAny(t.Text, "./") && r.text[max(0, q.From-1)] != '/' {
		r.ordinal(t, suffix)
		return
	}
	r.add(t)
	if rest := r.text[r.at:]; !q.Index && wordAt(rest) == "D" {
		r.add(word("dimensional"))
		r.at++
	}
}

var ordinals = strings.Fields("first second third fourth fifth sixth seventh eighth ninth tenth")

// ordinal reads "2nd" as a label that no measured value can rival, and as "second" too.
func (r *reader) ordinal(t Token, suffix string) {
	t.Text, t.Of, t.Quantity.Index = t.Text+suffix, "ordinal", true
	r.add(t)
	r.at += len(suffix)
	if n := int(t.Quantity.Number); 0 < n && n <= len(ordinals) {
		alias := word(ordinals[n-1])
		alias.Place, alias.Clause, alias.Aside, alias.Alias = r.place, r.clause, true, true
		r.tokens = append(r.tokens, alias)
	}
}

// These prefixes are written with a hyphen or without.
var prefixes = strings.Fields("non un pre post re co de sub multi micro nano bio semi anti inter intra ultra photo electro over")

// words reads up to text[end].
func (r *reader) words(end int) {
	for r.at < end {
		text := wordAt(r.text[r.at:end])
		if text == "" {
			r.sign()
			continue
		}
		r.at += len(text)
		if rest, hyphen := strings.CutPrefix(r.text[r.at:end], "-"); hyphen && slices.Contains(prefixes, strings.ToLower(text)) {
			if next := wordAt(rest); len(next) > 2 && next == strings.ToLower(next) {
				text, r.at = text+next, r.at+1+len(next)
			}
		}
		r.word(text)
		r.wordEnd = r.at
	}
}

func (r *reader) sign() {
	c, size := utf8.DecodeRuneInString(r.text[r.at:])
	r.at += size
	switch c {
	case '(', '[':
		r.depth++
	case ')', ']':
		r.depth = max(0, r.depth-1)
	case ',', ';', '|', '。':
		r.pause(string(c))
	case '+', '<', '>', '≤', '≥', '≠', '±':
		r.add(Token{Kind: Link, Text: string(c), Key: string(c)})
	}
}

func (r *reader) word(text string) {
	head, rest := r.text[:r.at-len(text)], r.text[r.at:]
	lower := strings.ToLower(text)
	if r.capitals && (len(text) > 4 || lexicon().kinds[lower] != nil) {
		text = lower
	}
	t := word(text)
	switch {
	case strings.HasSuffix(head, "'") && lower == "s":
		return
	case strings.HasSuffix(head, "n'") && lower == "t":
		t = word("not")
	case strings.HasPrefix(rest, "'t"), idiom(head, lower, rest):
		t = Token{Kind: Filler, Text: text, Key: lower}
	case t.Kind == Negator && !r.foreign && (lower == "sin" || lower == "ni"):
		t = Token{Kind: Name, Text: text, Key: lower}
	case text == "A" && len(head) > 0 && !strings.HasSuffix(head, ": "), len(text) <= 2 && startsWithDigit(rest):
		t = Token{Kind: Name, Text: text, Key: lower}
		if element := word(text); element.Kind == Material {
			t = element
		}
	case t.Has(part) && len(r.tokens) > 0 && slices.Contains([]string{"a", "an", "the"}, r.tokens[len(r.tokens)-1].Key):
		t.Kind, t.traits = Term, t.traits&^Ordinary
	case strings.HasSuffix(head, "/") && len(text) < 4 && (t.Kind > Link || len(text) == 1):
		t.Kind = max(t.Kind, Name) // the "mL" of "cells/mL"
	}
	t.Joined = strings.HasSuffix(head, "-")
	if t.Has(Breaks) {
		r.pause(lower)
	}
	r.add(t)
}

// wordAt returns the word that text starts with. A Greek letter or a Han
// character is a word by itself.
func wordAt(text string) string {
	for i, c := range text {
		switch alone := c > unicode.MaxLatin1 && unicode.In(c, unicode.Han, unicode.Greek); {
		case alone && i == 0:
			return string(c)
		case alone, !unicode.IsLetter(c):
			return text[:i]
		}
	}
	return text
}

func startsWithDigit(text string) bool { return text != "" && '0' <= text[0] && text[0] <= '9' }
