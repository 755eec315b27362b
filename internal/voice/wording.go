package voice

import (
	"regexp"
	"strings"
	"sync"
)

// A rule describes one harmful phrase. Rules that share a first word are tried
// in order.
type rule struct {
	// first lists the words that can start the phrase, and phrase matches it.
	// Without phrase, it is that word alone.
	first, phrase string
	harm          Harm
	// The phrase is harmless after notAfter and before notBefore.
	notAfter, notBefore string
	// with replaces the phrase. Mend may use it only if it is safe, that is,
	// if it leaves the meaning as it was.
	with string
	safe bool
}

const (
	negated = `(?:not|never|\w+n't|no longer)(?: be| been| \w+ly)? |non-?`
	paper   = `(?:paper|article|manuscript|study|work|letter|report|thesis|preprint|research|contribution|communication)\b`
)

var rules = []rule{
	{first: "the this", phrase: `(?:the|this) (?:present |instant )?invention`, harm: Narrows, with: "one embodiment", safe: true,
		notAfter:  `(?:of|to|in|with|for|from|by|on|limit|limiting|practice|practicing|use|using|describe|describing|illustrate) `,
		notBefore: ` (?:is not|will|may|can|should not|(?:generally )?relates|pertains|was made)|[^ ]|$`},
	{first: "must", phrase: `must not`, harm: Narrows, with: "should not"},
	{first: "must", harm: Narrows, with: "may", notAfter: `(?:grape|the|of) `, notBefore: ` be (?:noted|understood)`},
	{first: "always", harm: Narrows, with: "typically", notAfter: negated + `|(?:almost|nearly) `, notBefore: `-on`},
	{first: "necessarily", harm: Narrows, with: "typically", notAfter: negated + `|without `},
	{first: "the", phrase: `the only`, harm: Narrows, with: "one"},
	{first: "only", harm: Narrows,
		notAfter:  `not |\w+-|(?:read|write|example|examples|illustration|illustrative|exemplary|explanatory|purposes?|convenience|if and) `,
		notBefore: ` (?:by way of|(?:as )?(?:an )?examples?|illustrative|exemplary|for (?:the )?(?:purpose|illustrat)|by the (?:appended |following )?claims)`},
	{first: "essential", harm: Narrows, with: "useful", notAfter: negated,
		notBefore: ` (?:amino|fatty|oils?|genes?|medium|media|hypertension|tremor|thrombo|nutrient|mineral|trace|vitamin|matri|singularit|supremum|light chain)`},
	{first: "critical", harm: Narrows, with: "useful", notAfter: negated + `|\w+-`,
		notBefore: `[ -](?:temperature|point|pressure|angle|micell|mass|current|field|densit|path|dimension|care|illness|limb|value|section|region|frequenc|coupling|damping|thickness|radius|exponent|load|stress|strain|speed|velocit|concentration|volume|size|length|state|flow|heat flux|band|period|distance|energy|voltage|shear|surface tension|Reynolds|aggregation|solution|infrastructure)`},
	{first: "crucial indispensable imperative", harm: Narrows, with: "useful", notAfter: negated, notBefore: ` (?:amino|programming|language|mood)`},
	{first: "necessary", harm: Narrows, with: "useful", notAfter: negated + `|(?:if|as|when|where|whenever|than) `},

	{first: "prior", phrase: `prior[ -]art`, harm: Admits, with: "related art", safe: true, notAfter: `(?:admission|admitted)\b.*`},
	{first: "well widely commonly", phrase: `\w+[ -]known as`, harm: Admits, with: "referred to as", safe: true},
	{first: "well widely commonly", phrase: `\w+[ -]known`, harm: Admits, with: "reported", safe: true},
	{first: "conventional", harm: Admits, with: "existing", safe: true, notAfter: `non-?`,
		notBefore: ` (?:current|dendritic|T[ -]cell|unit cell|cell\b|memory)`},
	{first: "conventionally", harm: Admits, with: "in some cases", safe: true},
	{first: "routinely", harm: Admits, with: "regularly", safe: true},
	{first: "routine", harm: Admits, with: "regular", safe: true,
		notAfter:  `\w+-|(?:software|service|interrupt|calibration|fitting|optimi[sz]ation|control|main|sub|processing|search|exercise|daily) `,
		notBefore: ` (?:that|which|is|was|for|to|of|in|may|can|then|calls?|returns?|runs?|\d)\b|[^ ]|$`},

	{first: "we", phrase: `(?-i:[Ww]e)(?:['’]ve)`, harm: LeftOver, with: "the inventors have", safe: true},
	{first: "we", phrase: `(?-i:[Ww]e)`, harm: LeftOver, with: "the inventors", safe: true, notBefore: ` claim\b| ?[=<>]`, notAfter: `number,? \(?`},
	// "I" is also a variable and a numeral, so it counts only before an author's verb.
	{first: "i", phrase: `(?-i:I)(?: am|['’]m)\b`, harm: LeftOver, with: "the inventors are", safe: true, notAfter: numbered},
	{first: "i", phrase: `(?-i:I)['’]ve\b`, harm: LeftOver, with: "the inventors have", safe: true},
	{first: "i", phrase: `(?-i:I) ((?:also |then |first |now |further |\w+ly )?(?:` + authorVerbs + `))\b`,
		harm: LeftOver, with: "the inventors $1", safe: true, notAfter: numbered},
	{first: "my", phrase: `(?-i:[Mm]y)`, harm: LeftOver, with: "the inventors'", safe: true, notBefore: ` ?[=<>)]|$`, notAfter: `[\d./]|\d `},
	{first: "us", phrase: `(?-i:us)`, harm: LeftOver, with: "the inventors", safe: true, notAfter: `[\d./]|\d `},
	{first: "ours", phrase: `(?-i:[Oo]urs)`, harm: LeftOver, with: "the disclosed approach", safe: true},
	{first: "ourselves", harm: LeftOver, with: "themselves", safe: true},
	{first: "our this", phrase: `(?:our|this) (?:present |current )?` + paper, harm: LeftOver, with: "this disclosure", safe: true,
		notBefore: ` (?:function|piece|substrate|strip|sheet|dis[ck]|group|population|of manufacture)|-`},
	{first: "the", phrase: `the (?:present|current) ` + paper, harm: LeftOver, with: "this disclosure", safe: true},
	{first: "the", phrase: `the (?:paper|article|manuscript) ((?:also )?(?:highlight|propose|present|describe|report|introduce|discusse|demonstrate)s)\b`,
		harm: LeftOver, with: "this disclosure $1", safe: true},
	{first: "our", phrase: `(?-i:[Oo]ur) (?:own )?(previous|earlier|prior|recent|knowledge|lab|laboratory|group|hands|experience|goal|aim|hypothesis)\b`,
		harm: LeftOver, with: "the inventors' $1", safe: true},
	{first: "our", phrase: `(?-i:[Oo]ur) (results?|data|findings?|experiments?|observations?|analys[ie]s|measurements?|simulations?|tests?|studies)\b`,
		harm: LeftOver, with: "the $1", safe: true},
	{first: "our", phrase: `(?-i:[Oo]ur)(?: proposed| own)?`, harm: LeftOver, with: "the disclosed", safe: true},
	{first: "et", phrase: `et\.? al\b\.?`, harm: LeftOver, with: "and others"},
}

