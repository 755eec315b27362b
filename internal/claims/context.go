package claims

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"logictree/internal/draft"
	"logictree/internal/proofread/grammar"
	"logictree/internal/prose"
)

// context is what a claim has introduced up to some point.
type context struct {
	scope *grammar.Scope
	// names holds the Name of each "a X".
	names map[string]bool
	said  features
}

func newContext(preamble string) *context {
	c := &context{grammar.NewScope(), map[string]bool{}, features{}}
	c.add(preamble)
	return c
}

func contextOf(line []draft.Claim) *context {
	c := newContext("")
	for _, claim := range line {
		c.add(claim.Text)
	}
	return c
}

func (c *context) add(text string) {
	maps.Copy(c.said, featuresOf(text))
	for _, ref := range c.scope.Read(text) {
		if ref.Article.Is("a", "an") && !ref.Next.Is("of") {
			c.names[ref.Name()] = true
		}
	}
}

// try returns text's phrases as they would stand next, and adds nothing.
func (c *context) try(text string) []grammar.Reference {
	return grammar.NewScope(c.scope).Read(text)
}

// missing counts text's definite phrases that have no antecedent, and a foreign subject.
func (c *context) missing(text string) int {
	n := len(slices.DeleteFunc(c.try(text), func(ref grammar.Reference) bool {
		return !ref.Definite() || ref.Basis > grammar.Loose
	}))
	if c.foreign(text) {
		n++
	}
	return n
}

// foreign reports whether text is a clause about a thing that has not been
// named. "A diameter of the needle" is about the needle too.
func (c *context) foreign(text string) bool {
	text, isClause := strings.CutPrefix(text, wherein)
	if !isClause {
		return false
	}
	ts := grammar.Tokenize(text)
	for _, ref := range c.try(text[ts.At(afterOpener(ts)).Start:]) {
		if ref.Basis > grammar.Inherent {
			return false
		}
		if !ref.Next.Is("of", "between") {
			break
		}
	}
	return true
}

// repeats reports whether p is a second "a X".
func (c *context) repeats(p grammar.Phrase) bool {
	return p.Article.Is("a", "an") && c.names[p.Name()] && !p.Next.Is("of") && !p.Property()
}

// repeatsWithVerb reports whether p is a second "a X" that runs on into a verb
// which the claim has used: "a diode emitting at 860 nm", but not "a lid opening".
func (c *context) repeatsWithVerb(p grammar.Phrase) bool {
	last := len(p.Words) - 1
	verb, thing := p.Words[last], grammar.Phrase{Words: p.Words[:last]}
	return p.Article.Is("a", "an") && verb.Gerund() && p.Next.Class == grammar.Preposition && c.names[thing.Name()] && c.said.cover(featuresOf(verb.Text))
}

// restates reports whether text only names a thing that is there already.
func (c *context) restates(text string) bool {
	refs := c.try(text)
	return len(refs) == 1 && refs[0].Start() == 0 && refs[0].End() == len(text) && refs[0].Basis == grammar.Stated &&
		(refs[0].Definite() || c.repeats(refs[0].Phrase))
}

// repair makes text's articles agree with what came before.
func (c *context) repair(text string) string {
	tokens := grammar.Tokenize(text)
	for _, p := range slices.Backward(tokens.Phrases()) {
		// "the filter is a mirror" says what a thing is, and "once a day" how often.
		before := tokens.At(index(tokens, p.Start()) - 1)
		if (c.repeats(p) || c.repeatsWithVerb(p)) && !before.Is("is", "are", "be", "being", "as", "once", "twice", "times", "than", "such", "comprises", "includes", "has") {
			text = text[:p.Start()] + "the" + text[p.Article.End:]
		}
	}
	// Each round takes away one "the", and what it introduces may serve the rest.
	for {
		refs := c.try(text)
		i := slices.IndexFunc(refs, func(ref grammar.Reference) bool { return ref.Definite() && ref.Basis <= grammar.Loose })
		if i < 0 {
			return text
		}
		text = introduce(text, refs[i].Phrase)
	}
}

// introduce turns "the X" into "an X", or into plain "X" for a plural or a
// mass noun.
func introduce(text string, p grammar.Phrase) string {
	tokens := grammar.Tokenize(text)
	at := index(tokens, p.Start())
	rest := strings.TrimLeft(text[p.Article.End:], " ")
	noun := head(tokens, p)
	switch {
	case p.Counted && (slices.ContainsFunc(p.Words, grammar.Token.Plural) || tokens.At(at+1).Is("at", "one")):
	case modifiesPlural(tokens, p):
	case noun.Plural() && tokens.At(at-1).Is("of") && tokens.At(at-2).Is("each", "one", "some", "all", "any", "more", "both"):
		rest = "a plurality of " + rest
	case countable(noun):
		rest = article(rest) + " " + rest
	}
	return text[:p.Start()] + rest
}

// modifiesPlural reports whether p only starts a longer phrase that is plural:
// "the TDH3 and TEF1 promoters", "the top 15 genes".
func modifiesPlural(ts grammar.Tokens, p grammar.Phrase) bool {
	last, i := p.Words[len(p.Words)-1], index(ts, p.End())
	listed := (last.Symbol || last.Participle() || last.Ends("al", "ic", "ive", "ous") && !last.Ends("signal", "material")) && p.Next.Is("and", "or", ",")
	if !listed && (p.Next.Class != grammar.Number || !last.Is("top", "first", "last", "other", "remaining")) {
		return false
	}
	for ts.At(i).Class == grammar.Open || ts.At(i).Class == grammar.Number || ts.At(i).Is("and", "or", ",") {
		if ts[i].Plural() {
			return ts.At(i+1).Class != grammar.Determiner
		}
		i++
	}
	return false
}

// index returns the place of the token that starts at offset.
func index(tokens grammar.Tokens, offset int) int {
	i, _ := slices.BinarySearchFunc(tokens, offset, func(t grammar.Token, offset int) int { return t.Start - offset })
	return i
}

// features is what a limitation says, whatever its grammar.
type features map[string]bool

func featuresOf(text string) features {
	f := features{}
	for _, t := range grammar.Tokenize(text) {
		switch {
		case t.Class == grammar.Open:
			f[cmp.Or(strings.Join(prose.Terms(t.Text), "-"), t.Text)] = true
		case t.Class == grammar.Number || t.Is("not", "no", "without", "above", "below", "before", "after", "inside", "outside", "<", ">"):
			f[t.Text] = true
		}
	}
	return f
}

// cover reports whether f says all that other does.
func (f features) cover(other features) bool {
	for feature := range other {
		if !f[feature] {
			return false
		}
	}
	return true
}
