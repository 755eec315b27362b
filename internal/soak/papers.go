package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// secret is in every paper's file name, title and paragraphs, and nowhere else.
const secret = "zyrquonite"

// outline is every paper. Each {kind} becomes a word of that kind, the same
// throughout a paper for the same digit after it, and each {#} a new number.
const outline = `# The {name}: a {secret} {part1} that regulates the {quantity1} of a {fluid1}

## Abstract

We present the {name}, a {secret} {part1} that regulates the {quantity1} of a {fluid1}. A {part2} made of {material1} is coupled to a {part3}. It lowers the error in {quantity1} by {#}%.

## 1 Introduction

Known devices without {secret} regulate the {quantity1} of a {fluid1} with a fixed {part4}. Such a {part4} drifts as its {quantity2} changes, and must be replaced every {#} days. The {name} avoids that drift.

## 2 Design

### 2.1 The {part1}

The {part1} of the {name} is coated with {secret} to a depth of {#} µm. It holds a {part2} of {material1} that is {#} mm long. The {fluid1} enters the {part1} through {#} openings and passes over the {part2}. A {part5} of {material2} seals the {part1} against the {fluid1}.

### 2.2 The {part3}

The {part3} of the {name} senses the {quantity2} of the {secret} coating {#} times a second. A controller compares the {quantity2} with a threshold. When the threshold is passed, the controller moves the {part2} by {#} µm. The controller then stores the new position of the {part2} in a memory.

### 2.3 Calibration

To calibrate the {name}, the {secret} coating is first heated to {#} °C. The {part3} then records the {quantity1} for {#} seconds. Finally the controller fits a curve to the record and derives the threshold from it. The {part5} may instead be made of {material3}.

### 2.4 Manufacture

The {part2} of the {name} is cut from a sheet of {material1} and polished for {#} minutes. It is then dipped in a bath of {secret} and dried in air. The {part5} is pressed onto the {part1} with a force of {#} N. A layer of {material3} shields the {part3} from the {fluid1}.

### 2.5 Faults

If the {part3} of the {name} gives no reading for {#} seconds, the controller returns the {part2} to its stored position. It then signals that the {secret} coating is worn. A second {part1} can take over the flow of {fluid1} while the first is coated again.

## 3 Results

We ran {#} samples of the {name} with a {secret} coating for {#} hours each. The error in {quantity1} stayed below {#} parts per million. A fixed {part4} under the same load failed after {#} hours.

## 4 Conclusion

The {name} regulates {quantity1} without drift, because its {part3} follows the {secret} coating. The design also suits a {fluid2}.
`

var (
	blank      = regexp.MustCompile(`\{([a-z#]+)(\d?)\}`)
	vocabulary = map[string]string{
		"part":     "valve rotor baffle nozzle membrane piston spindle manifold plunger gasket coil lattice damper impeller sleeve",
		"material": "titanium alumina graphite nickel quartz bronze silicone zirconia tungsten nylon",
		"quantity": "pressure viscosity temperature salinity acidity turbidity density conductivity",
		"fluid":    "coolant slurry lubricant resin brine solvent vapour pigment",
	}
)

// paper returns the ith fictional paper, which does not depend on how many there are.
func paper(seed uint64, i int) string {
	chance := rand.New(rand.NewPCG(seed, uint64(i)))
	words := map[string][]string{}
	return blank.ReplaceAllStringFunc(outline, func(match string) string {
		parts := blank.FindStringSubmatch(match)
		switch kind := parts[1]; kind {
		case "#":
			return fmt.Sprint(11 + chance.IntN(88))
		case "secret":
			return secret
		case "name":
			return deviceName(i)
		default:
			if words[kind] == nil {
				list := strings.Fields(vocabulary[kind])
				chance.Shuffle(len(list), func(a, b int) { list[a], list[b] = list[b], list[a] })
				words[kind] = list
			}
			return words[kind][parts[2][0]-'1']
		}
	})
}

// deviceName spells i in syllables, so that no two papers share a paragraph.
func deviceName(i int) string {
	syllables := []string{"Ve"}
	for _, digit := range fmt.Sprintf("%03d", i) {
		syllables = append(syllables, strings.Fields("ba de ki lo mu na pe ri so tu")[digit-'0'])
	}
	return strings.Join(syllables, "")
}

// stem is the ith paper's file name without its extension, and its draft's folder.
func stem(i int) string { return fmt.Sprintf("%s-%04d", secret, i) }

// writePapers puts the papers from first to before end into a new folder.
func (l *lab) writePapers(name string, first, end int) (dir string, err error) {
	dir = l.path(name)
	err = os.MkdirAll(dir, 0o700)
	for i := first; i < end && err == nil; i++ {
		err = os.WriteFile(filepath.Join(dir, stem(i)+".md"), []byte(paper(l.seed, i)), 0o600)
	}
	return dir, err
}
