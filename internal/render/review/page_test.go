package review_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"logictree/internal/draft"
)

const markup = `</script></template></title></text>"'><b class="escaped">{{.}}</b><script>console.log(1)</script><!-- `

func TestPageInChromium(t *testing.T) {
	browser := startBrowser(t)
	marked := sample()
	prefixStrings(reflect.ValueOf(marked), markup)
	for _, test := range []struct {
		name  string
		draft *draft.Draft
		run   func(*tab)
	}{
		{"sentence", sample(), sentenceLightsItsWords},
		{"source", sample(), sourceShowsItsUses},
		{"keyboard", sample(), keysStepThroughWhatNeedsAttention},
		{"claims", sample(), limitationShowsItsSupport},
		{"narrow", sample(), narrowWindowShowsOneSide},
		{"print", sample(), printShowsPagesAndNotes},
		{"scriptless", sample(), pageReadsWithoutScript},
		{"policy", sample(), policyForbidsLoading},
		{"markup", marked, markupStaysText},
		{"long", long(), overlappingQuotesLightExactly},
		{"tree", long(), treeLeadsIntoTheText},
		{"empty", &draft.Draft{}, func(b *tab) { b.press("njpk"); b.wantText("#position", "0 items") }},
	} {
		t.Run(test.name, func(t *testing.T) { test.run(open(browser, t, render(t, test.draft))) })
	}
}

func sentenceLightsItsWords(b *tab) {
	b.click(".sentence", "The radio 108 sends")
	b.wantText("#source .lit", "sends the result by radio")
	b.wantInView("#source .lit")
	b.wantSaid("#detail", "Supported by the source", "soil-probe.pdf, page 3")

	b.click(".sentence", "nichrome")
	b.wantText("#source .lit", "a stainless steel tube with a nichrome wire inside")
	b.wantInView("#source .lit")
	b.wantSaid("#detail", "questions.md")

	b.do(chromedp.Reload())
	b.wantSaid(".chosen", "nichrome")
	b.wantInView(".chosen")

	b.click(".sentence", "capacitive")
	b.wantSaid("#detail", "Others’ work")
	b.press(kb.Escape)
	b.wantText(".lit, .chosen, #explanation", "")
}

func sourceShowsItsUses(b *tab) {
	b.click(".used", "sends the result")
	b.wantText("#draft .lit", "The radio 108 sends the result.")
	b.wantInView("#draft .lit")

	b.click("#passage-7 .about", "")
	b.wantSaid("#detail", "used in 2 sentences", "[0008]", "Claim 2")
	b.click("#detail a", "Claim 2")
	b.wantText(".chosen", "the heater needle comprises stainless steel")
	b.wantInView(".chosen")

	b.click(".passage p", "A third needle")
	b.wantSaid("#detail", "Left out of the draft", "Proposed")
	b.click(".passage p", "open problems")
	b.wantSaid("#detail", "Not used")
	b.wantText(".lit", "")
}

func keysStepThroughWhatNeedsAttention(b *tab) {
	for _, want := range []string{
		"is a resistor", "nichrome", "120 Hz", "stainless steel", "once an hour", "five years",
		"is not in the description", "How often", "government agency", "A third needle", "is a resistor",
	} {
		b.press("n")
		b.wantSaid(".chosen", want)
		b.wantInView(".chosen")
	}
	b.press("p")
	b.wantText("#position", "10 of 10")

	b.click(".tally button", "Unverified")
	b.wantSaid("#detail", `The source does not give "120 Hz".`)
	b.click("#next", "")
	b.wantText("#position", "2 of 3")
	b.press("pj")
	b.wantSaid(".chosen", "follows from the peak")
	b.press("kk")
	b.wantSaid(".chosen", "fits a line")
	b.press(kb.Enter + kb.Enter)
	b.wantSaid("#source .lit:focus", "fits a line")
}

func limitationShowsItsSupport(b *tab) {
	b.click("#parts a", "Claims")
	b.wantInView("#claim-1")
	b.click("#claim-4 .sentence", "a thermistor spaced")
	b.wantText("#source .lit", "a thermistor 6 mm away")
	b.click("#detail a", "[0007]")
	b.wantInView("#paragraph-7.chosen")
	b.wantSaid("#claim-3", "Unverified", "No paragraph", `"once an hour" is not in the description.`)

	b.click(".remark p", "How often")
	b.wantText("#detail .prose", "The method of claim 2, further comprising transmitting the water content once an hour. Controller")
}

