package review_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"logictree/internal/testenv"
)

// startBrowser starts Chromium. chromedp turns its sandbox off only for root.
func startBrowser(t *testing.T) context.Context {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(testenv.Program(t, "chromium")), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	ctx, cancel := context.WithTimeout(context.WithoutCancel(t.Context()), 5*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	return ctx
}

// tab is a page open from a file. Its test fails if the page writes to the
// console or asks for anything but itself.
type tab struct {
	*testing.T
	ctx context.Context
	url string

	mu     sync.Mutex
	faults []string
}

func open(browser context.Context, t *testing.T, page []byte) *tab {
	t.Helper()
	file := filepath.Join(t.TempDir(), "review.html")
	if err := os.WriteFile(file, page, 0o600); err != nil {
		t.Fatal(err)
	}
	b := &tab{T: t, url: "file://" + file}
	ctx, cancel := chromedp.NewContext(browser, chromedp.WithListener(b.watch))
	b.ctx = ctx
	t.Cleanup(func() {
		cancel()
		for _, fault := range b.takeFaults() {
			t.Error(fault)
		}
	})
	b.do(chromedp.EmulateViewport(1440, 900), chromedp.Navigate(b.url))
	return b
}

func (b *tab) watch(event any) {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		b.faults = append(b.faults, "exception: "+e.ExceptionDetails.Text+" "+e.ExceptionDetails.Exception.Description)
	case *runtime.EventConsoleAPICalled:
		b.faults = append(b.faults, fmt.Sprint("console: ", e.Type))
	case *log.EventEntryAdded:
		b.faults = append(b.faults, "log: "+e.Entry.Text)
	case *network.EventRequestWillBeSent:
		if url := e.Request.URL; url != b.url && !strings.HasPrefix(url, "data:") {
			b.faults = append(b.faults, "request: "+url)
		}
	}
}

func (b *tab) takeFaults() []string {
	b.mu.Lock()
	defer b.mu.Unlock()
	faults := b.faults
	b.faults = nil
	return faults
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.Fatal(err)
	}
}

func evaluate[T any](b *tab, format string, args ...any) T {
	b.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](fmt.Sprintf(format, args...), chromedp.EvalAwaitPromise))
	if err != nil {
		b.Fatal(err)
	}
	return value
}

// click presses the mouse on the first match of selector that holds text.
func (b *tab) click(selector, text string) {
	b.Helper()
	at := evaluate[[2]float64](b, `{
		const element = [...document.querySelectorAll(%q)].find((e) => e.textContent.includes(%q));
		element.scrollIntoView({block: "nearest", inline: "nearest"});
		const box = element.getClientRects()[0];
		[box.left + box.width / 2, box.top + box.height / 2] }`, selector, text)
	b.do(chromedp.MouseClickXY(at[0], at[1]))
}

func (b *tab) press(keys string) {
	b.Helper()
	b.do(chromedp.KeyEvent(keys))
}

func (b *tab) texts(selector string) []string {
	b.Helper()
	return evaluate[[]string](b, `[...document.querySelectorAll(%q)].map((e) => e.textContent)`, selector)
}

// wantText checks the text of all that selector matches, run together.
func (b *tab) wantText(selector, want string) {
	b.Helper()
	if got := strings.Join(b.texts(selector), ""); got != want {
		b.Errorf("%s is %q, want %q", selector, got, want)
	}
}

// wantSaid checks that the matches of selector hold each of wants.
func (b *tab) wantSaid(selector string, wants ...string) {
	b.Helper()
	texts := b.texts(selector)
	for _, want := range wants {
		if !slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(text, want) }) {
			b.Errorf("%s is %q, without %q", selector, texts, want)
		}
	}
}

// wantInView checks that nothing hides or covers the first match of selector.
func (b *tab) wantInView(selector string) {
	b.Helper()
	if !evaluate[bool](b, `{
		const element = document.querySelector(%q), box = element.getClientRects()[0];
		element.contains(document.elementFromPoint(box.left + box.width / 2, box.top + Math.min(box.height / 2, 20))) }`, selector) {
		b.Errorf("%s is not in view", selector)
	}
}
