package engine

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"logictree/internal/seal"
	"logictree/internal/testenv"
)

func TestUIInABrowser(t *testing.T) {
	testenv.Slow(t)
	chromium := testenv.Program(t, "chromium")
	e := openEngine(t, optionsFor(t.TempDir()))
	startWorker(t, e)
	failed := start(t, e, "run/tree", Job{Text: secret, Steps: 2, Fail: true})
	if failed.Get(t.Context(), nil) == nil {
		t.Fatal("the run did not fail")
	}

	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	ctx, cancel = chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(chromium), chromedp.NoSandbox, chromedp.WindowSize(1400, 1200),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))...)
	defer cancel()
	ctx, cancel = chromedp.NewContext(ctx)
	defer cancel()

	defer func() {
		if t.Failed() {
			t.Log(chromedp.Run(ctx, chromedp.Evaluate[string](`document.body.innerText`)))
		}
	}()

	// await waits until a script gives some text, and returns that.
	await := func(script string) (text string) {
		t.Helper()
		eventually(t, script, func() bool {
			text, _ = chromedp.Run(ctx, chromedp.Evaluate[string](script))
			return text != ""
		})
		return text
	}
	wantText := func(text string) {
		t.Helper()
		// Each summary is in a frame of its own.
		await(fmt.Sprintf(`[window, ...Array.from(window)].some(w => w.document.body.textContent.includes(%q)) ? "shown" : ""`, text))
	}
	click := func(within, label string) {
		t.Helper()
		await(fmt.Sprintf(`[...document.querySelectorAll(%q)].find(e => e.textContent.includes(%q)).click() ?? "clicked"`, within, label))
	}

	withoutToken, _, _ := strings.Cut(e.UI("run/tree"), "?")
	check(t, chromedp.Do(ctx, chromedp.Navigate(withoutToken)))
	wantText("with its token")

	check(t, chromedp.Do(ctx, chromedp.Navigate(e.UI("run/tree"))))
	wantText("Expand " + secret)
	wantText("cannot draft " + secret)

	await(`(URL.createObjectURL = file => { file.text().then(text => window.saved = text) }) && "set"`)
	click("button", "Download")
	click("dialog[open] button", "Download")
	wantReplay(t, []byte(await(`window.saved`)), must(seal.Load("", otherKey)))

	click("button", "Reset")
	click(`dialog[open] [role=option]`, "4")
	click("dialog[open] button", "Confirm")
	eventually(t, "the run is reset", func() bool {
		return e.Client.GetWorkflow(t.Context(), "run/tree", "").GetRunID() != failed.GetRunID()
	})
}