func narrowWindowShowsOneSide(b *tab) {
	b.do(chromedp.EmulateViewport(380, 760))
	b.click(".sentence", "The radio 108 sends")
	b.wantInView(".chosen")
	b.click("#detail a", "sends the result by radio")
	b.wantInView("#source .lit")
	b.click("#parts a", "Tree")
	b.wantInView(".node")
	if width := evaluate[float64](b, `document.querySelector("#draft").offsetWidth`); width != 380 {
		b.Errorf("the draft is %g wide, want the whole window", width)
	}
	if evaluate[bool](b, `[...document.querySelectorAll("html, .side, #bar")].some((e) => e.scrollWidth > e.clientWidth)`) {
		b.Error("the page scrolls sideways")
	}
}

func printShowsPagesAndNotes(b *tab) {
	if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"}); err != nil {
		b.Fatal(err)
	}
	printed := evaluate[string](b, `document.body.innerText`)
	for text, want := range map[string]bool{`does not give "120 Hz"`: true, "A third needle": true, "Our probe has": false, "Previous": false} {
		if strings.Contains(printed, text) != want {
			b.Errorf("printing %q: want %t", text, want)
		}
	}
	if cite := evaluate[string](b, `getComputedStyle(document.querySelector("#s1"), "::after").content`); !strings.Contains(cite, "p. 1") {
		b.Errorf("a supported sentence is followed by %s, want its page", cite)
	}
}

func pageReadsWithoutScript(b *tab) {
	if _, err := chromedp.Call(b.ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true}); err != nil {
		b.Fatal(err)
	}
	b.do(chromedp.Reload())
	b.wantText(".live", "")
	b.wantInView(".passage")
	b.click("#parts a", "Claims")
	b.wantInView("#claim-1")
}

// policyForbidsLoading also shows that the other tests would notice a request.
func policyForbidsLoading(b *tab) {
	directive := evaluate[string](b, `new Promise((resolve) => {
		document.addEventListener("securitypolicyviolation", (e) => resolve(e.effectiveDirective));
		new Image().src = "review.html?again" })`)
	if faults := b.takeFaults(); directive != "img-src" || len(faults) == 0 {
		b.Errorf("loading a picture broke %q and gave %q", directive, faults)
	}
}

func markupStaysText(b *tab) {
	details := evaluate[[]string](b, `[...document.querySelectorAll(".sentence, .passage, .remark, .claim, .node")].map((element) => {
		element.click();
		return document.querySelector(".escaped") ? "markup" : document.querySelector("#explanation").textContent })`)
	if slices.Contains(details, "markup") || slices.Contains(details, "") {
		b.Errorf("details: %q", details)
	}
	b.click(".node", "")
	for _, selector := range []string{"title", "h1", ".sentence", ".passage", ".remark", ".node", "#files a", "#detail"} {
		b.wantSaid(selector, markup)
	}
}

func overlappingQuotesLightExactly(b *tab) {
	b.Logf("loaded in %.0f ms", evaluate[float64](b, `performance.getEntriesByType("navigation")[0].loadEventEnd`))
	const every = 19 // a sample keeps the test quick
	lit := evaluate[[]string](b, `[...document.querySelectorAll(".sentence")].filter((_, i) => i %% %d === 0).map((sentence) => {
		sentence.click();
		return [...document.querySelectorAll("#source .lit")].map((e) => e.textContent).join("") })`, every)
	for i, s := range slices.Collect(long().Sentences()) {
		if want := strings.ReplaceAll(s.Support[0].Quote, "\n\n", ""); i%every == 0 && lit[i/every] != want {
			b.Errorf("sentence %d lights %q, want %q", i, lit[i/every], want)
		}
	}
	b.click(".sentence.unverified", "")
	b.wantInView("#source .nearest")
	b.wantSaid("#detail", "which is not support")
}

func treeLeadsIntoTheText(b *tab) {
	b.click("#node-40", "")
	b.wantInView("#paragraph-118.lit")
	b.wantInView("#passage-39.lit")
	b.wantSaid("#detail", "[0118] [0119] [0120]")
	evaluate[bool](b, `new Promise((resolve) => { addEventListener("popstate", () => setTimeout(resolve, 50, true)); history.back() })`)
	b.wantInView("#node-40.chosen")
}
