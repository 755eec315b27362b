package grounding

import (
	"regexp"
	"slices"
	"strings"

	"logictree/internal/prose"
)

// WIPO ST.26 lists sequences of at least this many residues.
const (
	leastNucleotides = 10
	leastAminoAcids  = 4
	// In one-letter code, a shorter peptide cannot be told from an acronym.
	leastLetters = 8
)

const residue = `(?:Ala|Arg|Asn|Asp|Cys|Gln|Glu|Gly|His|Ile|Leu|Lys|Met|Phe|Pro|Ser|Thr|Trp|Tyr|Val|Sec|Pyl|Xaa)`

var (
	sequence = prose.Pattern(`\b(?:(` + residue + `(?:[-–‐ ]?` + residue + `){3,})` +
		`|([ACGTUacgtu]{3,}(?:[ -][ACGTU]{3,}|[ -][acgtu]{3,})*(?: [ACGTU]{1,2})?)` +
		`|([AC-IK-NP-WY]{4,}))\b`)
	peptideCue = regexp.MustCompile(`(?i)(?:peptides?|sequences?|motifs?|epitopes?|linker|tag|CDR-?[HL]?\d?)\W{1,3}(?:is |was |of )?$`)
	// A heading in capitals has no such run of consonants.
	unpronounceable = regexp.MustCompile(`[^AEIUY]{5}|Q[^U]`)
	separators      = strings.NewReplacer(" ", "", "-", "")
)

// Sequences returns the nucleotide and amino acid sequences of text that WIPO
// ST.26 would want listed, each once. Nucleotides come in capitals, unspaced.
func Sequences(text string) []string {
	if !mayHoldSequence(text) {
		return nil
	}
	var found []string
	for _, m := range sequence().FindAllStringSubmatchIndex(text, -1) {
		s, ok := text[m[0]:m[1]], m[2] >= 0
		if m[4] >= 0 {
			s = strings.ToUpper(separators.Replace(s))
			ok = len(s) >= leastNucleotides
		} else if m[6] >= 0 {
			cued := peptideCue.MatchString(text[max(0, m[0]-20):m[0]]) && strings.ContainsAny(text, "aeiou")
			ok = cued && len(s) >= leastAminoAcids+1 || len(s) >= leastLetters && unpronounceable.MatchString(s)
		}
		if ok && !slices.Contains(found, s) {
			found = append(found, s)
		}
	}
	return found
}

// mayHoldSequence spares most text the slow pattern: a sequence has a run of
// capitals or of bases, or capitals at every third or fourth letter.
func mayHoldSequence(text string) bool {
	bases, capitals, last := 0, 0, -5
	for i := range len(text) {
		switch c := text[i]; {
		case strings.IndexByte("acgtuACGTU", c) >= 0:
			bases++
		case c != ' ' && c != '-':
			bases = 0
		}
		if 'A' <= text[i] && text[i] <= 'Z' {
			if capitals++; i-last > 6 {
				capitals = 1
			}
			last = i
		}
		if bases >= leastNucleotides || capitals >= leastAminoAcids {
			return true
		}
	}
	return false
}
