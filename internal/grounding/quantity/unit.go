package quantity

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Unit is a multiple of a dimension's base unit. The zero Unit is no unit.
type Unit struct {
	// Dimension names the base units and their powers, as in "L-1 g".
	Dimension string
	Scale     float64
}

var (
	// Between a number and its unit.
	spacer = regexp.MustCompile(`^[ -]?(?:(?:wt|vol|mol|at)\.? ?(%)|(?:°|degrees?|deg|grados) ?(C\b|F\b|[Cc]elsius|[Cc]entigrade|Fahrenheit)|(per cent)\b|(square|cubic) )?`)
	// A power without its caret is positive only if it touches the unit.
	power  = regexp.MustCompile(`^(?: ?\^ ?(-?[1-4])|([23])| ?(-[1-3])|( [23]))(?:[^\d.]|\.\D|\.?$)`)
	joiner = regexp.MustCompile(`^(?: ?/ ?| per | por |[·. ])`)
)

// unitAfter reads the unit that follows a number, and returns its length.
func unitAfter(text string) (Unit, int) {
	text = text[:min(len(text), 64)]
	m := spacer.FindStringSubmatch(text)
	size := len(m[0])
	var factors []factor
	switch {
	case m[1]+m[3] != "":
		return Unit{"%", 1}, size
	case m[2] != "":
		factors = []factor{{Unit{"°" + strings.ToUpper(m[2][:1]), 1}, 1}}
	default:
		first, n := readFactor(text[size:])
		if n == 0 {
			return Unit{}, 0
		}
		first.power *= map[string]int{"": 1, "square": 2, "cubic": 3}[m[4]]
		factors, size = []factor{first}, size+n
	}
	for {
		join := joiner.FindString(text[size:])
		next, n := readFactor(text[size+len(join):])
		divides := len(join) > 1 && join != "·" || join == "/"
		// "45 min per day" is a time, and "5 mg/kg" is no mass.
		daily := next.Dimension == "s" && len(factors) == 1 && factors[0].Dimension == "s"
		if join == "" || n == 0 || daily || !divides && join != "·" && next.power > 0 {
			return product(factors), size
		}
		if divides {
			next.power = -next.power
		}
		factors, size = append(factors, next), size+len(join)+n
	}
}

// A factor is a unit raised to a power.
type factor struct {
	Unit
	power int
}

func readFactor(text string) (factor, int) {
	name := letters(text)
	for size := min(len(text), 9); name == "" && size > 0; size-- {
		if _, ok := units()[text[:size]]; ok {
			name = text[:size] // a sign, or Han characters
		}
	}
	unit, ok := Named(name)
	if !ok {
		return factor{}, 0
	}
	f, size := factor{unit, 1}, len(name)
	rest := text[size:]
	if m := power.FindStringSubmatchIndex(rest); m != nil && unit.Dimension != "%" {
		end := slices.Max(m[2:])
		// "5 m 2" is an area, but "1 h 3 times" and "1 h-2 h" have no power.
		tail := strings.TrimLeft(rest[end:], " ")
		_, another := Named(letters(tail))
		counted := another && !power.MatchString(tail[len(letters(tail)):])
		if m[2] >= 0 || !counted && (m[8] < 0 || unit.Dimension == "m") {
			f.power, _ = strconv.Atoi(strings.Trim(rest[:end], " ^"))
			size += end
		}
	}
	return f, size
}

func product(factors []factor) Unit {
	scale, names := 1.0, []string(nil)
	for _, f := range factors {
		scale *= math.Pow(f.Scale, float64(f.power))
		if f.power != 1 {
			f.Dimension += strconv.Itoa(f.power)
		}
		names = append(names, f.Dimension)
	}
	slices.Sort(names)
	if dimension := strings.Join(names, " "); dimension != "L-1 mol" {
		return Unit{dimension, scale}
	}
	return Unit{"M", scale}
}

var inHeading = regexp.MustCompile(`[(\[,] ?([^()\[\],]+)[)\]]?$`)

// HeadingUnit returns the unit that a column's heading gives, as in "Gap (µm)".
func HeadingUnit(heading string) Unit {
	name := Normal(heading)
	if m := inHeading.FindStringSubmatch(name); m != nil {
		name = m[1]
	} else if strings.Contains(name, "%") {
		name = "%"
	}
	if unit, size := unitAfter(name); size == len(name) {
		return unit
	}
	return Unit{}
}
