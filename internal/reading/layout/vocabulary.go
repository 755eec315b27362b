package layout

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"logictree/internal/reading/outline"
)

// vocabulary is the paper's own words, by which broken ones are mended.
type vocabulary struct {
	count map[string]int
	// hyphenates says that the typesetter breaks words at the ends of lines.
	hyphenates bool
}

func inWord(r rune) bool {
	return unicode.IsLetter(r) || r == '-' || r == unicode.ReplacementChar
}

func outsideWord(r rune) bool { return !inWord(r) }

func newVocabulary(sheets []*sheet) vocabulary {
	v := vocabulary{count: map[string]int{}}
	var broken [][2]string
	for _, s := range sheets {
		for _, b := range s.blocks {
			head := ""
			for _, l := range b.lines {
				words := strings.FieldsFunc(strings.ToLower(l.text), outsideWord)
				if head != "" && len(words) > 0 {
					broken, words = append(broken, [2]string{head, words[0]}), words[1:]
				}
				if head = ""; len(words) > 0 && strings.HasSuffix(l.text, "-") {
					head, words = strings.TrimSuffix(words[len(words)-1], "-"), words[:len(words)-1]
				}
				for _, word := range words {
					v.count[word]++
				}
			}
		}
	}
	whole := 0
	for _, halves := range broken {
		if v.count[halves[0]+halves[1]] > 0 || v.count[halves[0]] == 0 && v.count[halves[1]] == 0 && v.count[halves[0]+"-"+halves[1]] == 0 {
			whole++
		}
	}
	v.hyphenates = whole*3 > len(broken)
	return v
}

// joint returns how many bytes to cut from the end of a line, and what to put there before the next.
func (v vocabulary) joint(text, next string) (cut int, glue string) {
	last, width := utf8.DecodeLastRuneInString(text)
	first, _ := utf8.DecodeRuneInString(next)
	lastWord := text[strings.LastIndexByte(text, ' ')+1:]
	switch {
	case text == "", outline.Unspaced(last) || outline.Unspaced(first):
		return 0, ""
	case len(lastWord) == width:
		return 0, " "
	case strings.ContainsRune("–—/", last), strings.Contains(lastWord, "://") && strings.ContainsRune("._=", last) && !unicode.IsUpper(first):
		return 0, ""
	case last != '-' && last != '‐':
		return 0, " "
	}
	heads, tails := strings.FieldsFunc(strings.ToLower(lastWord[:len(lastWord)-width]), outsideWord), strings.FieldsFunc(strings.ToLower(next), outsideWord)
	before, _ := utf8.DecodeLastRuneInString(lastWord[:len(lastWord)-width])
	if !unicode.IsLetter(before) || !unicode.IsLetter(first) || len(heads) == 0 {
		return 0, ""
	}
	head, tail := heads[len(heads)-1], tails[0]
	joined, kept := v.count[head+tail], v.count[head+"-"+tail]
	switch {
	case joined > kept:
		return width, ""
	case tail == "and" || tail == "or":
		return 0, " " // as in "pre- and post-test"
	case kept > 0, !v.hyphenates, unicode.IsUpper(first) != unicode.IsUpper(before),
		len(head) > 2 && len(tail) > 3 && v.count[head] > 0 && v.count[tail] > 0:
		return 0, ""
	}
	return width, ""
}

// ligatures gives, for each ligature, stretches of common words that have it.
//
//nolint:misspell // parts of words
var ligatures = []struct{ letters, contexts string }{
	{"ffi", "e?cien e?cac su?c di?cul o?c a?n a?li a?x tra?c"},
	{"ffl", "shu?e shu?i o?ine ba?e mu?e sca?e"},
	{"ff", "e?ect a?ect di?er di?us di?rac e?ort o?er o?set bu?er su?er sta?$ ^o?$ cuto? tradeo? a?ord sti? sca?old co?ee"},
	{"fl", "?ow ?uid ?uor ?ux ?uen ?uct ?ect ?ex ?oat ?ag ?at ?ip ?ood ?ash ?amm ?aw ?ict ?ight ie?y ?oor ?y$"},
	{"fi", "?eld ?rst ?nd ?gur ?nal ?lter ?le ?lm ?ber ?bre ?x ?ve ?t i?c i?e i?a de?n de?c con? re?n e?t ?ll ?sh ?ne ?nit ?ft ?del ?r"},
}

// mend restores the ligatures for which a PDF names no characters.
func (v vocabulary) mend(text string) string {
	const unknown = string(unicode.ReplacementChar)
	var mended strings.Builder
	for strings.Contains(text, unknown) {
		at := strings.Index(text, unknown)
		start := len(strings.TrimRightFunc(text[:at], unicode.IsLetter))
		end := len(text) - len(strings.TrimLeftFunc(text[at+len(unknown):], unicode.IsLetter))
		mended.WriteString(text[:at] + v.ligature(strings.ToLower(text[start:at]), strings.ToLower(text[at+len(unknown):end])))
		text = text[at+len(unknown):]
	}
	return mended.String() + text
}

func (v vocabulary) ligature(before, after string) string {
	if before == "" && len(after) < 2 {
		return string(unicode.ReplacementChar) // Δt and Δx are likelier than "fit" and "fix"
	}
	for _, l := range ligatures {
		if v.count[before+l.letters+after] > 0 {
			return l.letters
		}
	}
	word := "^" + before + "?" + after + "$"
	for _, l := range ligatures {
		for context := range strings.FieldsSeq(l.contexts) {
			if strings.Contains(word, context) {
				return l.letters
			}
		}
	}
	return string(unicode.ReplacementChar)
}

// join makes one text of lines.
func (v vocabulary) join(lines []*line) string {
	text, _ := v.joinMarking(lines)
	return text
}

// joinMarking also returns the offset at which each line starts.
func (v vocabulary) joinMarking(lines []*line) (string, []int) {
	var text []byte
	starts, previous := make([]int, len(lines)), ""
	for i, l := range lines {
		next := v.mend(l.text)
		cut, glue := v.joint(previous, next)
		text = append(text[:len(text)-cut], glue...)
		starts[i] = len(text)
		text, previous = append(text, next...), next
	}
	return string(text), starts
}

// familiarity says how often, on the whole, the paper uses the words of some items.
func (v vocabulary) familiarity(items []*item) float64 {
	uses, words := 0, 1
	for _, it := range items {
		for word := range strings.FieldsFuncSeq(strings.ToLower(it.text), outsideWord) {
			uses, words = uses+v.count[word], words+1
			if first, _ := utf8.DecodeRuneInString(word); outline.Unspaced(first) {
				uses += len(v.count) // such a run has no words to count, and shows the paper's language
			}
		}
	}
	return float64(uses) / float64(words)
}
