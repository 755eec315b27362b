// Package quantity reads numbers with their units, bounds and ranges, so that
// "5 µm", "5 um" and "five micrometres" are one value.
package quantity

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Quantity is a number as a text states it.
type Quantity struct {
	// Text is the number and its own unit as written. From and To enclose it
	// and the words of its Bound.
	Text     string
	From, To int

	Number float64
	Unit   Unit
	// Shared marks a unit that is written elsewhere, as in "5 and 10 µm".
	Shared bool
	Bound  Bound
	// End is Above for the lower end of a range and Below for its upper end.
	End Bound
	// Index marks a number that is part of a name, as in "CO2" and "IL-6".
	Index bool
}

// Value returns the quantity in the base unit of its dimension.
func (q Quantity) Value() float64 {
	if q.Unit.Dimension == "" {
		return q.Number
	}
	return q.Number * q.Unit.Scale
}

// Equal reports whether two quantities have one dimension and one value.
func (q Quantity) Equal(other Quantity) bool {
	a, b := q.Value(), other.Value()
	return q.Unit.Dimension == other.Unit.Dimension && math.Abs(a-b) <= 1e-12*math.Abs(a)
}

// Find returns the quantities of a Normal text, in order. With decimalComma,
// "0,5" is a half.
func Find(text string, decimalComma bool) []Quantity {
	var found []Quantity
	done := 0
	for at := 0; at < len(text); {
		q, ok := read(text, at, decimalComma)
		if !ok {
			at += max(1, len(letters(text[at:])))
			continue
		}
		if !q.Index {
			q.sign(text, done)
			q.Text = text[q.From:q.To]
			q.bound(text, done)
		}
		found = append(found, q)
		at, done = q.To, q.To
	}
	relate(text, found)
	return found
}

// read reads the number, and its unit, that starts at text[at].
func read(text string, at int, decimalComma bool) (Quantity, bool) {
	q := Quantity{From: at}
	var size int
	head := text[:at]
	if inName(strings.TrimSuffix(head, "^")) {
		q.Number, size = decimal(text[at:], false, false)
		q.To, q.Index, q.Text = at+size, true, text[at:at+size]
		return q, size > 0 && text[at] != '.'
	}
	if q.Number, size = numeral(text[at:], decimalComma); size == 0 || text[at] == '.' && !opens(head) {
		if q.Number, size = spelled(text[at:]); size == 0 {
			return q, false
		}
	}
	unit, unitSize := unitAfter(text[at+size:])
	q.Unit, q.To = unit, at+size+unitSize
	q.Text = text[at:q.To]
	q.Index = unitSize == 0 && isDigit(text[at]) && strings.HasSuffix(head, "-") && inName(head[:at-1])
	// "One" without a unit is a pronoun or an article, and "one second sensor" is no time.
	return q, !strings.EqualFold(text[at:at+size], "one") || unitSize > 0 && !strings.HasSuffix(head, "least ")
}

// sign takes in a minus sign, which a range's dash is not.
func (q *Quantity) sign(text string, done int) {
	head, minus := strings.CutSuffix(text[done:q.From], "-")
	if minus && opens(text[:q.From-1]) && (done == 0 || strings.TrimSpace(head) != "") {
		q.Number, q.From = -q.Number, q.From-1
	}
}

// relate finds the ranges, and shares a unit among the numbers of a list.
func relate(text string, found []Quantity) {
	for i := len(found) - 2; i >= 0; i-- {
		a, b := &found[i], &found[i+1]
		if a.Index || b.Index || b.From-a.To > 12 {
			continue
		}
		link := strings.TrimSpace(text[a.To:b.From])
		ranged := slices.Contains([]string{"-", "to", "~", "through", "a", "至", "到"}, link) ||
			link == "and" && strings.HasSuffix(strings.ToLower(text[max(0, a.From-8):a.From]), "between ")
		listed := slices.Contains([]string{",", "and", "or", ", and", ", or", "±", "+/-", "×", "x", "by", "/", "vs", "vs.", "versus", "y", "、"}, link)
		if (ranged || listed) && a.Unit.Dimension == "" && b.Unit.Dimension != "" {
			a.Unit, a.Shared = b.Unit, true
		}
		if ranged && a.Unit.Dimension == b.Unit.Dimension {
			a.End, b.End = Above, Below
			if a.Value() > b.Value() {
				a.End, b.End = Below, Above
			}
		}
	}
}

// opens reports whether a sign or a bare decimal point may follow head.
func opens(head string) bool {
	r, _ := utf8.DecodeLastRuneInString(head)
	return head == "" || strings.ContainsRune(" \n([=<>≤≥~≈,:|", r) || unicode.Is(unicode.Han, r)
}

func inName(head string) bool {
	r, _ := utf8.DecodeLastRuneInString(head)
	if r == 'x' && len(head) > 1 && strings.ContainsRune("0123456789 ", rune(head[len(head)-2])) {
		return false // "5x5"
	}
	return isLetter(r)
}

// isLetter leaves out Han, which is written against numbers without a space.
func isLetter(r rune) bool {
	return unicode.IsLetter(r) && (r <= unicode.MaxLatin1 || !unicode.Is(unicode.Han, r))
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// letters returns the run of letters that text starts with.
func letters(text string) string {
	return text[:len(text)-len(strings.TrimLeftFunc(text, isLetter))]
}

// digits returns the run of digits that text starts with.
func digits(text string) string {
	return text[:len(text)-len(strings.TrimLeft(text, "0123456789"))]
}
