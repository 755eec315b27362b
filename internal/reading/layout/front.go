package layout

import (
	"slices"
	"strings"

	"logictree/internal/reading/outline"
)

// bodyStart returns the index of the first item after the front matter.
func (d *document) bodyStart(items []*item) int {
	// Only a paper has front matter. In a note, every line is evidence.
	if d.title == nil || !slices.ContainsFunc(items, func(it *item) bool { return it.kind == heading && outline.Named(it.text) }) {
		return 0
	}
	first := -1
	for i, it := range items {
		if it.page() > d.title.sheet.index+5 {
			break
		}
		number, _ := outline.SplitNumber(it.text)
		key := outline.Key(it.text)
		switch {
		case it.kind == heading && !it.runIn && (key == "introduction" || number == "1" && !outline.Imprint(it.text) || number == "I"):
			return i
		case it.kind == heading && !it.runIn && first < 0 && outline.Usual(it.text) && !d.inAbstract(items, i):
			first = i
		}
	}
	if first >= 0 {
		return first
	}
	// With no heading to go by, the body starts at the first text in its type that is not the abstract.
	for i, it := range items {
		if it.kind == paragraph && d.prose(it.block()) && it.block().font == d.body.font && !outline.Imprint(it.text) && !outline.Unfinished(it.text) && !d.bylines[it.lines[0]] {
			if i > 0 && items[i-1].kind == heading && !d.bylines[items[i-1].lines[0]] {
				if outline.RoleOf(items[i-1].text) == outline.Abstract {
					continue
				}
				return i - 1
			}
			return i
		}
	}
	return 0
}

// inAbstract reports whether a heading such as Methods is one of a structured abstract: the body then has it again.
func (d *document) inAbstract(items []*item, i int) bool {
	words := 0
	for _, it := range slices.Backward(items[:i]) {
		if it.kind == heading && outline.RoleOf(it.text) == outline.Abstract {
			again := func(later *item) bool {
				return later.kind == heading && outline.Key(later.text) == outline.Key(items[i].text)
			}
			return words < 30 || words < 450 && (slices.ContainsFunc(items[i+1:], again) || items[i].style.size < it.style.size*0.95)
		}
		if it.kind == paragraph {
			words += outline.CountWords(it.text)
		}
	}
	return false
}

// writeFront sorts what stands before the body into the abstract, the imprint, and text that stays evidence.
func (d *document) writeFront(b *outline.Builder, items []*item) {
	abstracts := d.abstracts(items)
	// Of an abstract and its translation, ours is in the words that the paper uses most.
	ours := 0
	for i, a := range abstracts {
		if d.words.familiarity(a) > 1.5*d.words.familiarity(abstracts[ours]) {
			ours = i
		}
	}
	for i, it := range items {
		in := slices.IndexFunc(abstracts, func(a []*item) bool { return slices.Contains(a, it) })
		text, _ := outline.CutAbstractLabel(it.text)
		switch {
		case in == ours && it.kind == heading:
			b.AddAbstract(strings.TrimRight(text, ".:")+":", it.page())
		case in == ours:
			b.AddAbstract(text, it.page())
		case in >= 0:
			b.Aside(text, it.page())
		case it.kind == exhibit || it.kind == formula:
			d.write(b, it)
		case it.kind == heading && outline.RoleOf(it.text) == outline.Abstract:
		case it.kind == heading && outline.CountWords(text) < 12, d.imprint(it), outline.CountWords(text) < 15 && outline.Unfinished(text) && !outline.ListItem(text),
			i > 0 && items[i-1].kind == heading && (outline.RoleOf(items[i-1].text) > outline.Appendix || outline.Keywords(items[i-1].text)) && outline.CountWords(text) < 120:
			b.Declare(outline.FrontMatter, it.text)
		case it.kind == heading:
			b.Paragraph(it.text, it.page())
		default:
			d.write(b, it)
		}
	}
}

func (d *document) imprint(it *item) bool {
	return outline.Imprint(it.text) || d.bylines[it.lines[0]] || outline.Keywords(it.text)
}

// abstracts returns the items of each abstract in the front matter.
func (d *document) abstracts(items []*item) [][]*item {
	var all [][]*item
	for i, it := range items {
		_, inline := outline.CutAbstractLabel(it.text)
		if inline {
			all = append(all, d.abstractFrom(items[i:], true))
		} else if it.kind == heading && outline.RoleOf(it.text) == outline.Abstract {
			all = append(all, d.abstractFrom(items[i+1:], true))
		}
	}
	if all = slices.DeleteFunc(all, func(a []*item) bool { return len(a) == 0 }); len(all) > 0 {
		return all
	}
	// With no label, it is the first long paragraph; one in a sidebar counts only if there is no other.
	for _, kind := range []kind{paragraph, note} {
		for i, it := range items {
			if it.kind == kind && outline.CountWords(it.text) >= 40 && !d.imprint(it) && !outline.Unfinished(it.text) {
				if i > 0 && items[i-1].runIn {
					return [][]*item{d.abstractFrom(items[i-1:], true)}
				}
				return [][]*item{d.abstractFrom(items[i:], false)}
			}
		}
	}
	return nil
}

// abstractFrom gathers an abstract until the type changes or something else is announced.
func (d *document) abstractFrom(items []*item, labelled bool) []*item {
	var abstract []*item
	var first *block
	words := 0
	for i, it := range items {
		_, inline := outline.CutAbstractLabel(it.text)
		if outline.Keywords(it.text) && (first != nil || it.kind == heading && !it.runIn) && words > 0 || inline && i > 0 || words > 600 {
			break
		}
		switch {
		case it.kind == exhibit || it.kind == formula, d.imprint(it) && (first != nil || outline.CountWords(it.text) < 50):
		case it.kind == heading:
			number, _ := outline.SplitNumber(it.text)
			structured := first == nil || it.runIn || abstract[0].kind == heading && it.style.font == abstract[0].style.font
			if outline.RoleOf(it.text) != outline.Body || number != "" || !structured {
				return abstract
			}
			abstract = append(abstract, it)
		case first != nil && (!near(it.block().size, first.size) || !labelled && (it.block().font != first.font || d.prose(first) && d.plain[first.font])):
			if it.kind == paragraph {
				return abstract
			}
		default:
			abstract, words = append(abstract, it), words+outline.CountWords(it.text)
			if first == nil && outline.CountWords(it.text) > 10 {
				first = it.block()
			}
		}
	}
	return abstract
}
