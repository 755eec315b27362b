package markup

import (
	"strings"
	"testing"

	"logictree/internal/reading/outline"
)

func TestFormulaeKeepTheirMeaning(t *testing.T) {
	const half = `<mfrac><mn>1</mn><mn>2</mn></mfrac>`
	for formula, want := range map[string]string{
		`<msqrt><mn>2</mn><mi>g</mi></msqrt>`:                                          "√(2g)",
		`<msqrt><mn>2</mn></msqrt><mi>g</mi>`:                                          "√2 g",
		`<mfrac><mi>a</mi><mrow><mn>2</mn><mi>b</mi></mrow></mfrac>`:                   "a/(2b)",
		half + `<mi>m</mi>`:                                                            "(1/2)m",
		`<mn>2</mn>` + half:                                                            "2(1/2)",
		`<msup>` + half + `<mn>3</mn></msup>`:                                          "(1/2)³",
		`<mfrac linethickness="0"><mi>n</mi><mi>k</mi></mfrac>`:                        "n; k",
		`<mi>sin</mi><mover><mi>y</mi><mo>^</mo></mover>`:                              "sin ŷ",
		`<mmultiscripts><mi>C</mi><mprescripts/><none/><mn>13</mn></mmultiscripts>`:    "¹³C",
		`<semantics><mi>x</mi><annotation-xml><ci>x</ci></annotation-xml></semantics>`: "x",
		`<mstyle>` + half + `</mstyle><msub><mi>E</mi><mi>g</mi></msub><mi>x</mi>`:     "(1/2)E_g x",
		// Word's
		`<acc><accPr/><e><r><t>y</t></r></e></acc>`:                                 "ŷ",
		`<r><t>5</t></r><r><t> mm or </t></r><r><t>3</t></r>`:                       "5 mm or 3",
		`<d><dPr><begChr val="{"/><endChr val=""/></dPr><e><r><t>a</t></r></e></d>`: "{a",
	} {
		root, err := parseXML(strings.NewReader(formula))
		if err != nil {
			t.Fatal(err)
		}
		if got := outline.Clean(linear(root)); got != want {
			t.Errorf("%s: got %q, want %q", formula, got, want)
		}
	}
}
