package grounding

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"logictree/internal/grounding/quantity"
	"logictree/internal/grounding/token"
)

// Invented describes the numbers, units, sequences, formulas and materials of
// text that the source has nowhere.
func (s *Source) Invented(text string) []string {
	faults := s.miscopied(text)
	tokens := s.read(text)
	for i := range tokens {
		t := &tokens[i]
		exact := t.Kind >= token.Material || t.Kind == token.Name && !t.Indexed && compound.MatchString(t.Text)
		if exact && !s.has(t) && !slices.Contains(faults, lacking(t)) {
			faults = append(faults, lacking(t))
		}
	}
	return faults
}

// compound matches a chemical formula without digits, such as NaCl or GaN.
var compound = regexp.MustCompile(`^(?:[BCFHIKNOPSW]*(?:Ag|Al|As|Au|Ba|Br|Ca|Cd|Cl|Co|Cr|Cs|Cu|Fe|Ga|Ge|In|Li|Mg|Mn|Mo|Na|Nb|Ni|Pb|Se|Si|Sn|Sr|Te|Ti|Zn|Zr))+[BCFHIKNOPSW]*$`)

func (s *Source) has(t *token.Token) bool {
	return slices.ContainsFunc(s.holders(t), func(p int) bool { return s.passages[p].holds(t) })
}

func lacking(t *token.Token) string {
	if t.Kind == token.Number && t.Quantity.Shared {
		return fmt.Sprintf("the source does not give %s in this unit", t.Text)
	}
	return fmt.Sprintf("the source nowhere gives %s", t.Text)
}

// miscopied describes the sequences and equations that differ from the source's.
func (s *Source) miscopied(text string) []string {
	var faults []string
	for _, sequence := range Sequences(text) {
		if !s.sequences[sequence] {
			faults = append(faults, "the source nowhere gives the sequence "+sequence)
		}
	}
	if !strings.Contains(text, "=") {
		return faults
	}
	for _, m := range equation.FindAllStringSubmatch(quantity.Normal(text), -1) {
		formula := strings.Trim(compact(m[1]), "()")
		if symbolic.MatchString(formula) && !slices.ContainsFunc(s.formulas, func(f string) bool { return strings.Contains(f, formula) }) {
			faults = append(faults, "the source nowhere gives the formula "+m[1])
		}
	}
	return faults
}

const (
	operand    = `\(*(?:[\pL\d]{1,4}(?:\.\d+)?)\)*`
	expression = operand + `(?: ?[-+*/×·^] ?` + operand + `)*`
)

var (
	equation = regexp.MustCompile(`(?:^| )(` + expression + ` ?= ?` + expression + `)(?:[ ,;]|\.?$)`)
	// "n = 5-6" and "v = 3 m/s" state quantities, which are checked as such.
	symbolic = regexp.MustCompile(`=[^\d]|=[\d.]+[-+/^]\(*\pL`)
	unspaced = strings.NewReplacer(" ", "", "*", "", "×", "", "·", "", "^", "")
)

// compact returns text that holds an equation in a form in which two spellings
// of it are equal, and other text as "".
func compact(text string) string {
	if !strings.Contains(text, "=") {
		return ""
	}
	return unspaced.Replace(quantity.Normal(text))
}
