package quantity

import "strings"

// Bound says on which side of a number the value lies.
type Bound int

// The bounds. "Over 5 min" and "under 5 V" may state a bound or a condition.
const (
	Exact        Bound = 0
	Above        Bound = 2
	Below        Bound = -2
	PerhapsAbove Bound = 1
	PerhapsBelow Bound = -1
)

type wording struct {
	bound   Bound
	phrases []string
}

func phrases(list string) []string { return strings.Split(list, ",") }

var (
	approximate = phrases("about,approximately,approx.,around,roughly,nearly,almost,ca.,~,≈")

	// The first phrase that fits is taken, so negated ones come first.
	leading = []wording{
		{Below, phrases("no more than,not more than,no greater than,not greater than,no higher than,no larger than,no longer than,not exceeding,not exceed,never exceeded,never exceeds")},
		{Above, phrases("no less than,not less than,no fewer than,no lower than,no smaller than")},
		{Above, phrases(">,≥,at least,more than,greater than,higher than,larger than,longer than,wider than,thicker than,faster than,heavier than,deeper than,hotter than,older than,greater than or equal to,above,exceeding,exceeds,exceeded,exceed,in excess of,beyond,más de,al menos,superior a,大于,超过,至少,高于")},
		{Below, phrases("<,≤,at most,less than,fewer than,lower than,smaller than,shorter than,narrower than,thinner than,slower than,lighter than,colder than,younger than,less than or equal to,below,menos de,inferior a,小于,低于")},
		{PerhapsAbove, phrases("over,down to,as low as,as little as,as small as,minimum of")},
		{PerhapsBelow, phrases("under,within,up to,as high as,as much as,as many as,maximum of,hasta")},
	}
	trailing = []wording{
		{Above, phrases(" or more, or greater, or higher, or above, or longer, or larger, and above,以上")},
		{Below, phrases(" or less, or fewer, or lower, or below, or shorter, or smaller, and below,以下")},
	}
)

// bound takes in the words around q that bound it, from text[done:].
func (q *Quantity) bound(text string, done int) {
	q.takeBefore(text, done, approximate)
	for _, w := range leading {
		if q.takeBefore(text, done, w.phrases) {
			q.Bound = w.bound
			return
		}
	}
	// "Above pH 7" bounds the number, and its words stay in the text.
	if head, ok := strings.CutSuffix(text[done:q.From], "pH "); ok {
		scale := Quantity{From: done + len(head), To: q.To}
		if scale.bound(text, done); scale.To == q.To && scale.Bound != Exact {
			q.Bound = scale.Bound
			return
		}
	}
	for _, w := range trailing {
		for _, phrase := range w.phrases {
			if rest, ok := strings.CutPrefix(text[q.To:], phrase); ok && letters(rest) == "" {
				q.Bound, q.To = w.bound, q.To+len(phrase)
				return
			}
		}
	}
}

func (q *Quantity) takeBefore(text string, done int, phrases []string) bool {
	head := strings.TrimSuffix(text[done:q.From], " ")
	for _, phrase := range phrases {
		start := len(head) - len(phrase)
		if start >= 0 && strings.EqualFold(head[start:], phrase) && (letters(phrase) == "" || !inName(head[:start])) {
			q.From = done + start
			return true
		}
	}
	return false
}

// Fits reports whether q is bounded as the source's equal quantity is. One end
// of a range may stand for a bound.
func (q Quantity) Fits(source Quantity) bool {
	switch {
	case q.Bound != Exact && source.Bound != Exact:
		return q.Bound*source.Bound > 0
	case q.Bound != Exact:
		return q.Bound.vague() || q.Bound == source.End
	case source.Bound != Exact:
		return source.Bound.vague() || source.Bound == q.End
	}
	return true
}

func (b Bound) vague() bool { return b == PerhapsAbove || b == PerhapsBelow }
