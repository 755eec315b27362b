package grammar

import (
	"slices"
	"strings"
	"unicode"
)

// Phrase is a noun phrase up to its head: "the first light source".
type Phrase struct {
	// Article is the determiner before the phrase, or the zero Token.
	Article Token
	// Counted is set by a quantity: "the one or more", "at least two".
	Counted bool
	// Words has at least one.
	Words Tokens
	// Next is the token after the last of Words.
	Next Token

	// identified is set where the text says which thing is meant: "w is the
	// weight", "the peptide of SEQ ID NO: 1".
	identified bool
	// stops lists the lengths of Words at which the phrase may end, since the
	// next word could be a verb. The last is len(Words).
	stops []int
	// shared holds words that describe the head from outside the phrase: an
	// acronym in brackets, or the "upper" of "upper and lower plates".
	shared Tokens
	// complement holds the lemmas of Y in "X of Y".
	complement []string
}

// Definite reports whether the phrase points back at an earlier one.
func (p Phrase) Definite() bool { return p.Article.Is("the", "said") }

// Head returns the noun, on the shortest reading of the phrase.
func (p Phrase) Head() Token { return p.Words[p.stops[0]-1] }

// Start returns the offset of the phrase in its text, with its article.
func (p Phrase) Start() int {
	if p.Article.Text != "" {
		return p.Article.Start
	}
	return p.Words[0].Start
}

// End returns the offset of the end of the phrase's longest reading.
func (p Phrase) End() int { return p.Words[len(p.Words)-1].End }

// Property reports whether the phrase names a quality or a part that anything
// may have, such as a length or a surface.
func (p Phrase) Property() bool {
	abstract := len(p.Words) <= 2 && p.Next.Is("of", "between") &&
		p.Words[len(p.Words)-1].Ends("tion", "sion", "ness", "ence", "ency", "ance", "ity", "sis", "ism", "ics")
	return abstract || slices.ContainsFunc(p.stops, func(n int) bool { return properties()[Singular(p.Words[n-1].Text)] })
}

// maxWords bounds a phrase, so that a text without grammar costs linear time.
const maxWords = 16

// Phrases returns the runs of words that may be noun phrases, in order.
func (ts Tokens) Phrases() []Phrase {
	var phrases []Phrase
	for i := 0; i < len(ts); {
		if ts[i].Class != Open && ts[i].Class != Determiner {
			i++
			continue
		}
		p, end := ts.phraseAt(i)
		if len(p.Words) > 0 {
			p.identified = ts.defines(i-1) || ts.At(end).Is("of") && ts.At(end+1).Is("seq", "formula")
			if n := len(phrases); n > 0 {
				relate(&phrases[n-1], &p)
			}
			phrases = append(phrases, p)
		}
		i = max(end, i+1)
	}
	return phrases
}

// defines reports whether the word at i is the verb that explains a symbol.
func (ts Tokens) defines(i int) bool {
	symbol := ts.At(i - 1)
	if symbol.Is(",") {
		symbol = ts.At(i - 2)
	}
	short := symbol.Class == Open && (len(symbol.Text) <= 2 || symbol.Symbol || symbol.Text[0] > unicode.MaxASCII)
	return ts.At(i).Is("represents", "denotes") || ts.At(i).Is("is") && short
}

// relate records what two neighbouring phrases say of each other.
func relate(before, p *Phrase) {
	const joint = len(" and/or ")
	switch near := p.Start()-before.Next.Start <= joint; {
	case before.Next.Is("of"):
		before.complement = lemmas(p.Words)
	case near && before.Next.Is("and", "or", "and/or", ",") && len(before.Words) == 1 && p.Article.Text == "":
		p.shared = append(p.shared, before.Words[0])
	}
}

// phraseAt reads the phrase that starts at i, and returns where it ends.
func (ts Tokens) phraseAt(i int) (p Phrase, end int) {
	if ts[i].Class == Determiner {
		p.Article = ts[i]
		i++
		for ts.At(i).Class == Number || ts.At(i).Is("at", "least") || p.Counted && ts.At(i).Is("or", "more") {
			p.Counted = true
			i++
		}
	}
	for ; len(p.Words) < maxWords; i++ {
		if len(p.Words) > 0 {
			i = ts.bridge(&p, i)
		}
		t := ts.At(i)
		if t.Class != Open && (len(p.Words) > 0 || p.Article.Text == "" || !t.Is("further", "relative", "prior", "outside", "inside", "near")) {
			break
		}
		if len(p.Words) > 0 {
			verdict := ts.boundary(p.Words[len(p.Words)-1], i)
			if verdict == ends {
				break
			}
			if verdict == mayEnd {
				p.stops = append(p.stops, len(p.Words))
			}
		}
		p.Words = append(p.Words, t)
		p.Next = ts.At(i + 1)
	}
	p.stops = append(p.stops, len(p.Words))
	return p, i
}

