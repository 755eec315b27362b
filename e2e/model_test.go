package e2e

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"

	"logictree/internal/simtest"
)

type modelKey struct{}

// model is a script's model server.
type model struct {
	*simtest.Server
	cleanup func(func())
	// counted is the number of calls that the calls command has reported.
	counted int
}

// model HABIT [ARGUMENT] changes how the model behaves.
func setModel(ts *testscript.TestScript, _ bool, args []string) {
	m := ts.Value(modelKey{}).(*model)
	var habit simtest.Habit
	switch args[0] {
	case "works":
	case "is-gone":
		m.Stop()
	case "moves": // to another port
		old := m.Server
		m.Server, m.counted = simtest.Start(m.cleanup), 0
		old.Stop()
		ts.Setenv("OPENAI_BASE_URL", m.URL)
	case "is-down":
		habit.Status = http.StatusServiceUnavailable
	case "refuses-key":
		habit.Status = http.StatusUnauthorized
	case "lacks-quota":
		habit.Status, habit.Code = http.StatusTooManyRequests, "insufficient_quota"
	case "stalls-after":
		n, err := strconv.Atoi(args[1])
		ts.Check(err)
		habit.StallAt = n + 1
	case "leaves-open":
		habit.Edit = simtest.LeaveOpen
	case "says":
		habit.Edit = simtest.Say(args[1])
	case "garbles": // one task
		habit.Edit = func(call simtest.Call, a *simtest.Answer) {
			if call.Task == args[1] {
				a.Text = "I cannot help with that."
			}
		}
	case "is-cut-off-in":
		habit.Edit = atFirst(args[1], true)
	case "loops-on":
		habit.Edit = atFirst(strings.Repeat(args[1]+" ", 12), false)
	default:
		ts.Fatalf("no such habit")
	}
	m.Set(habit)
}

// atFirst has the model say a sentence until it is told that its answer was rejected.
func atFirst(sentence string, cut bool) func(simtest.Call, *simtest.Answer) {
	return func(call simtest.Call, a *simtest.Answer) {
		if call.Task == "detail" && !strings.Contains(call.Prompt, "was rejected") {
			simtest.Say(sentence)(call, a)
			a.Cut = cut
		}
	}
}

// calls prints how many calls were answered since it last ran, and how many of
// those had been answered before.
func calls(ts *testscript.TestScript, _ bool, _ []string) {
	m := ts.Value(modelKey{}).(*model)
	all, repeated := m.Calls(), 0
	for i := m.counted; i < len(all); i++ {
		if slices.Contains(all[:i], all[i]) {
			repeated++
		}
	}
	fmt.Fprintf(ts.Stdout(), "%d calls, %d repeated\n", len(all)-m.counted, repeated)
	m.counted = len(all)
}

// [!] asked PATTERN looks through the prompts that were answered.
func asked(ts *testscript.TestScript, negated bool, args []string) {
	pattern := regexp.MustCompile(args[0])
	if slices.ContainsFunc(ts.Value(modelKey{}).(*model).Calls(), func(c simtest.Call) bool { return pattern.MatchString(c.Prompt) }) == negated {
		ts.Fatalf("asked: %t", negated)
	}
}
