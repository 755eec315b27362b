package eval

import (
	"math/bits"
	"strings"
)

// RougeL returns summary-level ROUGE-L's F1, from 0 to 100, as PyPI's
// rouge-metric has it: the union of the longest common subsequences of each line
// of the reference with every line of the text, on words as they are written.
func RougeL(text, reference string) float64 {
	ids := map[string]int{}
	lines, length := numbered(text, ids)
	refLines, refLength := numbered(reference, ids)
	// A word of the text is matched at most once.
	unmatched := make([]int, len(ids))
	for _, line := range lines {
		for _, word := range line {
			unmatched[word]++
		}
	}
	matches := 0
	a := aligner{places: make([][]uint64, len(ids))}
	for _, ref := range refLines {
		for j, common := range a.union(lines, ref) {
			if common && unmatched[ref[j]] > 0 {
				unmatched[ref[j]]--
				matches++
			}
		}
	}
	return 200 * float64(matches) / float64(max(1, length+refLength))
}

// numbered returns the lines of a text with a number for each word, and the
// count of words.
func numbered(text string, ids map[string]int) (lines [][]int, words int) {
	for line := range strings.Lines(text) {
		var numbers []int
		for word := range strings.FieldsSeq(line) {
			if _, known := ids[word]; !known {
				ids[word] = len(ids)
			}
			numbers = append(numbers, ids[word])
		}
		if len(numbers) > 0 {
			lines, words = append(lines, numbers), words+len(numbers)
		}
	}
	return lines, words
}

// aligner finds longest common subsequences 64 columns at a time (Hyyrö, 2004).
type aligner struct {
	// places has, for each word of the reference's line, a bit where it stands.
	places [][]uint64
	// rows is the table. A bit is set where a cell equals the one to its left.
	rows []uint64
}

// union says which words of ref are in its common subsequence with any line.
func (a *aligner) union(lines [][]int, ref []int) []bool {
	width := (len(ref) + 63) / 64
	for j, word := range ref {
		if a.places[word] == nil {
			a.places[word] = make([]uint64, width)
		}
		a.places[word][j/64] |= 1 << (j % 64)
	}
	common := make([]bool, len(ref))
	for _, line := range lines {
		a.fill(line, width)
		// Of equally long subsequences, this order of steps picks rouge-metric's.
		for i, j := len(line)-1, len(ref)-1; i >= 0 && j >= 0; {
			switch {
			case line[i] == ref[j]:
				common[j] = true
				i, j = i-1, j-1
			case a.rows[(i+1)*width+j/64]>>(j%64)&1 == 1:
				j--
			default:
				i--
			}
		}
	}
	for _, word := range ref {
		a.places[word] = nil
	}
	return common
}

func (a *aligner) fill(line []int, width int) {
	a.rows = a.rows[:0]
	for range width {
		a.rows = append(a.rows, ^uint64(0))
	}
	for i, word := range line {
		above, places := a.rows[i*width:], a.places[word]
		if places == nil {
			a.rows = append(a.rows, above...)
			continue
		}
		var sum, carry uint64
		for k, row := range above {
			sum, carry = bits.Add64(row, row&places[k], carry)
			a.rows = append(a.rows, sum|row&^places[k])
		}
	}
}