// bridge steps over what interrupts a phrase at i without ending it.
func (ts Tokens) bridge(p *Phrase, i int) int {
	last, t := p.Words[len(p.Words)-1], ts.At(i)
	switch {
	case t.Is("(") && ts.At(i+2).Is(")") && ts.At(i+1).Class != Mark:
		p.shared = append(p.shared, ts[i+1])
		p.Next = ts.At(i + 3)
		if p.Next.Is("-") { // "a dendritic cell (DC)-specific antibody"
			return i + 4
		}
		if p.Next.Class == Open {
			p.stops = append(p.stops, len(p.Words))
		}
		return i + 3
	case t.Is("of") && collectives()[Singular(last.Text)]:
		j := i + 1 // "a set of one or more sources"
		for j < i+4 && (ts.At(j).Class == Number || ts.At(j).Is("at", "least", "or") || ts.At(j).Is("more") && j > i+1) {
			j++
		}
		if ts.At(j).Class == Open {
			return j
		}
	case ordinals()[last.Text] || last.Participle() && len(p.Words) == 1 && p.Article.Text != "":
		// "the first and the second electrode", "the isolated, purified protein"
		j := i
		for j < i+3 && (ts.At(j).Class == Conjunction || ts.At(j).Is(",") || j > i && ts.At(j).Is("a", "the", "said")) {
			j++
		}
		if next := ts.At(j); ordinals()[next.Text] || last.Participle() && next.Participle() {
			return j
		}
	}
	return i
}

type verdict int

const (
	continues verdict = iota
	mayEnd
	ends
)

// boundary judges whether a phrase whose last word so far is last ends before i.
func (ts Tokens) boundary(last Token, i int) verdict {
	t, next := ts[i], ts.At(i+1)
	floating := next.Is("each", "both", "all") && ts.At(i+2).Class != Open // "the stubs each comprise"
	object := next.Class == Determiner && !floating || next.Class == Number || next.Is("at") && ts.At(i+2).Is("least")
	switch {
	case ordinals()[last.Text] || last.Adverb() || collectives()[Singular(last.Text)] && ts[i-1].Is("of"):
		return continues
	case last.possessive(), t.Is("set") && next.Is("forth", "out"):
		return ends
	case last.Participle() && (ts.At(i-2).Class == Determiner || ts.At(i-2).Is("of")):
		return continues
	case t.Adverb(), t.Participle():
		return endsUnless(next.Class == Open && !next.Adverb() && !trailing()[next.Text] && !last.Plural())
	case trailing()[t.Text] || t.Ends("able", "ible") && len(t.Text) > 6 && !t.Is("variable"):
		return endsUnless(next.Class == Open)
	case t.Symbol && !last.Symbol: // "the vector R"
		return mayEnd
	case next.Class == Finite:
		return continues
	case t.Gerund():
		return endsUnless(!object && !last.Plural())
	case last.Plural():
		return endsUnless(!t.Verb() && !object)
	case t.Plural() && (object || t.Verb() && next.Class == Open && !next.Participle() && !next.Verb()):
		return ends
	case t.Plural() && (t.Verb() || !next.Is("", "of", ",", ";", ".", "and", "or")):
		return mayEnd
	case t.Verb() && (object || next.Is("to", "with", ":")), ordinals()[t.Text], len(t.Text) <= 2:
		return mayEnd
	}
	return continues
}

func endsUnless(doubt bool) verdict {
	if doubt {
		return mayEnd
	}
	return ends
}

func lemmas(words Tokens) []string {
	var all []string
	for _, word := range words {
		all = append(all, word.lemmas()...)
	}
	return all
}

// Name returns the lemmas of the phrase, so that two
// phrases for one thing have the same.
func (p Phrase) Name() string { return strings.Join(lemmas(p.Words), " ") }

// Subject returns a sentence's first noun phrase without its article, or "".
func Subject(sentence string) string {
	for _, p := range Tokenize(sentence).Phrases() {
		return sentence[p.Words[0].Start:p.Words[p.stops[0]-1].End]
	}
	return ""
}
