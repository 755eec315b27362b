package proofread

import (
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"logictree/internal/draft"
	"logictree/internal/testenv"
)

// TestPublishedClaims measures the rules on Pap2Pat. The halves show how
// much the figures vary between samples; run it with -v to see them.
func TestPublishedClaims(t *testing.T) {
	halves := [2][][]Claim{}
	for i, path := range testenv.Data(t, "pap2pat/*/patent.json") {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		app, err := Read(path, data)
		if err != nil {
			t.Fatal(err)
		}
		halves[i%2] = append(halves[i%2], app.Claims)
	}
	for i, name := range []string{"even", "odd"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			measureAlarms(t, halves[i])
			for _, seeder := range seeders {
				measureRecall(t, halves[i], seeder)
			}
		})
	}
}

func measureAlarms(t *testing.T, patents [][]Claim) {
	var claims, errs, warned, faultyPatents int
	for _, set := range patents {
		findings, before := Check(Application{Claims: set}), errs
		for _, claim := range set {
			if claim.Cancelled {
				continue
			}
			claims++
			has := func(severity draft.Severity) bool {
				return slices.ContainsFunc(findings, func(f draft.Finding) bool {
					return f.Claim == claim.Number && f.Rule == RuleAntecedent && f.Severity == severity
				})
			}
			if has(draft.Error) {
				errs++
			} else if has(draft.Warning) {
				warned++
			}
		}
		if errs > before {
			faultyPatents++
		}
	}
	t.Logf("of %d claims, %d have an antecedent error and %d only a warning; %d of %d patents have an error",
		claims, errs, warned, faultyPatents, len(patents))
	if errs*10 > claims {
		t.Error("over 10% of the claims have an antecedent error")
	}
}

// A seeder spoils the claim at index i, or returns "" if it has nothing to spoil.
// It works on the plain text, and knows nothing of the rules.
type seeder struct {
	name  string
	spoil func(rng *rand.Rand, set []Claim, i int) string
	// least is the share of its faults that must be found, in percent.
	least int
}

var (
	anX    = regexp.MustCompile(`\b(an?) [a-z]{3,}`)
	theX   = regexp.MustCompile(`\b(?:the|said) ([a-z]{4,})\b`)
	claimN = regexp.MustCompile(`\bclaim (\d+)`)
)

var seeders = []seeder{
	{"a to the", func(rng *rand.Rand, set []Claim, i int) string {
		// Only a first mention makes a fault: otherwise "the" has an antecedent.
		return replaceOne(rng, set[i].Text, anX, "the", func(at []int) bool {
			return !strings.Contains(inherited(set, i)+set[i].Text[:at[0]], set[i].Text[at[3]:at[1]])
		})
	}, 90},
	{"any a to the", func(rng *rand.Rand, set []Claim, i int) string {
		return replaceOne(rng, set[i].Text, anX, "the", nil)
	}, 0},
	{"term renamed", func(rng *rand.Rand, set []Claim, i int) string {
		names := []string{"bracket", "manifold", "ledger", "coupling", "reservoir", "lattice", "carrier", "module"}
		return replaceOne(rng, set[i].Text, theX, names[rng.IntN(len(names))], nil)
	}, 90},
	{"parent later or absent", func(rng *rand.Rand, set []Claim, i int) string {
		return replaceOne(rng, set[i].Text, claimN, strconv.Itoa(set[i].Number+rng.IntN(30)), nil)
	}, 90},
	{"parent in another family", func(rng *rand.Rand, set []Claim, i int) string {
		other := rng.IntN(i + 1)
		if set[other].Cancelled || ancestry(set, other)[0] == ancestry(set, i)[0] {
			return ""
		}
		return replaceOne(rng, set[i].Text, claimN, strconv.Itoa(set[other].Number), nil)
	}, 90},
	{"parent any earlier claim", func(rng *rand.Rand, set []Claim, i int) string {
		return replaceOne(rng, set[i].Text, claimN, strconv.Itoa(set[rng.IntN(max(i, 1))].Number), nil)
	}, 0},
}

// replaceOne replaces the first group of one random match that fits.
func replaceOne(rng *rand.Rand, text string, re *regexp.Regexp, with string, fits func(at []int) bool) string {
	matches := slices.DeleteFunc(re.FindAllStringSubmatchIndex(text, -1), func(at []int) bool { return fits != nil && !fits(at) })
	if len(matches) == 0 {
		return ""
	}
	at := matches[rng.IntN(len(matches))]
	return text[:at[2]] + with + text[at[3]:]
}

// ancestry returns the indexes from a claim's independent claim down to itself.
func ancestry(set []Claim, i int) []int {
	if m := claimN.FindStringSubmatch(set[i].Text); m != nil {
		if parent := slices.IndexFunc(set[:i], func(c Claim) bool { return strconv.Itoa(c.Number) == m[1] }); parent >= 0 {
			return append(ancestry(set, parent), i)
		}
	}
	return []int{i}
}

func inherited(set []Claim, i int) string {
	var text strings.Builder
	for _, ancestor := range ancestry(set, i) {
		if ancestor != i {
			text.WriteString(set[ancestor].Text)
		}
	}
	return text.String()
}

// measureRecall counts a fault as found if its claim gains a finding on
// antecedents or dependency.
func measureRecall(t *testing.T, patents [][]Claim, s seeder) {
	const tries = 12
	rng := rand.New(rand.NewPCG(1, 2))
	var seeded, found, asError int
	for _, set := range patents {
		before := Check(Application{Claims: set})
		for _, i := range rng.Perm(len(set))[:min(tries, len(set))] {
			spoiled := slices.Clone(set)
			if spoiled[i].Text = s.spoil(rng, set, i); spoiled[i].Text == "" || spoiled[i] == set[i] {
				continue
			}
			gained := slices.DeleteFunc(Check(Application{Claims: spoiled}), func(f draft.Finding) bool {
				return f.Claim != set[i].Number || f.Rule != RuleAntecedent && f.Rule != RuleDependency || slices.Contains(before, f)
			})
			seeded++
			found += min(1, len(gained))
			asError += min(1, Errors(gained))
		}
	}
	t.Logf("%s: %d seeded, %d found, %d as errors", s.name, seeded, found, asError)
	if found*100 < seeded*s.least {
		t.Errorf("%s: under %d%% were found", s.name, s.least)
	}
}