const (
	authorVerbs = `have|do|did|can|could|will|would|think|thought|believe|hope|argue|find|found|use|show|present|propose|describe|discuss|` +
		`call|consider|suggest|suspect|want|wanted|tried|try|chose|choose|made|make|built|wrote|see|saw|note|focus|explore|introduce|` +
		`developed|designed|created|conducted|decided|adopted|used|asked|felt|feel|know|prefer|aim|believed|realized|learned`
	numbered = `(?:type|class|complex|phase|group|stage|grade|part|factor|photosystem|formula|compound|region|mode|case|\w+ase|` +
		`current|intensity|image|matrix|input|index|set|table|figure|section|and|or) `
)

// A matcher is a compiled rule.
type matcher struct {
	rule
	phrase, notAfter, notBefore *regexp.Regexp
}

var matchers = sync.OnceValue(func() map[string][]*matcher {
	compile := func(prefix, pattern, suffix string) *regexp.Regexp {
		if pattern == "" {
			return nil
		}
		return regexp.MustCompile(`(?i)` + prefix + `(?:` + pattern + `)` + suffix)
	}
	byWord := map[string][]*matcher{}
	for _, r := range rules {
		if r.phrase == "" {
			r.phrase = `\w+`
		}
		m := &matcher{r, compile(`^`, r.phrase, ``), compile(`(?:\b|\d)`, r.notAfter, `$`), compile(`^`, r.notBefore, ``)}
		for word := range strings.FieldsSeq(r.first) {
			byWord[word] = append(byWord[word], m)
		}
	}
	return byWord
})

// A match is a phrase and what may stand in its place.
type match struct {
	Phrase
	with string
	safe bool
}

// wording returns the phrases of text that the rules describe.
func wording(text string) []match {
	var found []match
	done := 0
	for at, word := range words(text) {
		if at < done {
			continue
		}
		for _, m := range matchers()[strings.ToLower(word)] {
			phrase := m.phrase.FindString(after(text, at))
			if phrase == "" {
				continue
			}
			if !m.harmless(text, at, at+len(phrase)) {
				found = append(found, match{Phrase{phrase, at, m.harm}, m.phrase.ReplaceAllString(phrase, m.with), m.safe})
				done = at + len(phrase)
			}
			break
		}
	}
	return found
}

func (m *matcher) harmless(text string, from, to int) bool {
	return m.notAfter != nil && m.notAfter.MatchString(before(text, from)) ||
		m.notBefore != nil && m.notBefore.MatchString(after(text, to))
}
