package wordml

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/beevik/etree"
)

const (
	levels = 9 // in every list
	// maxAncestors ends the climb through styles that are based on each other.
	maxAncestors = 20
	// maxPattern is far above any real label, and keeps labels from outgrowing the file.
	maxPattern = 250
)

// lists counts a document's numbered paragraphs as Word does.
type lists struct {
	styles, instances, definitions map[string]*etree.Element
	// Instances of one definition go on from each other's counts.
	counts map[*etree.Element]*[levels]count
	// An instance's own start applies once, where it is first used.
	restarted map[*etree.Element]bool
}

type count struct {
	n       int
	running bool
}

func newLists(numbering, styles *etree.Element) *lists {
	return &lists{
		styles:      index(styles, "style", "styleId"),
		instances:   index(numbering, "num", "numId"),
		definitions: index(numbering, "abstractNum", "abstractNumId"),
		counts:      map[*etree.Element]*[levels]count{},
		restarted:   map[*etree.Element]bool{},
	}
}

// next counts paragraph p and returns its label, or "" if it is in no list.
func (l *lists) next(p *etree.Element) string {
	instance, depth := l.membership(p)
	definition := l.definition(instance)
	if definition == nil || depth < 0 || depth >= levels {
		return ""
	}
	override := func(i int) *etree.Element { return atLevel(instance, "lvlOverride", i) }
	level := func(i int) *etree.Element { return cmp.Or(find(override(i), "lvl"), atLevel(definition, "lvl", i)) }
	start := func(i int) int { return integer(cmp.Or(value(override(i), "startOverride"), value(level(i), "start"))) }

	if l.counts[definition] == nil {
		l.counts[definition] = new([levels]count)
	}
	counts := l.counts[definition]
	if restart := find(override(depth), "startOverride"); restart != nil && !l.restarted[restart] {
		l.restarted[restart], counts[depth].running = true, false
	}
	counts[depth].n++
	for i := range counts {
		if i <= depth && !counts[i].running {
			counts[i] = count{start(i), true}
		}
		if i > depth && counts[i].running {
			after := value(level(i), "lvlRestart")
			counts[i].running = after != "" && depth >= integer(after)
		}
	}

	label := value(level(depth), "lvlText")
	if len(label) > maxPattern {
		return ""
	}
	for i := range depth + 1 {
		format := numberFormat(level(i))
		if format == "bullet" && i == depth {
			return "•"
		}
		if on(level(depth), "isLgl") {
			format = "decimal"
		}
		label = strings.ReplaceAll(label, "%"+strconv.Itoa(i+1), spell(counts[i].n, format))
	}
	return label
}

// membership returns the list and level that p is in, by its own properties or
// else by its style's.
func (l *lists) membership(p *etree.Element) (instance *etree.Element, depth int) {
	id, level := value(p, "pPr", "numPr", "numId"), value(p, "pPr", "numPr", "ilvl")
	style := l.styles[value(p, "pPr", "pStyle")]
	for range maxAncestors {
		if style == nil || id != "" {
			break
		}
		id, level = value(style, "pPr", "numPr", "numId"), cmp.Or(level, value(style, "pPr", "numPr", "ilvl"))
		style = l.styles[value(style, "basedOn")]
	}
	return l.instances[id], integer(level)
}

// definition returns an instance's levels, which a list style may hold for it.
func (l *lists) definition(instance *etree.Element) *etree.Element {
	own := l.definitions[value(instance, "abstractNumId")]
	linked := l.instances[value(l.styles[value(own, "numStyleLink")], "pPr", "numPr", "numId")]
	return cmp.Or(l.definitions[value(linked, "abstractNumId")], own)
}

func atLevel(e *etree.Element, tag string, level int) *etree.Element {
	for child := range e.SelectElementsSeq(tag) {
		if integer(child.SelectAttrValue("ilvl", "")) == level {
			return child
		}
	}
	return nil
}

// numberFormat returns the name of a level's format or, for a custom one, its
// sample, such as "0001, 0002, 0003, ...".
func numberFormat(level *etree.Element) string {
	format := cmp.Or(find(level, "AlternateContent", "Choice", "numFmt"), find(level, "numFmt"))
	if value(format) == "custom" {
		return format.SelectAttrValue("format", "")
	}
	return value(format)
}

func spell(n int, format string) string {
	first, _, _ := strings.Cut(format, ",")
	switch {
	case format == "none":
		return ""
	case format == "decimalZero":
		return fmt.Sprintf("%02d", n)
	case strings.TrimLeft(first, "0") == "1" && len(first) <= 5:
		return fmt.Sprintf("%0*d", len(first), n)
	case n < 1 || n > 3999:
		return strconv.Itoa(n)
	case format == "upperLetter":
		return strings.Repeat(string(rune('A'+(n-1)%26)), (n-1)/26+1)
	case format == "lowerLetter":
		return strings.ToLower(spell(n, "upperLetter"))
	case format == "upperRoman":
		return roman(n)
	case format == "lowerRoman":
		return strings.ToLower(roman(n))
	}
	return strconv.Itoa(n)
}

func roman(n int) string {
	symbols := strings.Fields("M CM D CD C XC L XL X IX V IV I")
	var text strings.Builder
	for i, worth := range []int{1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1} {
		text.WriteString(strings.Repeat(symbols[i], n/worth))
		n %= worth
	}
	return text.String()
}
