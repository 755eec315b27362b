package proofread

import (
	"slices"
	"strconv"
	"strings"

	"logictree/internal/draft"
	"logictree/internal/proofread/grammar"
	"logictree/internal/prose"
)

// label is a part's name and its reference numeral, as the description has them.
type label struct {
	name, head string
	plural     bool
	numeral    int
	place      string
}

var (
	numeral    = prose.Pattern(` [1-9]\d{1,3}\b`)
	figure     = prose.Pattern(`\bFIGS?\.?\s*(\d{1,3})[A-Za-z]?((?:\s*(?:[-–,]|and|to|through)\s*\d{1,3}[A-Za-z]?\b)*)`)
	figureList = prose.Pattern(`(?i)description of .*(?:drawings?|figures?)|^(?:drawings|figures)$`)
	signs      = prose.Pattern(`\pL \((\d{1,4}[a-z]?(?:[,;] ?\d{1,4}[a-z]?)*)\)`)
	// quantity matches what follows a number that measures or counts.
	quantity = prose.Pattern(`^(?:[-–.,:/]\d|[-–]\pL| ?(?:[%°×±]|(?:to|and|or) \d+ ?(?:%|°)|(?:[kMGTmµμnpc]?(?:m|g|l|L|s|M|V|A|W|Hz|Pa|J|B|Da|eV)|K|C|h|min|bp|kb|dB|rpm|ppm|percent|times|seconds|minutes|hours|days|weeks|months|years|degrees)\b))`)
)

// numerals reports reference numerals and figures on which the description,
// the claims and the drawings disagree (37 CFR 1.84(p)).
func (r *report) numerals(app Application) {
	if len(app.Description) == 0 {
		return
	}
	written := map[string]bool{}
	for _, p := range app.Description {
		for _, word := range prose.Words(p.Text) {
			written[word] = true
		}
	}
	for _, claim := range app.Claims {
		for _, match := range signs().FindAllStringSubmatch(prose.Line(claim.Text), -1) {
			for _, sign := range prose.Words(match[1]) {
				if !written[sign] {
					r.add(draft.Warning, RuleNumerals, claim.Number, "Reference sign %s is not in the description.", sign)
					written[sign] = true
				}
			}
		}
	}
	cited := r.figures(app)
	if !cited && len(app.Figures) == 0 {
		return // without drawings, a number after a noun is no numeral
	}
	labels := inSeries(findLabels(app.Description), app.Figures)
	r.consistency(labels)

	drawn := map[int]bool{}
	for _, f := range app.Figures {
		for _, n := range f.Numerals {
			if !drawn[n] && !written[strconv.Itoa(n)] {
				r.add(draft.Error, RuleNumerals, 0, "Numeral %d is in FIG. %d but not in the description.", n, f.Number)
			}
			drawn[n] = true
		}
	}
	for _, l := range labels {
		if app.Figures != nil && !drawn[l.numeral] {
			r.add(draft.Warning, RuleNumerals, 0, `"%s %d" in %s is in no drawing.`, l.name, l.numeral, l.place)
			drawn[l.numeral] = true
		}
	}
}

// figures compares the figures that the text cites with the drawings or, where
// those are not known, with their brief description. It reports whether any is cited.
func (r *report) figures(app Application) bool {
	var cited, listed []int
	for _, p := range app.Description {
		for _, match := range figure().FindAllStringSubmatch(p.Text, -1) {
			numbers := expand(match[1] + match[2])
			cited = append(cited, numbers...)
			if figureList().MatchString(p.Heading) {
				listed = append(listed, numbers...)
			}
		}
	}
	slices.Sort(cited)
	cited = slices.Compact(cited)
	for _, n := range cited {
		switch {
		case app.Figures != nil && !slices.ContainsFunc(app.Figures, func(f Figure) bool { return f.Number == n }):
			r.add(draft.Error, RuleNumerals, 0, "The description cites FIG. %d, which is not among the drawings.", n)
		case listed != nil && !slices.Contains(listed, n):
			r.add(draft.Warning, RuleNumerals, 0, "FIG. %d is missing from the brief description of the drawings.", n)
		}
	}
	for _, f := range app.Figures {
		if !slices.Contains(cited, f.Number) {
			r.add(draft.Error, RuleNumerals, 0, "The description never mentions FIG. %d.", f.Number)
		}
	}
	return len(cited) > 0
}

