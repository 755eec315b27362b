package ask

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"

	"logictree/internal/llm"
	"logictree/internal/store/storetest"
)

// scripted gives its answers in turn, and then has an outage.
type scripted struct {
	answers  []llm.Answer
	requests []llm.Request
	embedded int
}

var errOutage = errors.New("outage")

func (m *scripted) Chat(_ context.Context, r llm.Request) (llm.Answer, error) {
	if len(m.requests) == len(m.answers) {
		return llm.Answer{}, errOutage
	}
	m.requests = append(m.requests, r)
	return m.answers[len(m.requests)-1], nil
}

func (m *scripted) Embed(context.Context, []string) ([][]float32, error) {
	m.embedded++
	return [][]float32{{0.6, 0.8}}, nil
}

func (*scripted) Context() int { return 2048 }

func (m *scripted) says(texts ...string) {
	for _, text := range texts {
		m.answers = append(m.answers, llm.Answer{Text: text, InputTokens: 10, OutputTokens: 1})
	}
}

func newSession(t *testing.T) (*Session, *scripted) {
	m := &scripted{}
	return &Session{Model: m, Store: storetest.New(t), Folder: "drafts/1"}, m
}

type words struct {
	Words []string `json:"words"`
}

const good, bad = `{"words":["good"],"aside":1}`, `{"words":["bad"]}`

var task = Task[words]{Name: "words", User: "Say a word.", Tokens: 100, Bounds: Bounds{"words": {Min: 1, Max: 4}}, Accept: func(a *words) error {
	if len(a.Words) == 0 || a.Words[0] == "bad" {
		return errors.New("it is a bad word")
	}
	return nil
}}

func TestARetryIsToldWhatWasWrong(t *testing.T) {
	for reason, answer := range map[string]llm.Answer{
		"cut off":        {Text: good, Cut: true},
		"not one JSON":   {Text: "Sure! " + good},
		"form asked for": {Text: `{"words":"good"}`},
		"repeats itself": {Text: `{"words":["` + strings.Repeat("round and round it goes ", 6) + `"]}`},
		"a bad word":     {Text: bad},
	} {
		s, m := newSession(t)
		m.answers = []llm.Answer{answer, {Text: good}}
		got, err := Do(t.Context(), s, task)
		if err != nil || got.Words[0] != "good" || len(m.requests) != 2 {
			t.Fatalf("%s: got %v, %v", reason, got, err)
		}
		if first, second := m.requests[0], m.requests[1]; !strings.Contains(second.User, reason) || first.Seed == second.Seed || second.MaxTokens > first.MaxTokens != answer.Cut ||
			second.Stuck > first.Stuck != (answer.Cut || reason == "repeats itself") {
			t.Errorf("%s: asked %+v, and then %+v", reason, first, second)
		}
	}
}

func TestEachAnswerIsPaidForOnce(t *testing.T) {
	s, m := newSession(t)
	m.says(bad)
	if _, err := Do(t.Context(), s, task); !errors.Is(err, errOutage) {
		t.Fatal(err)
	}
	m.says(good)
	for range 2 {
		s.Usage.Calls = 0
		if got, err := Do(t.Context(), s, task); err != nil || got.Words[0] != "good" || s.Usage.Calls != 2 || !strings.Contains(m.requests[1].User, "bad word") {
			t.Errorf("got %v, %v, in %d calls", got, err, s.Usage.Calls)
		}
		if v, err := s.Embed(t.Context(), []string{"a"}); err != nil || v[0][1] != 0.8 || m.embedded != 1 {
			t.Errorf("got %v, %v, in %d calls", v, err, m.embedded)
		}
	}
	if spent, err := Spent(t.Context(), s.Store, s.Folder); err != nil || spent.Tokens() != 22 {
		t.Errorf("spent %+v, %v", spent, err)
	}
	s.Seed++
	if _, err := Do(t.Context(), s, task); !errors.Is(err, errOutage) {
		t.Errorf("another seed did not ask again: %v", err)
	}
}

func TestOneQuestionAskedSideBySideIsPaidForOnce(t *testing.T) {
	s, m := newSession(t)
	m.says(good) // a second call would meet the outage
	var askers sync.WaitGroup
	for range 8 {
		own := *s
		askers.Go(func() {
			if _, err := Do(t.Context(), &own, task); err != nil {
				t.Error(err)
			}
		})
	}
	askers.Wait()
}

func TestGivingUp(t *testing.T) {
	s, m := newSession(t)
	m.says(bad, bad, bad, bad, bad, bad, good)
	optional := task
	optional.Optional = true
	if got, err := Do(t.Context(), s, optional); err != nil || got.Words != nil || len(m.requests) != optionalAttempts {
		t.Errorf("optional: got %v, %v, in %d calls", got, err, len(m.requests))
	}
	_, err := Do(t.Context(), s, task)
	if _, ok := errors.AsType[*Error](err); !ok || len(m.requests) != requiredAttempts {
		t.Errorf("required: got %v in %d calls", err, len(m.requests))
	}
	if _, err := Do(t.Context(), s, task); err != nil {
		t.Errorf("a retry got no fresh attempt: %v", err)
	}
}

func TestAPromptPastTheContextIsNotSent(t *testing.T) {
	s, m := newSession(t)
	m.says(good)
	long := task
	long.User = strings.Repeat("word ", 2000)
	if _, err := Do(t.Context(), s, long); !strings.Contains(fmt.Sprint(err), "--context") || len(m.requests) > 0 {
		t.Errorf("got %v", err)
	}
}

func TestDataIsNoLoop(t *testing.T) {
	for _, text := range []string{strings.Repeat("0.0 ", 60), "Wash and dry, wash and dry, wash and dry, wash and dry."} {
		if loops(text, "") {
			t.Errorf("%q loops", text)
		}
	}
}

func TestARepetitionOfTheSourceIsNoLoop(t *testing.T) {
	listing := strings.Repeat("attached base package stats ", 10)
	if !loops(listing, "another source") || loops(listing, "<source>"+listing+"</source>") {
		t.Error("a listing is a loop only where the prompt lacks it")
	}
}
