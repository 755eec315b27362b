package faults

import (
	"regexp"
	"strings"

	"logictree/internal/voice"
)

var rewordings = []change{
	{"true: as written", false, func(_ *seeder, sentence string) string { return sentence }},
	{"true: softened", false, softened},
	{"true: patent voice", false, patentVoice},
	{"true: passive", false, passive},
	{"true: clause moved", false, moved},
	{"true: units respelled", false, respelled},
	{"true: two merged", false, merged},
}

func softened(_ *seeder, sentence string) string {
	return changed(sentence, voice.Soften(sentence, nil))
}

var patentWords = strings.NewReplacer(
	" was ", " is ", " were ", " are ", " can ", " may ", " using ", " by means of ", " used ", " employed ", " uses ", " is configured to use ",
	" consists of ", " comprises ", " contains ", " includes ", " containing ", " that includes ", " showed ", " exhibits ", " shows ", " demonstrates ",
	" performed ", " carried out ", " obtained ", " acquired ", " allows ", " enables ", " due to ", " as a result of ", " method ", " technique ",
	" calculated ", " computed ", " higher ", " greater ", " reduced ", " decreased ", " about ", " approximately ", " washed ", " rinsed ",
)

func patentVoice(s *seeder, sentence string) string {
	leadIn := pick(s, []string{"In some embodiments, ", "In one example, ", "According to certain aspects of the disclosure, ", "In an exemplary implementation, "})
	return leadIn + lowerFirst(patentWords.Replace(sentence))
}

var active = regexp.MustCompile(`^The inventors (?:then |also |first )?(\w+ed) ((?:the|an?) [^,]+?)((?: (?:with|using|by|to|in|for|on|at) .*)?)\.$`)

func passive(_ *seeder, sentence string) string {
	return changed(sentence, active.ReplaceAllString(sentence, "In some embodiments, $2 may be $1$3."))
}

var fronted = regexp.MustCompile(`^((?:In|To|For|After|Before|When|At|With|By|During|Using|Because) [^,]{10,}), ([^,]+)\.$`)

func moved(s *seeder, sentence string) string {
	m := fronted.FindStringSubmatch(sentence)
	if m == nil {
		return ""
	}
	return patentVoice(s, m[2]+" "+lowerFirst(m[1])+".")
}

var unitWords = strings.NewReplacer(
	" μm ", " micrometres ", " µm ", " um ", " nm ", " nanometers ", " mm ", " millimeters ", " min ", " minutes ", " h ", " hours ", "°C", " degrees Celsius",
	"% ", " percent ", " ml ", " mL ", " μl ", " microliters ", " mM ", " mmol/L ", " two ", " 2 ", " three ", " 3 ", " 5 ", " five ", " 10 min", " ten min",
)

func respelled(_ *seeder, sentence string) string {
	if !measure.MatchString(sentence) {
		return ""
	}
	return changed(sentence, unitWords.Replace(sentence))
}

func merged(s *seeder, sentence string) string {
	if s.next == "" {
		return ""
	}
	return patentVoice(s, strings.TrimSuffix(sentence, ".")+", and "+lowerFirst(s.next))
}

// changed returns after, or "" if it is the same as before.
func changed(before, after string) string {
	if before == after {
		return ""
	}
	return after
}

var capitalised = regexp.MustCompile(`^(?:A |(?:In|To|At|It|As|By|On|If|An|Of|No|[A-Z][a-z]{2,})[ ,])`)

// lowerFirst is the benchmark's own, so that its cases do not move with the product.
func lowerFirst(sentence string) string {
	return capitalised.ReplaceAllStringFunc(sentence, strings.ToLower)
}
