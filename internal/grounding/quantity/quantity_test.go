package quantity

import (
	"fmt"
	"strings"
	"testing"
)

func find(text string) []Quantity { return Find(Normal(text), false) }

func TestOneValue(t *testing.T) {
	groups := [][]string{
		{"5 µm", "5 μm", "5um", "five micrometres", "5-micron", "5000 nm", `$5\,\mu\mathrm{m}$`, "5\u00a0µm", "0.005 mm", "5微米"},
		{"5 mM", "5 mmol/L", "5 mmol l -1", "five millimolar"},
		{"5 mm"},
		{"5 mm²", "5 mm2", "5 mm 2", "5 square millimeters"},
		{"37 °C", "37℃", "37º C", "37 degrees Celsius", `37^\circ C`},
		{"37°"},
		{"-80 °C", "−80°C", "–80 °C"},
		{"80 °C"},
		{"1.7 × 10⁻³", "1.7e-3", "1.7 x 10 -3", "1.7×10−3", "0.0017", `1.7\times10^{-3}`},
		{"100,000", "10⁵", "1 × 105", "100 000", "one hundred thousand", "10 5"},
		{"2 mg/kg/day", "2 mg kg⁻¹ d⁻¹", "2 mg per kg per day"},
		{"90 min", "1.5 h", "ninety minutes", "1.5 hrs"},
		{"24%", "24 wt%", "twenty-four per cent", "24 percent"},
	}
	var firsts []Quantity
	for _, group := range groups {
		first := find(group[0])[0]
		for _, text := range group {
			if got := find(text); len(got) != 1 || !first.Equal(got[0]) {
				t.Errorf("%q reads as %+v, want %+v", text, got, first)
			}
		}
		for _, other := range firsts {
			if first.Equal(other) {
				t.Errorf("%s equals %s", first.Text, other.Text)
			}
		}
		firsts = append(firsts, first)
	}
}

func TestFind(t *testing.T) {
	bounds := map[Bound]string{Above: ">", Below: "<", PerhapsAbove: ">?", PerhapsBelow: "<?"}
	ends := map[Bound]string{Above: "[", Below: "]"}
	for text, want := range map[string]string{
		"from 5 to 10 V":                     "5V[ 10V]",
		"between 10 and 5 V":                 "10V] 5V[",
		"10-20 V":                            "10V[ 20V]",
		"1 s-2 s":                            "1s[ 2s]",
		"1, 2 or 3 g":                        "1g 2g 3g",
		"5 ± 0.2 g":                          "5g 0.2g",
		"no more than about 3 g":             "<3g",
		"≥3 g, or 4 g or less, up to 5 g":    ">3g <4g <?5g",
		"above pH 7":                         ">7",
		"CO₂, IL-6 and a sub-10 V rail":      "#2 #6 10V",
		"one of the two, at least one meter": "2",
		"moreover 5 g":                       "5g",
	} {
		var got []string
		for _, q := range find(text) {
			index := map[bool]string{true: "#"}[q.Index]
			got = append(got, fmt.Sprint(index, bounds[q.Bound], q.Value(), q.Unit.Dimension, ends[q.End]))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q reads as %q, want %q", text, got, want)
		}
	}
}

func TestDecimalComma(t *testing.T) {
	got := Find("0,5 mm y 1.500 V", true)
	if len(got) != 2 || got[0].Number != 0.5 || got[1].Number != 1500 {
		t.Errorf("got %+v", got)
	}
}
