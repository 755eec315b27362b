package layout

import (
	"cmp"
	"slices"
)

// readingOrder sorts blocks as they are read: column by column where they stand
// in columns, and otherwise from the top down.
func readingOrder(blocks []*block) []*block {
	if left, right := splitColumns(blocks); left != nil {
		return append(readingOrder(left), readingOrder(right)...)
	}
	blocks = slices.Clone(blocks)
	slices.SortStableFunc(blocks, func(a, b *block) int { return cmp.Compare(a.Y0, b.Y0) })
	bands := bandStarts(blocks)
	if len(bands) <= 2 {
		return untangle(blocks)
	}
	span := func(from, to int) []*block { return blocks[bands[from]:bands[to]] }
	inColumns := func(from, to int) bool {
		left, _ := splitColumns(span(from, to))
		return left != nil
	}
	var ordered []*block
	done := 0
	for i := 0; i < len(bands)-1; i = max(i+1, done) {
		if !inColumns(i, i+1) {
			continue
		}
		from, to := i, i+1
		for to < len(bands)-1 && inColumns(from, to+1) {
			to++
		}
		for from > done && inColumns(from-1, to) {
			from--
		}
		ordered = append(append(ordered, span(done, from)...), readingOrder(span(from, to))...)
		done = to
	}
	return append(ordered, span(done, len(bands)-1)...)
}

// bandStarts returns where white space runs right across sorted blocks, and their count.
func bandStarts(blocks []*block) []int {
	var starts []int
	bottom := 0.0
	for i, b := range blocks {
		if i == 0 || b.Y0 > bottom-1 {
			starts, bottom = append(starts, i), b.Y1
		}
		bottom = max(bottom, b.Y1)
	}
	return append(starts, len(blocks))
}

// splitColumns parts blocks at the first gutter that has text side by side across it.
func splitColumns(blocks []*block) (left, right []*block) {
	const narrowest = 50 // points; less is a formula's number or a list's mark
	blocks = slices.Clone(blocks)
	slices.SortStableFunc(blocks, func(a, b *block) int { return cmp.Compare(a.X0, b.X0) })
	edge := 0.0
	for i, b := range blocks {
		if i > 0 && b.X0 > edge-2 {
			for _, a := range blocks[:i] {
				beside := func(b *block) bool { return b.Width() > narrowest && b.SharedY(a.Rect) > 0 }
				if a.Width() > narrowest && slices.ContainsFunc(blocks[i:], beside) {
					return blocks[:i:i], blocks[i:]
				}
			}
		}
		if i == 0 || b.X1 > edge {
			edge = b.X1
		}
	}
	return nil, nil
}

// untangle orders blocks that no straight cut parts, as when text runs round a
// figure. The typesetter's own order is then the best evidence.
func untangle(blocks []*block) []*block {
	slices.SortStableFunc(blocks, func(a, b *block) int { return cmp.Compare(a.lines[0].drawn, b.lines[0].drawn) })
	return blocks
}
