package review_test

import (
	"bytes"
	"html"
	"regexp"
	"strings"
	"testing"

	"logictree/internal/draft"
	"logictree/internal/prose"
)

var unseen = regexp.MustCompile(`(?s)<style>.*?</style>|<script.*?</script>|<[^>]*>`)

// words returns the text of a draft's page.
func words(t *testing.T, d *draft.Draft) string {
	t.Helper()
	spaced := strings.NewReplacer("</td>", " ", "</th>", " ", "</p>", " ").Replace(string(render(t, d)))
	return prose.Line(html.UnescapeString(unseen.ReplaceAllString(spaced, "")))
}

func TestPageSays(t *testing.T) {
	dated := func(date string) func(*draft.Draft) { return func(d *draft.Draft) { d.Sources[0].Date = date } }
	for name, test := range map[string]struct {
		edit          func(*draft.Draft)
		says, saysNot []string
	}{
		"the tally": {says: []string{"sample-model", "17 Supported", "3 Unverified", "1 of 6 technical passages left out"}},
		"a revision": {says: []string{
			"New or reworded [0008] Claim 2", "What is the heater needle made of?", "[0008]The heater needle 102 may be made of a metal.",
		}},
		"a first draft":  {edit: func(d *draft.Draft) { d.Revision = nil }, saysNot: []string{"Changes", "version"}},
		"a source table": {says: []string{"Page 4 · Table 2 · Own work"}, saysNot: []string{"Sand | 0.041"}},
		"a day":          {says: []string{"dated 14 March 2026", "ends on 14 March 2027", "Europe has no such grace"}},
		"a leap day":     {edit: dated("2024-02-29"), says: []string{"ends on 28 February 2025"}},
		"a month":        {edit: dated("2025-12"), says: []string{"ends in December 2026"}},
		"a year":         {edit: dated("2025"), says: []string{"ends in 2026"}},
		"an odd date":    {edit: dated("spring"), says: []string{"dated spring"}, saysNot: []string{"A year from then"}},
		"no date":        {edit: dated(""), says: []string{"gives no date", "Europe has no such grace"}},
		"a report": {
			edit:    func(d *draft.Draft) { d.Layout, d.Claims, d.Drawings, d.Findings = draft.Layout{}, nil, nil, nil },
			says:    []string{"Draft report", "¶ 7"},
			saysNot: []string{"Claims", "Drawings", "filing", "March", "[0007]"},
		},
		"a preamble that holds a limitation's words": {
			edit: func(d *draft.Draft) {
				d.Claims[3].Text = strings.Replace(d.Claims[3].Text, "A soil probe", "A soil probe for a heater needle,", 1)
			},
			says: []string{"A soil probe for a heater needle, comprising: a heater needle; p. 2 [0007] a thermistor"},
		},
		"a claim without limitations": {
			edit: func(d *draft.Draft) { d.Claims[0].Limitations = nil },
			says: []string{"comprising: warming the soil with a heater needle; recording"},
		},
		"a missing picture": {edit: func(d *draft.Draft) { d.Drawings[2].Picture = "gone.png" }, says: []string{"The picture is missing."}},
	} {
		t.Run(name, func(t *testing.T) {
			d := sample()
			if test.edit != nil {
				test.edit(d)
			}
			text := words(t, d)
			for _, want := range test.says {
				if !strings.Contains(text, want) {
					t.Errorf("the page does not say %q", want)
				}
			}
			for _, unwanted := range test.saysNot {
				if strings.Contains(text, unwanted) {
					t.Errorf("the page says %q", unwanted)
				}
			}
		})
	}
}

func TestCuttingLosesNoneOfTheSource(t *testing.T) {
	d := long()
	text := words(t, d)
	for _, c := range d.Chunks {
		if !strings.Contains(text, prose.Line(c.Text)) {
			t.Errorf("chunk %s is not on the page whole", c.ID)
		}
	}
}

func TestQuoteIsPlacedOnThePageThatItsSupportNames(t *testing.T) {
	for want, support := range map[string]draft.Support{
		"soil-probe.pdf, page 2":    {Chunk: "c3", Quote: " the ", Page: 2},
		"soil-probe.pdf, page 3":    {Chunk: "c3", Quote: " the ", Page: 3},
		"soil-probe.pdf, pages 2–3": {Chunk: "c3", Quote: "subtracts it. It then", Page: 2},
		"Not found in the source":   {Chunk: "c3", Quote: "other words"},
	} {
		d := sample()
		d.Sections, d.Claims = nil, nil
		d.AbstractSentences = []draft.Sentence{{Text: "A sentence.", Status: draft.Supported, Support: []draft.Support{support}}}
		if !bytes.Contains(render(t, d), []byte(`"where":"`+want)) {
			t.Errorf("%+v is not placed at %q", support, want)
		}
	}
}

func TestRenderIsDeterministic(t *testing.T) {
	first, second := render(t, long()), render(t, long())
	if !bytes.Equal(first, second) {
		t.Error("one draft gave two pages")
	}
}

func BenchmarkRender(b *testing.B) {
	d := long()
	var page []byte
	for b.Loop() {
		page = render(b, d)
	}
	b.ReportMetric(float64(len(page))/1000, "kB/page")
}
