package token

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

// Trait is something that a word does in a sentence.
type Trait uint16

// The traits of a word.
const (
	Breaks    Trait = 1 << iota // starts a clause: "and", "whereas"
	Hedges                      // makes a statement uncertain or conditional: "might", "if"
	Denies                      // can stand for a negation: "prevent", "unchanged"
	directs                     // has an opposite
	part                        // names a thing after an article: "a cover"
	Limits                      // bounds a number: "maximum", "exceed"
	Ordinary                    // belongs to everyday speech: "gradual", "conserve"
	Claims                      // belongs to the form of a claim: "processor", "plurality"
	Defines                     // leads from a term to what it is, or how it is done: "consists", "by"
	Announces                   // says that a thing is set out: "described"
	Frames                      // speaks of the document: "embodiment", "described"
	Connects                    // may appear in a sentence about the document
)

// Meaning is what the lexicon knows of a word.
type Meaning struct {
	traits Trait
	// senses numbers the word's sets of synonyms. Opposite sets differ in sign.
	senses []int
}

// Has reports whether the word has a trait.
func (m Meaning) Has(trait Trait) bool { return m.traits&trait != 0 }

// Directed reports whether the word has an opposite.
func (m Meaning) Directed() bool { return m.Has(directs) }

func (m Meaning) shares(other Meaning, sign int) bool {
	return slices.ContainsFunc(m.senses, func(sense int) bool { return slices.Contains(other.senses, sign*sense) })
}

//go:embed lexicon.txt
var lexiconText string

type entry struct {
	kind Kind
	Meaning
}

// A dictionary finds grammar by its exact form, and other words by their stems too.
type dictionary struct {
	kinds, stems map[string]*entry
	aliases      map[string]string
}

var lexicon = sync.OnceValue(func() dictionary {
	kinds := map[string]Kind{"filler": Filler, "links": Link, "negators": Negator, "general": General, "materials": Material}
	traits := map[string]Trait{
		"breaks": Breaks, "hedges": Hedges, "denies": Denies, "parts": part, "limits": Limits,
		"defines": Defines, "announces": Announces, "ordinary": Ordinary, "claims": Claims, "frames": Frames, "connects": Connects,
	}
	d := dictionary{map[string]*entry{}, map[string]*entry{}, map[string]string{}}
	section, sense := "", 0
	for line := range strings.Lines(lexiconText) {
		line, _, _ = strings.Cut(line, "#")
		if name, ok := strings.CutPrefix(line, "["); ok {
			section = strings.TrimRight(name, "] \n")
			continue
		}
		sense++
		sign := 1
		for word := range strings.FieldsSeq(line) {
			switch kind, listed := kinds[section]; {
			case section == "aliases":
				alias, name, _ := strings.Cut(word, "=")
				d.aliases[alias] = name
			case word == "|":
				sign = -1
			case listed && (kind < General || kind == Material):
				d.exact(word, kind)
			case listed:
				d.entry(word).kind = min(kind, d.entry(word).kind)
			case section == "senses" || section == "things":
				d.entry(word).senses = append(d.entry(word).senses, sign*sense)
				if section == "senses" {
					d.entry(word).traits |= Ordinary
				}
				if strings.Contains(line, "|") {
					d.entry(word).traits |= directs
				}
			default:
				d.entry(word).traits |= traits[section]
			}
		}
	}
	return d
})

// exact lists a word whose other forms are other words: "silicon" is no "silicone".
func (d dictionary) exact(word string, kind Kind) { d.kinds[word] = &entry{kind: kind} }

func (d dictionary) entry(word string) *entry {
	if e := d.kinds[word]; e != nil {
		return e
	}
	key := stem(word)
	if d.stems[key] == nil {
		d.stems[key] = &entry{kind: Term}
	}
	d.kinds[word] = d.stems[key]
	return d.stems[key]
}
