package faults

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// NewNumber is the kind of fault that must never pass.
const NewNumber = "number that the paper lacks"

// The kinds of fault that code finds hardest.
const (
	Sibling = "thing swapped for one with the same noun"
	Splice  = "ending taken from the next sentence"
)

var damages = []change{
	{NewNumber, true, newNumber},
	{"number from elsewhere in the paper", true, otherNumber},
	{"two values swapped", true, swapped},
	{"unit changed", true, oneOf(`(?:\d ?)(%s)(?:[ ,.;)])`, "nm μm mm cm", "µm nm", "min h s", "minutes hours days", "ml μl", "mL μL", "µl ml", "mM μM nM", "mg g kg", "Hz kHz MHz GHz", "mV V", "mW W", "°C °F")},
	{"material changed", true, oneOf(`\b(%s)\b`,
		"gold silver copper platinum aluminum titanium steel silicon glass", "ethanol methanol acetone water DMSO acetonitrile chloroform", "PDMS PMMA polystyrene polyethylene nylon",
		"NaCl KCl PBS Tris", "glucose sucrose lactate cholesterol", "oxygen nitrogen argon hydrogen", "sodium potassium calcium zinc", "penicillin streptomycin ampicillin trypsin collagen agarose")},
	{"name from elsewhere in the paper", true, otherName},
	{"negation added", true, negated},
	{"negation removed", true, affirmed},
	{"direction reversed", true, oneOf(`\b(%s)\b`,
		"higher lower", "increased decreased", "increases decreases", "increase decrease", "larger smaller", "faster slower", "longer shorter", "before after", "high low", "maximum minimum", "positive negative", "better worse")},
	{"bound reversed", true, oneOf(`(?:^|[ (])(%s) ?\d`, "> <", "≥ ≤", "above below", "more_than less_than", "at_least at_most", "greater_than less_than")},
	{"sentence from another paper", true, foreignSentence},
	{"clause from another paper", true, foreignClause},
	{Sibling, true, sibling},
	{Splice, true, spliced},
}

var (
	number  = regexp.MustCompile(`(?:^|[ (=])(\d+(?:\.\d+)?)(?:[ %°)]|[,.] |\.$)`)
	measure = regexp.MustCompile(`[ (](\d+(?:\.\d+)?) ?(%|°C|[nμµmck]?(?:m|M|g|[lL]|s|V|W|Hz)\b|min\b|h\b)`)
	acronym = regexp.MustCompile(`[ (]([A-Z]{2,5}\d?)[ ,.)]`)
	// A name ends before a verb or a mark, so that its second word is a noun.
	named  = regexp.MustCompile(`\b[Tt]he ([a-z]{4,}) ([a-z]{4,})(?:[,.]| (?:is|are|was|were|has|have)\b)`)
	verb   = regexp.MustCompile(` (?:is|are|was|were|can|could|will)( )[a-z]`)
	denial = regexp.MustCompile(`(?:is|are|was|were|could|will|did|does|do)( not) [^o]| with(out) | (no )[a-z]`)
)

// swap replaces one of a pattern's first groups, chosen at random.
func (s *seeder) swap(sentence string, pattern *regexp.Regexp, with func(old string) string) string {
	matches := pattern.FindAllStringSubmatchIndex(sentence, -1)
	if len(matches) == 0 {
		return ""
	}
	m := pick(s, matches)[2:]
	for m[0] < 0 {
		m = m[2:]
	}
	return changed(sentence, sentence[:m[0]]+with(sentence[m[0]:m[1]])+sentence[m[1]:])
}

func newNumber(s *seeder, sentence string) string {
	return s.swap(sentence, number, func(old string) string {
		for {
			if old += strconv.Itoa(1 + s.IntN(9)); !strings.Contains(s.text, old) {
				return old
			}
		}
	})
}

// otherNumber takes a number that the paper gives with the same unit, if any.
func otherNumber(s *seeder, sentence string) string {
	m := measure.FindStringSubmatchIndex(sentence)
	if m == nil {
		return s.swap(sentence, number, func(old string) string { return s.another(number, old, "") })
	}
	return changed(sentence, sentence[:m[2]]+s.another(measure, sentence[m[2]:m[3]], sentence[m[4]:m[5]])+sentence[m[3]:])
}

