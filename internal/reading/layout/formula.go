package layout

import (
	"math"
	"slices"
	"strings"

	"logictree/internal/prose"
	"logictree/internal/reading/outline"
)

var formulaNumber = prose.Pattern(`(^|\s)\((\d{1,3}[a-z]?|[A-Z]?\.?\d{1,2}\.\d{1,2}|[A-Z]\d{1,2})\)$`)

func isFormula(b *block) bool {
	text := b.text()
	return !b.font.Mono && strings.ContainsAny(text, "=≈≡≤≥∑∫∏∝→⇒⇌¼") && longWords(text) <= 2*len(b.lines)
}

// displayed reports whether a block is a displayed formula, or a piece of one.
func (f *flow) displayed(b *block) bool {
	text := b.text()
	if b.font.Mono || f.prose(b) && longWords(text) > 3 || f.surelyHeading(b) {
		return false
	}
	if formulaNumber().MatchString(text) && b.X1 > b.right-2*b.size && (len(b.last().cells(1.5)) > 1 || len(text) < 8) || isFormula(b) && setApart(b) {
		return true
	}
	// Numerators, limits and large brackets are blocks of their own.
	return longWords(text) <= len(b.lines) && len(text) < 40*len(b.lines) && slices.ContainsFunc(b.sheet.blocks, func(other *block) bool {
		return other != b && other.Y0 < b.Y1+b.size && other.Y1 > b.Y0-b.size && other.X0 < b.right && other.X1 > b.left && isFormula(other)
	})
}

// setApart tells a formula from a sentence's last line that is mostly one.
func setApart(b *block) bool {
	return outline.Unfinished(b.last().text) || b.X0 > b.left+b.size
}

func (f *flow) addFormula(b *block) {
	if n := len(f.items); n > 0 && f.items[n-1].kind == formula {
		if last := f.items[n-1]; last.block().sheet == b.sheet && math.Abs(b.Y0-last.last().Y1) < 2*f.body.size {
			last.lines = append(last.lines, b.lines...)
			return
		}
	}
	f.items = append(f.items, &item{kind: formula, lines: slices.Clone(b.lines)})
}
