package claims

import (
	"slices"
	"strings"

	"logictree/internal/draft"
	"logictree/internal/proofread/grammar"
	"logictree/internal/prose"
)

// fit gives a limitation a shape that may follow in root's family: a thing has
// no steps, a method has no parts, and no part is introduced twice.
func (c *context) fit(text string, root draft.Claim) string {
	ts := grammar.Tokenize(text)
	first, named := subject(ts)
	itself := wherein + "the " + noun(root) + " is "
	switch shape := shapeOf(text); {
	case shape == clause, shape == step && performed(root.Category):
		return text
	case shape == step && root.Category == draft.Composition && making().MatchString(text):
		return itself + "obtainable by " + text
	case shape == step && root.Category == draft.Composition:
		return itself + "suitable for " + text
	case shape == step:
		return itself + "configured for " + text
	case ts[0].Is("configured", "adapted", "operable", "capable") || ts[0].Participle() && ts.At(1).Class == grammar.Preposition:
		return itself + text
	case named && (c.repeats(first) || first.Definite() && c.scope.Basis(first) == grammar.Stated):
		if asClause := predicate(text, first); asClause != "" {
			return asClause
		}
	}
	if performed(root.Category) && !ts[0].Gerund() { // which may be a verb unknown to grammar
		return "providing " + text
	}
	return text
}

var making = prose.Pattern(`^(?:mix|combin|dissolv|heat|react|form|synthesi[sz]|coat|deposit|dry|purify|conjugat|cultur|anneal|add|prepar)ing\b`)

// predicate turns "a wiper made of rubber" into "wherein the wiper is made of
// rubber". It returns "" if nothing that it knows follows the noun.
func predicate(text string, p grammar.Phrase) string {
	ts := grammar.Tokenize(text)
	i := index(ts, p.End())
	if ts.At(i).Is(",") {
		i++
	}
	plural, t := head(ts, p).Plural(), ts.At(i)
	name := wherein + "the" + text[p.Article.End:p.End()] + " "
	switch {
	case i+1 >= len(ts):
		return ""
	case t.Is("that", "which"):
		return name + text[ts[i+1].Start:]
	case t.Is("with"):
		return name + present("have", plural) + text[t.End:]
	case t.Gerund() && grammar.Base(t.Text) != "":
		return name + present(grammar.Base(t.Text), plural) + text[t.End:]
	case t.Class == grammar.Open || t.Class == grammar.Linking || t.Class == grammar.Preposition && !t.Is("of"):
		return name + present("be", plural) + " " + text[t.Start:]
	}
	return ""
}

// simpleClause is a clause whose subject is one phrase, just before its verb.
type simpleClause struct {
	text    string
	tokens  grammar.Tokens
	subject grammar.Phrase
	verb    int
}

func parseClause(text string) (simpleClause, bool) {
	c := simpleClause{text: strings.TrimPrefix(text, wherein)}
	c.tokens = grammar.Tokenize(c.text)
	c.verb = mainVerb(c.tokens)
	if c.verb < 0 || c.verb+1 == len(c.tokens) {
		return c, false
	}
	var ok bool
	c.subject, ok = subject(c.tokens[:c.verb])
	return c, ok && c.subject.Next.Text == ""
}

// before returns the subject.
func (c simpleClause) before() string { return c.text[:c.tokens[c.verb-1].End] }

// from returns a space and the text from token i on, or "" past the end.
func (c simpleClause) from(i int) string {
	if i >= len(c.tokens) {
		return ""
	}
	return " " + c.text[c.tokens[i].Start:]
}

