package claims

import (
	"slices"

	"logictree/internal/proofread/grammar"
)

// namesThing reports whether ts, in which mainVerb finds nothing, is a noun
// phrase, and not a sentence whose verb is unknown to grammar. One that opens
// as an element does, with "a" or a count, or as a step does, has the benefit of the doubt.
func namesThing(ts grammar.Tokens) bool {
	const longest = 12 // tokens, before a word that only follows a thing
	opensSentence := ts[0].Is("hence", "however", "please") || ts[0].Is("even", "similar", "note") && ts.At(1).Class != grammar.Open
	if opensSentence || spareVerb(ts) || verbAfterAside(ts) || reports(ts) {
		return false
	}
	if ts[0].Is("a", "an", "at") || ts[0].Gerund() || ts[0].Class == grammar.Number && !ts[0].Symbol {
		return true
	}
	end := 0
	for end < len(ts) && ts[end].Class != grammar.Subordinate && ts[end].Class != grammar.Linking && (!ts[end].Is(",") || !ts.At(end+1).Is("the", "said", "each")) {
		end++
	}
	lead := ts[:end]
	p, named := subject(ts)
	after := ts.At(len(p.Words) + min(1, len(p.Article.Text)) + 1)
	described := named && (p.Next.Participle() && after.Class == grammar.Preposition || p.Next.Is("for") && after.Gerund() ||
		p.Next.Is("to") && after.Verb())
	return (described || end <= longest) && !verbAfterPlural(lead) && (described || !hasObject(lead))
}

// verbAfterPlural finds the "drift" of "sensors in rivers drift".
func verbAfterPlural(ts grammar.Tokens) bool {
	for _, p := range ts.Phrases() {
		for i, t := range p.Words[1:] {
			before := p.Words[i]
			adjective := t.Ends("ive", "al", "ent", "ant", "ic", "ous", "ar", "ble", "ful", "less") || t.Is("thick", "long", "wide", "deep", "high", "made")
			if before.Plural() && !attributive(before) && !adjective && !t.Symbol && !t.Gerund() && !t.Participle() && !t.Adverb() {
				return true
			}
		}
	}
	return false
}

// spareVerb reports whether ts has more verbs than relative clauses to hold them.
func spareVerb(ts grammar.Tokens) bool {
	open, inClause := 0, false
	for i, t := range ts {
		switch {
		case t.Class == grammar.Subordinate, t.Is("until", "after", "before", "as"), inClause && (t.Class == grammar.Conjunction || t.Is(",", ";", ":")):
			open, inClause = open+1, true
		case t.Class == grammar.Finite && !ts.At(i-1).Is("to", "not") && ts.At(i-1).Class != grammar.Finite:
			if open--; open < 0 {
				return true
			}
		}
	}
	return false
}

// verbAfterAside finds the "can" of "a scanner, which is small, can move".
func verbAfterAside(ts grammar.Tokens) bool {
	start := slices.IndexFunc(ts, func(t grammar.Token) bool { return t.Class == grammar.Subordinate })
	if !ts.At(start-1).Is(",") || ts[start].Is("wherein") {
		return false
	}
	found := false
	for i := start; i < len(ts); i++ {
		if !ts[i].Is(",") {
			continue
		}
		verb := i + 1
		if ts.At(verb).Class == grammar.Conjunction {
			return false // the verbs are a list within the aside
		}
		if ts.At(verb).Adverb() {
			verb++
		}
		found = found || ts.At(verb).Class == grammar.Finite || ts.At(verb).Plural() && ts.At(verb).Verb()
	}
	return found
}

// reports finds the "indicates that" of "an analysis indicates that".
func reports(ts grammar.Tokens) bool {
	i := slices.IndexFunc(ts, func(t grammar.Token) bool { return t.Class == grammar.Subordinate || t.Class == grammar.Linking })
	verb := ts.At(i - 1)
	return ts.At(i).Is("that") && !verb.Gerund() && !ts.At(i-2).Is("to") &&
		slices.Contains([]string{"indicate", "show", "suggest", "demonstrate", "reveal"}, grammar.Base(verb.Text))
}

// hasObject finds the "inhibited" of "the drug inhibited growth", and the "occurs"
// of "transfer of heat occurs through".
func hasObject(ts grammar.Tokens) bool {
	for i := 1; i < len(ts); i++ {
		t, next := ts[i], ts.At(i+1)
		if ts[i-1].Class != grammar.Open {
			continue
		}
		if t.Participle() && (next.Text == "" || next.Class == grammar.Determiner || next.Class == grammar.Open && !next.Adverb() && (i > 1 || ts[0].Symbol)) ||
			i > 1 && t.Plural() && t.Verb() && next.Class != grammar.Mark && next.Class != grammar.Conjunction {
			return true
		}
	}
	return false
}
