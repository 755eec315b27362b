package e2e

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"logictree/internal/simtest"
	"logictree/internal/testenv"
)

// serve keeps `logictree serve` up until the test ends.
func (u *user) serve(args ...string) {
	cmd := u.command(append([]string{"serve"}, args...)...)
	cmd.Stderr = os.Stderr
	stdout, err := cmd.StdoutPipe()
	u.check(err)
	u.check(cmd.Start())
	u.Cleanup(func() { _ = cmd.Wait() }) // the test's context kills it
	_, err = bufio.NewReader(stdout).ReadString('\n')
	u.check(err)
}

func TestASingleDraftGoesAheadOfABatch(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	for i := range 4 {
		u.write(fmt.Sprintf("papers/%d.md", i), []byte(strings.ReplaceAll(string(u.read("paper.md")), "25 mm", strconv.Itoa(30+i)+" mm")))
	}
	// The batch has every slot before the draft is started.
	u.model.Set(simtest.Habit{StallAt: 4})
	u.serve("--parallel", "1")
	u.run("draft", "papers", "--parallel", "8", "--detach")
	if !eventually(func() bool { return len(u.model.Calls()) == 3 }) {
		t.Fatal("the batch did not start")
	}
	id := strings.TrimSpace(u.run("draft", "paper.md", "--seed", "1", "--detach"))
	u.model.Set(simtest.Habit{Edit: func(simtest.Call, *simtest.Answer) { time.Sleep(30 * time.Millisecond) }})
	if !eventually(func() bool { return strings.Contains(u.run("status", id, "--json"), `"done"`) }) {
		t.Fatal("the draft did not finish")
	}
	// On equal terms, each of the batch's four would have had as many calls by then.
	own, others, waiting := 0, 0, 0
	for _, call := range u.model.Calls() {
		if waiting++; call.Seed > 1000 {
			own, others, waiting = own+1, others+waiting-1, 0
		}
	}
	t.Logf("the draft's %d calls ended after %d of the batch's", own, others)
	if others >= 3*own {
		t.Error("it did not go ahead")
	}
}

func TestTheUIShowsWhatEachStepDid(t *testing.T) {
	testenv.Slow(t)
	chromium := testenv.Program(t, "chromium")
	u := newUser(t)
	u.env = append(u.env, recordedKey)
	u.run("draft", "paper.md", "--length", "300")
	d := u.draft("drafts/paper")
	e, key := u.temporal()
	pages := map[string][]string{d.Run.ID: {"Read paper.md", "Chunk and embed", "Assemble the draft"}}
	for _, event := range u.history(e, key, d.Run.ID).Events {
		if child := event.GetChildWorkflowExecutionStartedEventAttributes(); child.GetWorkflowType().GetName() == "Tree" {
			pages[child.WorkflowExecution.WorkflowId] = []string{"Root: describe the invention", "Expand 0: " + d.Tree[0].Title, "Search depth 1"}
		}
	}
	if len(pages) != 2 {
		t.Fatal("the draft has no child for its tree")
	}

	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	ctx, cancel = chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(chromium), chromedp.NoSandbox, chromedp.WindowSize(1400, 1600), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))...)
	defer cancel()
	ctx, cancel = chromedp.NewContext(ctx)
	defer cancel()
	for id, summaries := range pages {
		u.check(chromedp.Do(ctx, chromedp.Navigate(e.UI(id))))
		for _, summary := range summaries {
			var text string
			if !eventually(func() bool {
				// A summary may be in a frame of its own.
				text, _ = chromedp.Run(ctx, chromedp.Evaluate[string](`[window, ...Array.from(window)].map(w => w.document.body.textContent).join()`))
				return strings.Contains(text, summary) || ctx.Err() != nil
			}) || ctx.Err() != nil {
				t.Fatalf("the page of %s lacks %q:\n%s", id, summary, text)
			}
		}
	}
}
