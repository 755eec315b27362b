package claims

import (
	"slices"
	"strings"

	"logictree/internal/proofread/grammar"
	"logictree/internal/prose"
)

var authorsAct = prose.Pattern(`^(?:([^,]+), )?we (?:(?:have|herein|also|then|first|further|next|\w+ly) )*(\w+)`)

// thought matches what authors do that is no step of a method.
var thought = prose.Pattern(`^(?:observ|notic|not(?:e|ed)$|ask|assum|consider|hypothesi|believ|expect|conclud|denot|encounter|find|found|see|discuss|reason|speculat)`)

// ownAction turns "to do X, we measured Y" into "measuring Y to do X".
func ownAction(text string) string {
	m := authorsAct().FindStringSubmatch(text)
	if m == nil {
		return text
	}
	action := gerundOf(grammar.Token{Text: m[2]})
	if slices.Contains([]string{"propose", "present", "introduce", "describe", "report", "develop"}, grammar.Base(m[2])) {
		return strings.TrimSpace(text[len(m[0]):])
	}
	if action == "" || slices.Contains(states, grammar.Base(m[2])) || thought().MatchString(m[2]) {
		return text
	}
	rest := loose().ReplaceAllString(text[len(m[0]):], "")
	// "We measured X and found Y" is the step of measuring X.
	ts := grammar.Tokenize(rest)
	for i, t := range ts {
		verb, next := ts.At(i+1), ts.At(i+2)
		object := next.Class == grammar.Determiner || next.Class == grammar.Pronoun || next.Is("that")
		if i > 0 && t.Is("and", "but") && (verb.Verb() && object || verb.Participle() && (object || next.Class == grammar.Preposition || next.Plural())) {
			rest = loose().ReplaceAllString(rest[:t.Start], "")
			break
		}
	}
	return strings.TrimSpace(action + rest + " " + m[1])
}

var (
	aside    = prose.Pattern(` [(\[][^()\[\]]*[)\]](?:$|[ ,;:.])`)
	unclosed = prose.Pattern(` [(\[][^)\]]*$`)
	// kept matches the brackets that a claim needs: an acronym, a label or a sequence.
	kept = prose.Pattern(`^ \((?:[\pL\d-]{0,4}\p{Lu}[\pL\d/-]{0,11}|\pL\d|[a-z]|[ivx]+|SEQ ID NO.*)\)`)
)

// withoutAsides drops remarks in brackets, which leave a claim's scope in doubt.
func withoutAsides(text string) string {
	for {
		next := aside().ReplaceAllStringFunc(text, func(m string) string {
			if kept().MatchString(m) {
				return m
			}
			return m[strings.LastIndexAny(m, ")]")+1:]
		})
		if next == text {
			return unclosed().ReplaceAllString(text, "")
		}
		text = next
	}
}

var (
	example = prose.Pattern(`(?i),? (?:such as|e\.g\.?,?|i\.e\.,?|for example,?|for instance,?|preferably|in particular,?) `)
	filler  = prose.Pattern(`(?i),? (?:etc\b\.?|(?:and|or) the like|and so on)|, (?:for example|for instance|however|therefore),`)
)

// withoutExamples drops each "such as A and B", up to where its sentence goes on.
func withoutExamples(text string) string {
	text = filler().ReplaceAllString(text, "")
	for at := example().FindStringIndex(text); at != nil; at = example().FindStringIndex(text) {
		before, after := text[:at[0]], text[at[1]:]
		lead := grammar.Tokenize(before)
		if last := lead.At(len(lead) - 1); last.Class != grammar.Open && last.Class != grammar.Number && last.Class != grammar.Mark {
			text = before + " " + after // "is preferably 5 mm"
			continue
		}
		ts := grammar.Tokenize(after)
		end := len(ts)
		for i := len(ts) - 1; i > 0; i-- {
			t, comma := ts[i], ts[i-1].Is(",")
			resumes := t.Class == grammar.Finite || t.Class == grammar.Subordinate || t.Class == grammar.Linking || t.Is(";") ||
				t.Verb() && (ts.At(i+1).Class == grammar.Determiner || comma && t.Plural()) || t.Is("to") && ts.At(i+1).Verb()
			if resumes || comma && (t.Class == grammar.Preposition || t.Gerund() || t.Participle() || t.Is("the", "we")) {
				end = i
			}
		}
		if text = before; end < len(ts) {
			if joint := ts[end-1]; joint.Class == grammar.Conjunction || joint.Is("to") || joint.Is(",") && (ts[end].Class == grammar.Subordinate || ts[end].Is("the", "we")) {
				end--
			}
			text = strings.NewReplacer(" ,", ",", " ;", ";").Replace(before + " " + after[ts[end].Start:])
		}
	}
	return text
}

// pointing replaces the words that point outside a sentence. An "it" stands for
// the subject of the limitation so far; with none, the sentence is lost.
func pointing(text, soFar string) string {
	ts := grammar.Tokenize(text)
	for i, t := range slices.Backward(ts) {
		if next := ts.At(i + 1); t.Is("this", "these") && (next.Class == grammar.Number || next.Class == grammar.Open && !certainVerb(ts, i+1, t) && !next.Adverb()) {
			text = text[:t.Start] + "the" + text[t.End:]
		}
	}
	first := grammar.Tokenize(text).At(0)
	if !first.Is("it", "they", "this", "these", "that", "those", "its", "their", "there") {
		return text
	}
	soFar = strings.TrimPrefix(soFar, wherein)
	earlier := grammar.Tokenize(soFar)
	p, named := subject(earlier)
	if !named || !first.Is("it", "they") || shapeOf(soFar) == step {
		return ""
	}
	return "the " + soFar[p.Words[0].Start:head(earlier, p).End] + text[first.End:]
}

var pastOfBe = strings.NewReplacer(" was ", " is ", " were ", " are ")

// inPresent states a clause as a fact in the present tense.
func inPresent(text string) string {
	text = pastOfBe.Replace(text)
	ts := grammar.Tokenize(text)
	i := mainVerb(ts)
	phrases := ts[min(afterOpener(ts), max(i, 0)):max(i, 0)].Phrases()
	if len(phrases) == 0 {
		return text
	}
	plural := head(ts, phrases[0]).Plural() || phrases[0].Next.Is("and")
	verb, next := ts[i], ts.At(i+1)
	switch base := grammar.Base(verb.Text); {
	case verb.Is("may", "will", "should", "must") && grammar.Base(next.Text) == next.Text && next.Text != "":
		return text[:verb.Start] + present(next.Text, plural) + text[next.End:]
	case base != "" && (verb.Participle() || verb.Is("had")):
		return text[:verb.Start] + present(base, plural) + text[verb.End:]
	}
	return text
}
