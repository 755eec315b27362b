package voice

import (
	"slices"
	"strings"

	"logictree/internal/prose"
)

// FirstPerson reports whether a paper's sentence speaks of its authors or of
// the paper itself.
func FirstPerson(sentence string) bool {
	return slices.ContainsFunc(wording(sentence), func(m match) bool {
		return m.Harm == LeftOver && !strings.HasPrefix(m.Text, "et")
	}) || mentions(sentence, "here", "proposed") && ownWork().MatchString(sentence)
}

var (
	ownWork = prose.Pattern(`(?i)^here(?:in)?,|\bthe proposed\b|\b(?:presented|described|reported|proposed|developed|used) here(?:in)?\b`)

	planned = prose.Pattern(`(?i)\b(?:future (?:\w+ )?(?:works?|stud(?:y|ies)|research|experiments?|efforts?|directions?|investigations?|versions?|developments?|improvements?|designs?|trials?|iterations?)` +
		`|in (?:the )?(?:near )?future\b(?:[,.]| we| it)` +
		`|(?:we|authors) (?:\w+ )?(?:plan|intend|hope|envisage|envision) |we are (?:currently|now|planning)` +
		`|(?:we will|will be) (?:\w+ly |also |further |next )?(?:explor|investigat|stud|examin|pursu|extend|test|evaluat|validat|address)\w*` +
		`|(?:further|additional|more) (?:\w+ )?(?:works?|stud(?:y|ies)|research|experiments?|investigations?|validation|testing) (?:\w+ ){0,6}?(?:needed|required|warranted|necessary|will|should|would)` +
		`|(?:remains?|yet) to be \w+|(?:is|are) (?:planned|under ?way)|next steps? (?:will|would)|it would be (?:interesting|worthwhile))`)

	reported = `(?:show|demonstrat|report|propos|describ|suggest|develop|found|find|introduc|observ|identif|present|reveal|establish|investigat|stud|us|employ|achiev|appl|implicat|explor)\w*`
	// others matches a clause whose subject is somebody else.
	others = prose.Pattern(`(?:^|, |that |while |whereas )(?:` + surname + `(?: et\.? al\b\.?| and (?:colleagues|co-?workers)|(?: (?:and|&) ` + surname + `)? \(` + year + `\))|\[` + references + `\])` +
		`[^a-z]*(?:\w+ly |also |have |has |first )*(?:[a-z]+ed|found|built|made|` + reported + `)\b` +
		`|(?i:\b(?:previous|prior|earlier|other|recent|several|many|numerous|past|existing|published) (?:\w+ )?(?:stud(?:y|ies)|works?|reports?|authors|groups|researchers|investigators|research|literature)[^a-z]*(?:\w+ly |also |have |has )*` + reported +
		`|\b(?:others|researchers|investigators|studies) have (?:\w+ly |also )?` + reported +
		`|\bthe authors (?:of|in) )`)
	// earlier matches the authors' own published work, which is prior art too.
	earlier = prose.Pattern(`(?i)^(?:\w+, )?(?:in (?:our|a) (?:previous|earlier|prior) (?:stud|work|paper|report|publication)[^,]*, we |our (?:previous|earlier|prior) (?:stud|work|paper|report)\w*[^a-z]*` +
		`|(?:previously, we|we (?:have )?previously) )(?:\w+ly |also |have |has )*` + reported + `|\bbeen (?:\w+ly )?published by our \w+`)
	// customary matches how things have been done, with nobody named. A figure in
	// the sentence would make it the authors' own comparison.
	customary = prose.Pattern(`(?i)^(?:\w+, )?(?:(?:traditionally|conventionally|historically),` +
		`|(?:most |many )?(?:conventional|traditional|existing) (?:[\w-]+ ){1,4}(?:are (?:not|often|usually|typically|limited|too)|use|employ|require|rely|suffer|lack|need|cannot|fail)\b)` +
		`|\b(?:were|ha(?:s|ve) been) (?:\w+ly )?` + reported + `.* in (?:the past|recent) (?:few |several )?(?:years|decades)\b`)
	contrast = prose.Pattern(`\b(?:but|whereas|while|unlike)\b`)
	present  = prose.Pattern(`(?i)\b(?:here(?:in)?|now|(?:this|present|current) ` + paper + `)\b`)
	// hearsay is others' work only where the sentence cites somebody.
	hearsay = prose.Pattern(`(?i)\b(?:(?:has|have) (?:\w+ly |also |long )?been (?:\w+ly )?` + reported + `|(?:was|were) (?:(?:previously|recently|first|originally) )(?:shown|reported|proposed|demonstrated|introduced|found)|(?:was|were) (?:reported|proposed) )`)
	// borrowed matches a citation that credits a method, or compares a result.
	borrowed = prose.Pattern(`(?i)\b(?:as (?:\w+ )?(?:described|reported|shown|outlined)|according to|following the|adapted from|consistent with|in (?:agreement|line|accordance) with|similar to)\b`)

	foundThat = prose.Pattern(`\b(?:show(?:ed|n)?|found|demonstrated|reported|observed|revealed|discovered) that\b`)
	backward  = prose.Pattern(`^(?:\w+, )?(?i:they (?:\w+ly |also |further |then )*` + reported + `|(?:the|these) (?:same )?(?:authors|researchers)\b|(?:in )?their (?:\w+ )?(?:stud|work|results|findings|experiments?|approach|method)|in that (?:study|work))`)
	turn      = prose.Pattern(`^(?:However|But|Yet|Unlike|Instead|Here|Hence|Thus|Therefore|Accordingly|Similarly|Likewise|Indeed|Inspired|Motivated|Building|Based|Following|To|For|(?:In|By) (?:contrast|comparison))\b` +
		`|\b(?:[Tt]h(?:is|ese)|here|(?:is|are) (?:\w+ly )?\w+ed)\b|` + pointer)
)