// asElement turns a clause about a new part into that part: "wherein the wiper
// sweeps" into "the wiper that sweeps". It leaves any other clause alone.
func (c *context) asElement(text, whole string) string {
	s, ok := parseClause(strings.Replace(text, ", and "+wherein, ", "+wherein, 1))
	if !ok {
		return text
	}
	verb, next := s.tokens[s.verb], s.tokens[s.verb+1]
	owns := verb.Is("comprises", "includes", "contains", "has", "comprise", "include", "contain", "have")
	noun := head(s.tokens, s.subject)
	switch itself := strings.HasSuffix(" "+whole, " "+noun.Text) || noun.Is("system", "device", "apparatus", "composition"); {
	case itself && owns && !verb.Is("has") && shapeOf(s.from(s.verb + 1)[1:]) == element:
		return s.from(s.verb + 1)[1:]
	case itself, s.subject.Property(), !s.subject.Article.Is("", "a", "an", "the"), s.subject.Words[0].Gerund() && s.subject.Article.Text == "",
		c.scope.Basis(s.subject) > grammar.Loose, verb.Is("is", "are") && next.Class == grammar.Number:
		return text
	case verb.Is("is", "are") && next.Participle() && !s.compound():
		return s.before() + s.from(s.verb+1)
	}
	return s.before() + " that" + s.from(s.verb)
}

// notParts are what a claim acts on or reports, and so cannot comprise.
var notParts = strings.Fields(`system device apparatus composition method process approach technique invention study experiment
	patient subject user person animal mouse tumor tumour disease error cost goal reason finding inset curve plot graph`)

// withSubject makes a clause bring in its new subject: "a syringe, wherein the
// syringe is small", or a step. It leaves alone a clause about no such part.
func (c *context) withSubject(text string, category draft.Category) string {
	if step := asStep(text); performed(category) && step != text {
		return step
	}
	s, ok := parseClause(text)
	if !ok || category == draft.Medium || !s.subject.Article.Is("a", "an", "the") || s.subject.Counted || s.subject.Property() {
		return text
	}
	noun := head(s.tokens, s.subject)
	if abstract(noun) || noun.Mass() || slices.Contains(notParts, grammar.Singular(noun.Text)) || c.scope.Basis(s.subject) != grammar.Missing && !s.subject.Words[0].Symbol {
		return text
	}
	return s.before() + ", " + wherein + "the" + s.text[s.subject.Article.End:]
}

// compound reports whether another verb or clause follows the first.
func (c simpleClause) compound() bool {
	for i := c.verb + 1; i < len(c.tokens); i++ {
		if next := c.tokens.At(i + 1); c.tokens[i].Class == grammar.Conjunction &&
			(next.Class == grammar.Finite || next.Class == grammar.Subordinate || next.Adverb() || next.Participle() || next.Verb() && next.Plural() || mainVerb(c.tokens[i+1:]) >= 0) {
			return true
		}
	}
	return false
}

// states are verbs that say how things are, and so make no step.
var states = strings.Fields(`be have comprise include contain consist achieve allow appear become cause correspond define depend describe
	demonstrate differ enable exceed exhibit improve indicate involve know lack lead locate make need offer outperform permit
	range refer rely remain represent require result reveal show suggest yield`)

// asStep turns a clause about an action into a step: "wherein the cells are
// washed" into "washing the cells". It leaves any other clause alone.
func asStep(text string) string {
	s, ok := parseClause(text)
	if !ok || s.compound() {
		return text
	}
	at := s.verb
	passive := s.tokens[at].Is("is", "are")
	if passive {
		if at++; s.tokens[at].Is("then", "first", "further") {
			at++
		}
	}
	verb := s.tokens.At(at)
	action := gerundOf(verb)
	switch next := s.tokens.At(at + 1); {
	case action == "" || verb.Class != grammar.Open || slices.Contains(states, grammar.Base(verb.Text)) || verb.Is("composed", "related", "called", "considered", "found"):
		return text
	case passive && verb.Participle():
		return action + " " + s.before() + s.from(at+1)
	case passive || next.Class != grammar.Determiner && next.Class != grammar.Open || next.Adverb():
		return text
	case s.subject.Words[len(s.subject.Words)-1].Is("method", "approach", "process", "embodiment", "embodiments"):
		return action + s.from(at+1)
	}
	return action + ", by " + s.before() + "," + s.from(at+1)
}
