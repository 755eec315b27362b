package grounding

import (
	"iter"
	"regexp"
	"slices"
	"strings"

	"logictree/internal/grounding/token"
	"logictree/internal/prose"
)

// Abbreviation is a short form that a text spells out. Both are in the singular.
type Abbreviation struct{ Short, Long string }

const shortForm = `([a-z]{0,2}[A-Z][A-Za-z]{0,6}[A-Z])(s?)`

var (
	// ShortForm matches what may be an abbreviation, and then its plural's "s".
	ShortForm   = regexp.MustCompile(`\b` + shortForm + `\b`)
	capitalized = regexp.MustCompile(`^[A-Z][a-z][^A-Z]*$`)
	definition  = regexp.MustCompile(` ?\(` + shortForm + `\)`)
)

// Abbreviations yields each "SAW" of text with its "surface acoustic wave".
func Abbreviations(text string) iter.Seq[Abbreviation] {
	return func(yield func(Abbreviation) bool) {
		for _, m := range definition.FindAllStringSubmatchIndex(text, -1) {
			short := text[m[2]:m[3]]
			long := longForm(strings.Fields(text[max(0, m[0]-100):m[0]]), short)
			if m[4] < m[5] {
				long = inflect(long, singular)
			}
			if long != "" && !yield(Abbreviation{short, long}) {
				return
			}
		}
	}
}

// longForm returns the last words whose initials are short or, failing that,
// the fewest that hold its letters in order.
func longForm(words []string, short string) string {
	fewest := ""
	for n := 1; n <= min(len(words), len(short)+1); n++ {
		long := strings.Join(words[len(words)-n:], " ")
		if !spellsOut(strings.ToLower(long), strings.ToLower(short)) || len(long) <= len(short)+1 {
			continue
		}
		if strings.EqualFold(initials(long), short) {
			return long
		}
		if fewest == "" && len(phrase(words[len(words)-n])) > 0 {
			fewest = long
		}
	}
	return fewest
}

func spellsOut(long, short string) bool {
	if long[0] != short[0] || strings.ContainsAny(long, ",;()0123456789") {
		return false
	}
	for _, letter := range short {
		var found bool
		if _, long, found = strings.Cut(long, string(letter)); !found {
			return false
		}
	}
	return true
}

func initials(text string) (letters string) {
	for _, word := range prose.Words(text) {
		letters += string([]rune(word)[0])
	}
	return letters
}

// defined returns the passages' abbreviations, each as it is first spelled out.
func defined(passages []*passage) []Abbreviation {
	var all []Abbreviation
	seen := map[string]bool{}
	for _, p := range passages {
		for a := range Abbreviations(p.text) {
			if seen[a.Short] || p.foreign {
				continue
			}
			// A capital that only opens the sentence is no part of the name.
			first, _, _ := strings.Cut(a.Long, " ")
			proper := func(p *passage) bool { return strings.Contains(p.text, " "+first) }
			if strings.HasPrefix(p.text, first) && capitalized.MatchString(ShortForm.ReplaceAllString(a.Long, "")) && !slices.ContainsFunc(passages, proper) {
				a.Long = strings.ToLower(a.Long[:1]) + a.Long[1:]
			}
			seen[a.Short], all = true, append(all, a)
		}
	}
	return all
}

// SpellOut returns a phrase with the source's long form in place of each
// abbreviation, and without the "(SAW)" after a long form.
func (s *Source) SpellOut(phrase string) string {
	phrase = undefined(phrase)
	for range 2 { // a long form may hold an abbreviation: "sentinel LN (SLN)"
		phrase = ShortForm.ReplaceAllStringFunc(phrase, func(word string) string {
			short, many := strings.CutSuffix(word, "s")
			switch at := slices.IndexFunc(s.abbreviations, func(a Abbreviation) bool { return a.Short == short }); {
			case at < 0:
				return word
			case many:
				return inflect(s.abbreviations[at].Long, plural)
			default:
				return s.abbreviations[at].Long
			}
		})
	}
	return phrase
}

// undefined drops the short form from each "surface acoustic wave (SAW)".
func undefined(text string) string {
	for a := range Abbreviations(text) {
		text = strings.NewReplacer(" ("+a.Short+")", "", " ("+a.Short+"s)", "").Replace(text)
	}
	return text
}

// Synonyms reports whether one phrase is the other shortened or abbreviated.
func (s *Source) Synonyms(a, b string) bool {
	abbreviates := func(short, long string) bool {
		return strings.EqualFold(initials(long), short) || strings.EqualFold(initials(long)+"s", short)
	}
	if abbreviates(a, b) || abbreviates(b, a) {
		return true
	}
	a, b = s.SpellOut(a), s.SpellOut(b)
	return prose.Overlap(a, b) == 1 || prose.Overlap(b, a) == 1
}

// inflect changes the number of a phrase's noun: its last word, or the one
// before "of".
func inflect(text string, number func(string) string) string {
	if head, tail, ok := strings.Cut(text, " of "); ok {
		return number(head) + " of " + tail
	}
	return number(text)
}

var (
	sibilant   = regexp.MustCompile(`(?:ss|x|ch|sh|[^aeo]us)(?:es)?$`)
	consonantY = regexp.MustCompile(`[^aeiou]y$`)
)

func singular(noun string) string {
	if stem, ok := strings.CutSuffix(noun, "ies"); ok && !strings.HasSuffix(noun, "species") {
		return stem + "y"
	} else if ok || sibilant.MatchString(noun) && !strings.HasSuffix(noun, "es") {
		return noun
	} else if sibilant.MatchString(noun) {
		return strings.TrimSuffix(noun, "es")
	}
	return strings.TrimSuffix(noun, "s")
}

func plural(noun string) string {
	switch {
	case consonantY.MatchString(noun):
		return strings.TrimSuffix(noun, "y") + "ies"
	case sibilant.MatchString(noun) && !strings.HasSuffix(noun, "es"):
		return noun + "es"
	case strings.HasSuffix(noun, "s"):
		return noun
	}
	return noun + "s"
}

// same reports whether two phrases have the same words.
func same(a, b []token.Token) bool { return len(a) == len(b) && uses(a, b) > 0 }
