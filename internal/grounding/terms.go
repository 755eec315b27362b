package grounding

import (
	"fmt"
	"slices"
	"strings"

	"logictree/internal/grounding/token"
)

// measures lists the words that a unit implies: "37 °C" is a temperature.
var measures = map[string]string{
	"°C": "temperature", "°F": "temperature", "K": "temperature", "s": "duration interval", "g": "mass weight dose", "L": "volume",
	"M": "concentration", "L-1 g": "concentration", "%": "concentration percentage proportion fraction", "ppm": "concentration",
	"Hz": "frequency rate", "rpm": "speed rate", "V": "voltage", "A": "current", "W": "power", "J": "energy", "N": "force", "Gy": "dose",
	"Pa": "pressure", "Ω": "resistance", "F": "capacitance", "°": "angle", "m": "distance size wavelength", "L s-1": "flow rate", "m s-1": "speed rate",
}

// implied reports whether token i only names the dimension of a quantity beside it.
func (c *comparison) implied(i int) bool {
	x := &c.tokens[i]
	return slices.ContainsFunc(c.tokens, func(t token.Token) bool {
		return t.Kind == token.Number && (abs(t.Place-x.Place) <= 3 || t.Clause == x.Clause) &&
			slices.Contains(strings.Fields(measures[t.Quantity.Unit.Dimension]), strings.TrimSuffix(strings.ToLower(x.Text), "s"))
	})
}

// latitude is how many everyday words of its own a sentence may use. One that
// adds to the quotes, and replaces none of their words, counts twice.
const latitude = 4

// liberty is what token i takes of the latitude.
func (c *comparison) liberty(i int) int {
	if c.rewords(i) {
		return 1
	}
	return 2
}

// rewords reports whether token i stands where the quotes have a word that the
// sentence does without. Otherwise it adds something.
func (c *comparison) rewords(i int) bool {
	for j := range c.quoted {
		if y := &c.quoted[j]; y.Kind >= token.Negator && y.Kind <= token.Term && c.affinity(i, j) >= 2*related && !c.accounted(j, 0) {
			return true
		}
	}
	return false
}

// unsupported finds the technical terms that are in neither the quotes nor the
// glossary, and a sentence that owes too little to its quotes.
func (c *comparison) unsupported() []string {
	var missing []string
	held, technical, all, taken := 0, 0, 0, 0
	quoted, own := map[string]bool{}, map[string]bool{}
	allowed := -1 // a short sentence owes too little to its quotes to take many liberties
	for _, places := range c.found {
		allowed = min(latitude, allowed+min(1, len(places)))
	}
	for i := range c.tokens {
		x := &c.tokens[i]
		switch {
		case len(c.found[i]) > 0 || x.Content() && c.deniedOpposite(i):
			held, quoted[x.Key] = held+1, true
			if x.Technical() {
				technical++
			}
		case !x.Content() || c.scope.Claim && x.Has(token.Claims) || c.implied(i):
			continue
		case x.Kind == token.Term && x.Has(token.Ordinary) && taken+c.liberty(i) <= allowed:
			taken += c.liberty(i)
		case c.needsQuote(i) && !slices.Contains(missing, fmt.Sprintf("%q", x.Text)):
			missing = append(missing, fmt.Sprintf("%q", x.Text))
		}
		if all++; !quoted[x.Key] {
			own[x.Key] = true
		}
	}
	share := 0.45
	switch {
	case c.foreign:
		share = 0.25
	case technical < 2:
		share = 0.65
	}
	switch {
	case float64(held) < share*float64(all), held < 2 && (!c.scope.Claim || technical == 0):
		return []string{unsaid}
	case len(missing) > 0:
		return []string{"the source does not speak here of " + strings.Join(missing[:min(len(missing), 5)], ", ")}
	case !c.foreign && len(own) > excusable(len(quoted)):
		return []string{"too much of the sentence is not in the source: keep to its words"}
	}
	return nil
}

// excusable is how many different words a sentence may have that no quote has,
// whatever excuses each, if it takes so many from its quotes. Three words name
// a subject, and leave the sentence free to say anything of it.
func excusable(quoted int) int {
	if quoted <= 3 {
		return 2
	}
	return quoted
}

// needsQuote reports whether token i, which the quotes lack, is a fault.
func (c *comparison) needsQuote(i int) bool {
	x := &c.tokens[i]
	named := c.source.glossary.named[x.Key]
	switch {
	case x.Kind == token.Number:
		return false // conflicts reports it
	case c.source.sequences[x.Text]:
		return !slices.ContainsFunc(c.quotes, func(p *passage) bool { return slices.Contains(Sequences(p.text), x.Text) })
	case c.foreign:
		// Only what has been translated, or needs no translation, can be missed.
		return x.Kind >= token.Name || named && x.Technical()
	case x.Has(token.Denies) && hasKey(c.quoted, "not"):
		return false // "prevents clogging" for "does not clog"
	}
	return x.Kind >= token.Name || x.Kind == token.Term && !named
}