// Planned reports whether a paper's sentence speaks of future or suggested work.
func Planned(sentence string) bool {
	return mentions(sentence, "future", "plan", "intend", "hope", "envis", "we are", "will", "further", "additional", "more ", "to be", "under", "would") &&
		planned().MatchString(sentence)
}

// Attributed reports whether a paper's sentence tells of other people's work, or
// only of what its authors have published before.
// A citation for a method that the authors used does not make it so.
func Attributed(sentence string) bool {
	if mentions(sentence, "tional", "historically", "existing", "years", "decades") && customary().MatchString(sentence) &&
		!FirstPerson(sentence) && !contrast().MatchString(sentence) && !strings.ContainsAny(Blank(sentence), "0123456789") {
		return true
	}
	if !mentions(sentence, "et al", "colleagues", "workers", "(19", "(20", "] ", "stud", "work", "report", "authors", "groups", "research", "investigators", "literature", "others", "been", "previous", "earlier", "prior", "recently", "first", "originally", "proposed") {
		return false
	}
	if mentions(sentence, "previous", "earlier", "prior", "published") && earlier().MatchString(sentence) {
		return !present().MatchString(sentence) && !contrast().MatchString(sentence)
	}
	told := others().MatchString(sentence) || hearsay().MatchString(sentence) && Cites(sentence)
	return told && !borrowed().MatchString(sentence) && !FirstPerson(sentence)
}

// Finding reports whether a sentence tells what somebody found to be so.
func Finding(sentence string) bool { return foundThat().MatchString(sentence) }

// RefersBack reports whether a sentence speaks of people whom an earlier one named.
func RefersBack(sentence string) bool {
	return backward().MatchString(sentence) && !FirstPerson(sentence)
}

// Turns reports whether a sentence may turn from what went before to the
// paper's own work: it contrasts, concludes, tells what is done, or points to a figure.
func Turns(sentence string) bool { return turn().MatchString(sentence) }

// Credits reports whether a sentence cites somebody for what it states, and not
// for a method that the authors used.
func Credits(sentence string) bool { return Cites(sentence) && !borrowed().MatchString(sentence) }

// mentions is a quick test that spares most sentences a slow pattern.
func mentions(sentence string, pieces ...string) bool {
	lower := strings.ToLower(sentence)
	return slices.ContainsFunc(pieces, func(piece string) bool { return strings.Contains(lower, piece) })
}
