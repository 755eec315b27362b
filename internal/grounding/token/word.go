package token

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/kljensen/snowball/english"
)

// chemical matches the parts from which the names of substances are built.
var chemical = regexp.MustCompile(`(?:meth|eth|prop|but|phen|vin|acet|hydrox|carbox)yl|chlor[io][^p]|fluor(?:id|in)|brom[io]|iodi|sul(?:f|ph)[aiou]|phosph[aio][tdnl]|nitr[aio]|` +
	`oxide|benz|acryl|siloxan|silan|amides?$|..[^x]amines?$|[ae]nol$|ylene|mycin|cillin|cycline|[iuz]mab$|inib$|statin|aldehyde|[^abcehlmr]ases?$|...[lmr]ases?$|` +
	`^poly(?:sty|im|am|ur|carb|est|lac|eth|pyr|ani|cap|gly|sil|sorb)`)

var derived = regexp.MustCompile(`(?:or|ance|ical|ional|ity)s?$`)

// word classifies a word.
func word(text string) Token {
	lower := strings.ToLower(text)
	t := Token{Kind: Term, Text: text}
	words := lexicon()
	_, size := utf8.DecodeRuneInString(text)
	acronym := strings.ContainsFunc(text[size:], unicode.IsUpper)

	if name := cmp.Or(words.aliases[text], words.aliases[lower]); name != "" {
		lower = name
	} else if acronym {
		t.Kind, t.Key = Name, strings.ToLower(strings.TrimSuffix(text, "s"))
		if e := words.kinds[t.Key]; e != nil && e.kind == Material {
			t.Kind = Material
		} else if len(t.Key) > 4 {
			t.Key = stem(t.Key) // it may be a plain word in capitals
		}
		return t
	}
	e := words.kinds[lower]
	if e == nil && len(lower) > 4 {
		if one := words.kinds[lower[:len(lower)-1]]; one != nil && one.kind == Material && strings.HasSuffix(lower, "s") {
			e, lower = one, lower[:len(lower)-1]
		}
	}
	if e != nil && (e.kind < General || e.kind == Material) {
		t.Key = lower
	} else if t.Key = stem(lower); e == nil {
		// "Generator" and "mechanical" have the stems of general words.
		if e = words.stems[t.Key]; e != nil && derived.MatchString(lower) && words.kinds[strings.TrimSuffix(lower, "s")] == nil {
			e = nil
		}
	}
	switch {
	case e != nil:
		t.Kind, t.Meaning = e.kind, e.Meaning
	case len(lower) == 1:
		t.Kind = Name
	case len(lower) > 5 && chemical.MatchString(lower):
		t.Kind, t.Key = Material, strings.TrimSuffix(spelling.Replace(lower), "s")
	case strings.HasSuffix(lower, "less") || strings.HasPrefix(lower, "non") || strings.HasPrefix(lower, "un") && !strings.HasPrefix(lower, "uni") && !strings.HasPrefix(lower, "under"):
		t.traits |= Denies
	case strings.HasSuffix(lower, "ly") && !strings.HasSuffix(lower, "ically"):
		t.traits |= Ordinary
	}
	if t.Kind == Negator {
		t.Key = "not"
	}
	return t
}

var spelling = strings.NewReplacer("isation", "ization", "ised", "ized", "ising", "izing", "yse", "yze", "ysing", "yzing", "sulph", "sulf", "haem", "hem")

// stem gives British and American spellings one key.
func stem(word string) string {
	if len(word) > 6 {
		word = spelling.Replace(word)
	}
	for _, ending := range []string{"ive", "ives", "ively", "ivity", "ivities"} {
		if base, ok := strings.CutSuffix(word, ending); ok && (strings.HasSuffix(base, "t") || strings.HasSuffix(base, "s")) {
			return base + "iv" // "positive" is no "position"
		}
	}
	for _, ending := range []string{"able", "ably", "ability", "ment", "ments"} {
		if base, ok := strings.CutSuffix(word, ending); ok && len(strings.TrimPrefix(strings.TrimPrefix(base, "un"), "in")) >= 4 {
			return english.Stem(base, true) // the stemmer keeps these on a short word
		}
	}
	return english.Stem(word, true)
}

// Same reports whether a, which is no number, is the word b. "CO" is not the
// start of "CO2".
func Same(a, b *Token) bool {
	if a.Key == b.Key {
		return a.Numbered || !b.Indexed
	}
	// The stemmer leaves pairs such as "analysi" and "analyz", or "absorb" and
	// "absorpt". One letter tells two substances apart.
	if a.Kind > Term || b.Kind > Term || !a.Content() || !b.Content() {
		return false
	}
	n := max(5, min(len(a.Key), len(b.Key))-1, max(len(a.Key), len(b.Key))-3)
	return len(a.Key) >= n && len(b.Key) >= n && a.Key[:n] == b.Key[:n]
}

// Alike reports whether two tokens are one word, or synonyms.
func Alike(a, b *Token) bool { return Same(a, b) || a.shares(b.Meaning, 1) }

// Opposite reports whether two words mean the opposite, as "raise" and "lower"
// or "stable" and "unstable" do.
func Opposite(a, b *Token) bool {
	return a.shares(b.Meaning, -1) && !Alike(a, b) || denial(a.Key, b.Key) || denial(b.Key, a.Key)
}

// inward holds the stems before which "in" or "im" denies nothing.
var inward = strings.Fields("form press plant port prove take side duct tend stall part pose print line flow")

func denial(denied, plain string) bool {
	prefix, ok := strings.CutSuffix(denied, plain)
	if !ok || len(plain) < 4 {
		return false
	}
	switch prefix {
	case "un", "non", "dis", "ir":
		return true
	case "in", "im":
		return !slices.Contains(inward, plain)
	}
	return false
}