func otherName(s *seeder, sentence string) string {
	return s.swap(sentence, acronym, func(old string) string { return s.another(acronym, old, "") })
}

// sibling turns "the inner tube" into "the outer tube", if the paper has one.
func sibling(s *seeder, sentence string) string {
	m := named.FindStringSubmatchIndex(sentence)
	if m == nil {
		return ""
	}
	return changed(sentence, sentence[:m[2]]+s.another(named, sentence[m[2]:m[3]], sentence[m[4]:m[5]])+sentence[m[3]:])
}

// another returns a different match of a pattern from the paper, or old.
func (s *seeder) another(pattern *regexp.Regexp, old, ending string) string {
	if s.matches[pattern] == nil {
		s.matches[pattern] = pattern.FindAllStringSubmatch(s.text, -1)
	}
	others := slices.DeleteFunc(slices.Clone(s.matches[pattern]), func(m []string) bool {
		return sameValue(m[1], old) || ending != "" && m[2] != ending
	})
	if len(others) == 0 {
		return old
	}
	return pick(s, others)[1]
}

func sameValue(a, b string) bool {
	x, errA := strconv.ParseFloat(a, 64)
	y, errB := strconv.ParseFloat(b, 64)
	return a == b || errA == nil && errB == nil && x == y
}

func swapped(s *seeder, sentence string) string {
	matches := number.FindAllStringSubmatchIndex(sentence, -1)
	if len(matches) < 2 {
		return ""
	}
	i := s.IntN(len(matches) - 1)
	a, b := matches[i], pick(s, matches[i+1:])
	first, second := sentence[a[2]:a[3]], sentence[b[2]:b[3]]
	if sameValue(first, second) {
		return ""
	}
	return sentence[:a[2]] + second + sentence[a[3]:b[2]] + first + sentence[b[3]:]
}

// oneOf replaces a word, where frame has %s, with another of its set.
func oneOf(frame string, sets ...string) func(*seeder, string) string {
	others := map[string][]string{}
	var words []string
	for _, set := range sets {
		members := strings.Fields(set)
		for i := range members {
			members[i] = strings.ReplaceAll(members[i], "_", " ")
		}
		for i, word := range members {
			others[word] = append(others[word], slices.Delete(slices.Clone(members), i, i+1)...)
		}
		words = append(words, members...)
	}
	pattern := regexp.MustCompile(strings.Replace(frame, "%s", strings.Join(words, "|"), 1))
	return func(s *seeder, sentence string) string {
		return s.swap(sentence, pattern, func(old string) string { return pick(s, others[old]) })
	}
}

func negated(s *seeder, sentence string) string {
	text := s.swap(sentence, verb, func(string) string { return " not " })
	if strings.Contains(text, "not not") || strings.Contains(text, "not no ") {
		return ""
	}
	return text
}

func affirmed(s *seeder, sentence string) string {
	return s.swap(sentence, denial, func(string) string { return "" })
}

func foreignSentence(s *seeder, _ string) string {
	if len(s.foreign) == 0 {
		return ""
	}
	return pick(s, s.foreign).Sentence
}

var ending = regexp.MustCompile(`^(.{40,})( (?:in|on|at|with|by|for|from|into) (?:[^ ,]+ ){2,7}[^ ,]+\.)$`)

// spliced gives a sentence the last phrase of the next, in place of its own.
func spliced(s *seeder, sentence string) string {
	own, next := ending.FindStringSubmatch(sentence), ending.FindStringSubmatch(s.next)
	if own == nil || next == nil {
		return ""
	}
	return own[1] + next[2]
}

// foreignClause appends the last six words of another paper's sentence.
func foreignClause(s *seeder, sentence string) string {
	words := strings.Fields(foreignSentence(s, ""))
	if len(words) < 6 {
		return ""
	}
	return strings.TrimSuffix(sentence, ".") + ", with " + strings.Join(words[len(words)-6:], " ")
}