// numbered are words after which a number counts or identifies, and is no numeral.
var numbered = strings.Fields(`following preceding remaining first second last next top past additional other same usual a
	year day week age gauge size grade version number range exon intron chromosome codon residue mutant cohort`)

// inSeries keeps the labels whose numbers are numerals. Those come in runs, so
// each is near a drawn one or, where the drawings are not known, another part's.
func inSeries(labels []label, figures []Figure) []label {
	const near = 10
	heads := map[int][]string{} // two at most, by numeral
	for _, f := range figures {
		for _, n := range f.Numerals {
			heads[n] = []string{""}
		}
	}
	for _, l := range labels {
		if known := heads[l.numeral]; figures == nil && len(known) < 2 && !slices.Contains(known, l.head) {
			heads[l.numeral] = append(known, l.head)
		}
	}
	return slices.DeleteFunc(labels, func(l label) bool {
		for n := l.numeral - near; n <= l.numeral+near; n++ {
			if slices.ContainsFunc(heads[n], func(head string) bool { return head != l.head }) {
				return false
			}
		}
		return true
	})
}

// findLabels returns each "the wiper 104" of the description.
func findLabels(description []Paragraph) []label {
	const reach = 60 // bytes, enough for a part's name
	var labels []label
	for i, p := range description {
		for _, at := range numeral().FindAllStringIndex(p.Text, -1) {
			if quantity().MatchString(p.Text[at[1]:min(len(p.Text), at[1]+reach)]) {
				continue
			}
			before := p.Text[max(0, at[0]-reach):at[0]]
			phrases := grammar.Tokenize(before).Phrases()
			if len(phrases) == 0 {
				continue
			}
			part := phrases[len(phrases)-1]
			last := part.Words[len(part.Words)-1]
			if part.End() != len(before) || !part.Article.Is("a", "an", "the", "said", "each") || last.Participle() || last.Adverb() ||
				last.Symbol && before[last.Start:] != strings.ToUpper(before[last.Start:]) || // a brand: "Tween 20"
				slices.Contains(numbered, last.Text) {
				continue
			}
			n, _ := strconv.Atoi(p.Text[at[0]+1 : at[1]]) // the pattern admits only digits
			name := strings.ToLower(before[part.Words[0].Start:])
			labels = append(labels, label{name, grammar.Singular(last.Text), last.Plural(), n, p.place(i)})
		}
	}
	return labels
}

// consistency reports a numeral with two names, and a name with two numerals.
func (r *report) consistency(labels []label) {
	// Figures of different embodiments give one part 104, 204 and so on.
	type part struct {
		name   string
		series int
	}
	type pair struct{ a, b int }
	byNumeral, byName, said := map[int]label{}, map[part]label{}, map[pair]bool{}
	for _, l := range labels {
		if first, ok := byNumeral[l.numeral]; !ok {
			byNumeral[l.numeral] = l
		} else if !strings.Contains(first.name, l.head) && !strings.Contains(l.name, first.head) && !said[pair{a: l.numeral}] {
			said[pair{a: l.numeral}] = true
			r.add(draft.Warning, RuleNumerals, 0, "Numeral %d is %q in %s and %q in %s.", l.numeral, first.name, first.place, l.name, l.place)
		}
		key := part{l.name, l.numeral / 100}
		if first, ok := byName[key]; !ok {
			byName[key] = l
		} else if first.numeral != l.numeral && !l.plural && l.head != "step" && l.head != "block" && !said[pair{first.numeral, l.numeral}] {
			said[pair{first.numeral, l.numeral}] = true
			r.add(draft.Warning, RuleNumerals, 0, "%q is %d in %s and %d in %s.", l.name, first.numeral, first.place, l.numeral, l.place)
		}
	}
}
