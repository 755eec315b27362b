package chunk

import (
	"regexp"
	"slices"
	"strings"

	"logictree/internal/paper"
	"logictree/internal/prose"
	"logictree/internal/voice"
)

// background matches that heading, and not "Background subtraction".
const background = `(?:^|> )\W*[\dIVX.]*\s*(?:(?:\w+ and|technical|theoretical|general) )?background(?:\W*$| >|:| (?:and|&|of|on|to)\b)`

var (
	introduction = regexp.MustCompile(`(?i)introdu|` + background + `|einleitung|引言|前言|绪论`)
	literature   = regexp.MustCompile(`(?i)` + background + `|related (?:work|research|stud)|(?:prior|previous) (?:work|art|research)|literature|state of the art|相关工作`)
	closing      = regexp.MustCompile(`(?i)conclu|future|outlook|limitation|perspective|^\W*[\dIVX.]*\s*discuss|总结|结论`)
	experiments  = regexp.MustCompile(`(?i)result|experiment|evaluat|ablation stud|benchmark|case stud|user stud|materials? (?:and|&|e|y) m|结果|实验`)
	results      = regexp.MustCompile(`(?i)result|evaluat|结果`)
	formalities  = regexp.MustCompile(`(?i)acknowledg|ethics|ethical approval|informed consent|funding|conflicts? of interest|competing interest|author contribution|(?:data|code) availability|^\W*(?:keywords|abbreviations|references|disclosures?)\W*$`)
	pastPassive  = regexp.MustCompile(`\b(?:was|were) (?:\w+ly |then )?\w+(?:ed|wn|de|pt|un)\b`)
	presents     = regexp.MustCompile(`(?i)\b(?:this|the present|the current) (?:paper|work|study|article|report)\b|\bthe proposed\b|\bherein\b|\bwe (?:\w+ )?(?:propos|present|describ|develop|introduc|report|show|demonstrat|design|found|built)`)
)

// AnswerSection starts the Section of an answer to one of our questions.
const AnswerSection = "Answer to "

var denial = regexp.MustCompile(`(?i)^\W*no\s*(?:[,.;:!–—-]|$)`)

// Denial reports whether an answer says no, and adds no value of its own.
func Denial(answer string) bool {
	return denial.MatchString(answer) && !strings.ContainsAny(answer, "0123456789")
}

// Introduction reports whether the chunk stands in a section of that name.
func (c Chunk) Introduction() bool {
	top, _, _ := strings.Cut(c.Section, " > ")
	return c.Source == 0 && introduction.MatchString(top)
}

// Results reports whether the chunk stands in a section on what was found.
func (c Chunk) Results() bool {
	return results.MatchString(c.Section) || closing.MatchString(c.Section)
}

// Kinds returns the kinds that the chunk's place and wording allow, likeliest
// first. Where there are several the model chooses, so that a weak model can
// neither discard the authors' work nor adopt other people's against plain
// evidence.
func (c Chunk) Kinds() []Kind {
	short := len(prose.Words(c.Text)) < 6
	others := literature.MatchString(c.Section)
	switch {
	case c.Source > 0 && strings.HasPrefix(c.Section, AnswerSection) && Denial(c.Text):
		return []Kind{Other}
	case c.Source > 0 && len(prose.Words(c.Text)) > 2 && !others && !formalities.MatchString(c.Section):
		return []Kind{Own}
	case formalities.MatchString(c.Section), short && c.Exhibit != paper.Equation && c.Rows == nil:
		return []Kind{Other}
	case c.Exhibit == paper.Footnote:
		return []Kind{Other, Own}
	case c.Exhibit != "" && others:
		return []Kind{Cited, Own}
	case c.Exhibit != "", c.Section == AbstractSection:
		return []Kind{Own}
	}
	opening := c.Section == "" || c.Introduction() || others
	if !prose.English(c.Text) {
		if opening || closing.MatchString(c.Section) {
			return []Kind{Own, Proposed, Cited}
		}
		return []Kind{Own}
	}
	sentences := prose.Sentences(c.Text)
	share := func(is func(string) bool) float64 { return float64(count(sentences, is)) / float64(len(sentences)) }
	ours := share(ownWork)
	theirs := share(func(s string) bool { return voice.Attributed(s) || opening && voice.Cites(s) })
	planned := share(voice.Planned)
	switch {
	case planned > 0.5:
		return []Kind{Proposed}
	case opening && ours == 0 && theirs > 0.3:
		return []Kind{Cited}
	case opening && ours == 0 && c.Section != "", opening && theirs > 0.2 && ours < 0.25 && !presents.MatchString(c.Text):
		return []Kind{Cited, Own}
	case ours == 0 && theirs > 0.5:
		return []Kind{Cited, Own}
	default:
		// Grounding keeps the cited and planned sentences of a mixed chunk
		// from passing as the invention.
		return []Kind{Own}
	}
}

// Classify sets the chunk's kind, and whether it reports an experiment.
func (c *Chunk) Classify(kind Kind) {
	c.Kind = kind
	c.Experiment = kind == Own && c.reportsExperiment()
}

func (c Chunk) reportsExperiment() bool {
	last := c.Section[strings.LastIndex(c.Section, ">")+1:]
	if c.Section == AbstractSection || c.Introduction() || closing.MatchString(last) {
		return false
	}
	if experiments.MatchString(c.Section) {
		return true
	}
	sentences := prose.Sentences(c.Text)
	return len(sentences) > 2 && 2*count(sentences, pastPassive.MatchString) > len(sentences)
}

func ownWork(sentence string) bool {
	return (voice.FirstPerson(sentence) || presents.MatchString(sentence)) && !voice.Attributed(sentence)
}

func count(sentences []string, is func(string) bool) int {
	return len(slices.DeleteFunc(slices.Clone(sentences), func(s string) bool { return !is(s) }))
}
