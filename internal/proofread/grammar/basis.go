package grammar

import "slices"

// Basis says how well an earlier phrase supports a later one.
type Basis int

// The degrees of basis, weakest first.
const (
	Missing  Basis = iota // nothing earlier is called this
	Inherent              // it can mean one thing only: "the length of the rod"
	Loose                 // its words came earlier, but not as this phrase
	Implied               // it follows from a step: "the comparison" after "comparing"
	Stated                // an earlier phrase names it
)

// Basis returns the best basis that the scope gives any reading of p.
func (s *Scope) Basis(p Phrase) Basis {
	if p.Definite() && p.idiom() {
		return Stated
	}
	best := Missing
	for _, n := range p.stops {
		best = max(best, s.eachOrdinal(p, p.Words[:n]))
	}
	if best == Missing && p.inherent() {
		return Inherent
	}
	return best
}

func (p Phrase) idiom() bool {
	first := p.Words[0]
	return idioms()[first.Text] && (p.stops[0] == 1 || first.Is("same", "following", "other", "preceding")) ||
		first.Is("group", "list") && p.Next.Is("consisting", "comprising", "of", "including", ":") ||
		ordinals()[first.Text] && len(p.Words) == 1 && p.Next.Is("of") ||
		first.Is("range", "order", "formula") && len(p.Words) == 1 ||
		first.Is("corresponding", "respective") && len(p.Words) == 1
}

// inherent reports whether the phrase can have only one referent: a property,
// an organ, a superlative, a proper name such as "the ITGAM gene", or a thing
// that the next words identify, as in "the sequence set forth in".
func (p Phrase) inherent() bool {
	first := p.Words[0]
	plain := !p.Counted && !ordinals()[first.Text]
	// A single letter after a noun is a label, and no name: "the vector R".
	named := plain && (slices.ContainsFunc(p.Words[:p.stops[0]], func(t Token) bool { return t.Symbol }) ||
		slices.ContainsFunc(p.Words, func(t Token) bool { return t.Symbol && len(t.Text) > 1 }))
	unique := named || anatomy()[Singular(p.Head().Text)] || first.Ends("est") && len(first.Text) > 5 ||
		first.Is("most", "best", "maximum", "minimum", "total", "entire", "remaining", "previous", "last", "next")
	spelledOut := p.Next.Is("set", "shown", "listed", "represented") || p.Next.Is("selected") && p.Property()
	return unique || spelledOut || p.identified || plain && measures()[Singular(p.Head().Text)] ||
		p.Property() && (p.stops[0] == 1 || p.Next.Class == Preposition || p.Next.Is("thereof", "or"))
}

// eachOrdinal reads "the first and second ports" as a phrase for each port.
func (s *Scope) eachOrdinal(p Phrase, words Tokens) Basis {
	rest := slices.IndexFunc(words, func(t Token) bool { return !ordinals()[t.Text] })
	if rest < 2 {
		return s.reading(p, words)
	}
	worst := Stated
	for _, ordinal := range words[:rest] {
		worst = min(worst, s.reading(p, append(Tokens{ordinal}, words[rest:]...)))
	}
	return worst
}

// reading returns the basis of p, read as just these words.
func (s *Scope) reading(p Phrase, words Tokens) Basis {
	all := lemmas(words)
	head, modifiers := all[len(all)-1], all[:len(all)-1]
	named := false
	best := Missing
	for _, scope := range s.chain {
		for _, m := range scope.named[head] {
			named = true
			if best = max(best, s.agreement(p, modifiers, m)); best == Stated {
				return best
			}
		}
	}
	if named {
		return best
	}
	known, verb := s.knows(head)
	switch {
	case head == "step" && !slices.ContainsFunc(modifiers, s.foreign): // "the heating step"
		return Implied
	case !known || slices.ContainsFunc(modifiers, s.foreign):
		return Missing
	case verb:
		return Implied
	}
	return Loose
}

// agreement compares a phrase with an earlier one that has the same head.
func (s *Scope) agreement(p Phrase, modifiers []string, m mention) Basis {
	basis := Stated
	if len(p.complement) > 0 && len(m.complement) > 0 && !slices.ContainsFunc(p.complement, m.describes) {
		basis = Loose // "the level of glucose" after "a level of insulin"
	}
	for _, word := range modifiers {
		if m.describes(word) || pointers()[word] {
			continue
		}
		switch _, verb := s.knows(word); {
		case collectives()[word], ordinals()[word] && m.several: // "the first register" of "four registers"
			basis = min(basis, Loose)
		case s.foreign(word) && !(Token{Text: word}).Participle():
			return Missing
		case !verb: // "the received signal" is the signal of "receiving a signal"
			basis = min(basis, Loose)
		}
	}
	return basis
}

func (m mention) describes(lemma string) bool {
	return slices.Contains(m.lemmas, lemma) || slices.Contains(m.complement, lemma)
}

// foreign reports whether a modifier makes a phrase name a new thing.
func (s *Scope) foreign(modifier string) bool {
	known, _ := s.knows(modifier)
	return !known || ordinals()[modifier]
}

// knows reports whether a word of this family came earlier, and whether as a verb.
func (s *Scope) knows(word string) (known, verb bool) {
	root := Root(word)
	for _, scope := range s.chain {
		asVerb, ok := scope.roots[root]
		known, verb = known || ok, verb || asVerb
	}
	return known, verb
}
