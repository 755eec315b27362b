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
	first := len(items)
	for i, it := range items {
		if it.page() > d.title.sheet.index+5 {
			break
		}
		if it.kind != heading || it.runIn || d.imprint(it) {
			continue
		}
		number, _ := outline.SplitNumber(it.text)
		if outline.Key(it.text) == "introduction" && !d.inAbstract(items, i) || (number == "1" || number == "I") && (i < first || it.page() <= items[first].page()+1) {
			return i
		}
		if i < first && outline.RoleOf(it.text) == outline.Body && d.headsProse(items[i:]) && !d.inAbstract(items, i) {
			first = i
		}
	}
	if first < len(items) {
		return first
	}
	// With no heading to go by, the front matter is the first page.
	return max(0, slices.IndexFunc(items, func(it *item) bool {
		return it.page() > d.title.sheet.index+1 || it.kind == heading && outline.RoleOf(it.text) == outline.References
	}))
}

// headsProse reports whether items start with a heading over running text, or over a subheading and running text.
func (d *document) headsProse(items []*item) bool {
	if len(items) > 2 && items[1].kind == heading && outline.Usual(items[0].text) {
		items = items[1:]
	}
	return len(items) > 1 && items[1].kind == paragraph && outline.CountWords(items[1].text) >= 15 && outline.Prose(items[1].text) && !d.imprint(items[1]) && d.inBodyType(items[1])
}

func (d *document) inBodyType(it *item) bool {
	return near(it.block().size, d.body.size) && d.plain[it.block().font]
}

// inAbstract reports whether a heading such as Methods is one of a structured abstract: the body then has it again.
func (d *document) inAbstract(items []*item, i int) bool {
	words := 0
	for _, it := range slices.Backward(items[:i]) {
		if it.kind == heading && outline.RoleOf(it.text) == outline.Abstract {
			again := func(later *item) bool {
				return later.kind == heading && outline.Key(later.text) == outline.Key(items[i].text)
			}
			smaller := outline.Usual(items[i].text) && items[i].style.size < it.style.size*0.95 && outline.Key(items[i].text) != "introduction"
			return words < 30 || words < 450 && (slices.ContainsFunc(items[i+1:], again) || smaller)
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
		case abstractHeading(it):
		case it.kind == heading && !d.imprint(it) && outline.RoleOf(it.text) == outline.Body && d.headsProse(items[i:]):
			b.Heading(1, it.text)
		case it.kind == heading && outline.CountWords(text) < 12, d.imprint(it),
			!outline.ListItem(text) && (outline.CountWords(text) < 10 && outline.Unfinished(text) || !outline.Prose(text)),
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

// abstractHeading reports whether an item of the front matter heads the abstract.
func abstractHeading(it *item) bool {
	return it.kind == heading && (outline.RoleOf(it.text) == outline.Abstract || outline.Key(it.text) == "summary")
}

// abstracts returns the items of each abstract in the front matter.
func (d *document) abstracts(items []*item) [][]*item {
	var all [][]*item
	for i, it := range items {
		_, inline := outline.CutAbstractLabel(it.text)
		if inline {
			all = append(all, d.abstractFrom(items[i:], true))
		} else if abstractHeading(it) {
			all = append(all, d.abstractFrom(items[i+1:], true))
		}
	}
	if all = slices.DeleteFunc(all, func(a []*item) bool { return len(a) == 0 }); len(all) > 0 {
		return all
	}
	// With no label, it is the first long paragraph; one in a sidebar counts only if there is no other.
	for _, kind := range []kind{paragraph, note} {
		for i, it := range items {
			if it.kind == kind && outline.CountWords(it.text) >= 30 && outline.Prose(it.text) && !d.imprint(it) && !outline.Unfinished(it.text) {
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
