package claims

import (
	"strings"

	"logictree/internal/proofread/grammar"
	"logictree/internal/prose"
)

var (
	// An initialism is read letter by letter: "an LED", "an mRNA", "an X-ray".
	vowelSound     = prose.Pattern(`^(?:(?i:[aeiou]|hour|honest)|[FHLMNRSX](?:[A-Z]{1,3}s?)?(?:$|[^a-zA-Z])|[fmnsx](?:[A-Z]|-)|8|1[18]\b|[αεηιω])`)
	consonantSound = prose.Pattern(`^(?:(?i:u[bklrst][aeiou]|uni[^mnd]|unid[i]|eu|one\b|once)|U(?:[A-Z]|\b))`)
	doubles        = prose.Pattern(`^[^aeiou]+[aeiou][bdgmnprt]$|(?:mit|control|embed|fer|cur|put|lap)$`)
)

// article returns "a" or "an" for the words that follow it.
func article(words string) string {
	if vowelSound().MatchString(words) && !consonantSound().MatchString(words) {
		return "an"
	}
	return "a"
}

// Recite introduces a thing by its name: "an inlet", but "vanes" and "water".
func Recite(name string) string {
	name = prose.LowerFirst(name)
	ts := grammar.Tokenize("a " + name)
	if p, named := subject(ts); named && !countable(head(ts, p)) {
		return name
	}
	return article(name) + " " + name
}

// countable reports whether a noun takes "a".
func countable(noun grammar.Token) bool { return !noun.Plural() && !noun.Mass() }

// gerund returns a verb's form in -ing.
func gerund(base string) string {
	switch {
	case strings.HasSuffix(base, "ie"):
		base = strings.TrimSuffix(base, "ie") + "y"
	case doubles().MatchString(base) && base != "offer" && base != "differ" && base != "limit":
		base += base[len(base)-1:]
	case !strings.HasSuffix(base, "ee"):
		base = strings.TrimSuffix(base, "e")
	}
	return base + "ing"
}

// gerundOf returns the -ing form of a verb in any form, or "" if it cannot tell.
func gerundOf(verb grammar.Token) string {
	switch base := grammar.Base(verb.Text); {
	case base != "":
		return gerund(base)
	case verb.Ends("ied"):
		return strings.TrimSuffix(verb.Text, "ied") + "ying"
	case verb.Participle():
		return strings.TrimSuffix(verb.Text, "ed") + "ing"
	}
	return ""
}

// present returns a verb in the present tense.
func present(base string, plural bool) string {
	t := grammar.Token{Text: base}
	switch {
	case base == "be" && plural:
		return "are"
	case base == "be":
		return "is"
	case plural:
		return base
	case base == "have":
		return "has"
	case t.Ends("s", "x", "ch", "sh", "go", "do"):
		return base + "es"
	case t.Ends("y") && !t.Ends("ay", "ey", "oy"):
		return strings.TrimSuffix(base, "y") + "ies"
	}
	return base + "s"
}
