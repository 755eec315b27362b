package llm

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"logictree/internal/prose"
)

func TestRequestIsOursAlone(t *testing.T) {
	for _, name := range []string{"OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID", "OPENAI_ADMIN_KEY"} {
		t.Setenv(name, "stray")
	}
	t.Setenv("OPENAI_CUSTOM_HEADERS", "X-Other: stray")
	f := &fake{answer: always(says("{}"))}
	server := listen(t, f)
	if got, want := mustChat(t, New(Options{Chat: server}), question), (Answer{Text: "{}", InputTokens: 10, OutputTokens: 5}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	server.APIKey = testKey
	mustChat(t, New(Options{Chat: server}), question)

	keyless, keyed := f.requests()[0], f.requests()[1]
	if strings.Contains(fmt.Sprint(keyless.Header), "stray") || keyed.Header.Get("Authorization") != "Bearer "+testKey {
		t.Errorf("wrong headers: %v and %v", keyless.Header, keyed.Header)
	}
	// A model writes a schema's properties in their order, so that must survive.
	for _, want := range []string{string(question.Schema), `"name":"expand"`, `"temperature":0.3`, `"top_p":1`, `"seed":7`, `"max_tokens":100`} {
		if !strings.Contains(keyless.Raw, want) {
			t.Errorf("%s lacks %s", keyless.Raw, want)
		}
	}
}

func TestAModelThatGotStuckIsAskedAtAHigherTemperature(t *testing.T) {
	f := &fake{answer: always(says("{}"))}
	client := New(Options{Chat: listen(t, f)})
	for stuck, want := range []string{"0.3", "0.6", "0.9", "0.9"} {
		again := question
		again.Stuck = stuck
		mustChat(t, client, again)
		if raw := f.requests()[stuck].Raw; !strings.Contains(raw, `"temperature":`+want) {
			t.Errorf("want a temperature of %s in %s", want, raw)
		}
	}
}

func TestRedirectToAnotherHostIsNotFollowed(t *testing.T) {
	other := &fake{answer: always(says("{}"))}
	server := listen(t, http.RedirectHandler(listen(t, other).BaseURL, http.StatusTemporaryRedirect))
	_, err := New(Options{Chat: server}).Chat(t.Context(), question)
	wantFault(t, err, Held)
	if len(other.requests()) > 0 {
		t.Error("the prompt went to the other host")
	}
}

func TestAnswerIsFoundWhereverItIs(t *testing.T) {
	const object = `{"a":"x"}`
	for name, c := range map[string]struct {
		reply reply
		want  string
	}{
		"think tags":           {says("<think>try {\"a\":1}</think>\n" + object), object},
		"only the closing tag": {says("hmm</think>" + object), object},
		"a fence":              {says("```json\n" + object + "\n```"), object},
		"a fence on one line":  {says("```json " + object + "```"), object},
		"thought and fence":    {says("<think>\n```\nno\n```</think>Here:\n```\n" + object + "\n```\nDone."), object},
		"a greeting":           {says("Sure! " + object + " Anything else?"), object},
		"schema not enforced":  {says("It cools itself [1]."), "It cools itself [1]."},
		"tags in the text":     {says("{\"a\":\"<think>x</think> ```y```\"}"), "{\"a\":\"<think>x</think> ```y```\"}"},
		"broken JSON":          {says(`{"a":[{"b":1},`), `{"a":[{"b":1},`},
		"reasoning_content":    {completes(fmt.Sprintf(`"content":null,"reasoning_content":%q`, object), "stop", 10), object},
		"reasoning":            {completes(fmt.Sprintf(`"content":"","reasoning":%q`, object), "stop", 10), object},
		"reasoning beside it":  {completes(fmt.Sprintf(`"content":%q,"reasoning_content":"{}"`, object), "stop", 10), object},
		"parts":                {completes(fmt.Sprintf(`"content":[{"type":"thinking"},{"type":"text","text":%q}]`, object), "stop", 10), object},
	} {
		client, _ := serve(Options{}, always(c.reply))
		if got := mustChat(t, client, question).Text; got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestRefusedParametersAreDroppedOnce(t *testing.T) {
	refusals := map[string]string{
		`"json_schema"`:     "This response_format type is unavailable now",
		`"response_format"`: "Unknown field: response_format",
		`"max_tokens"`:      "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
		`"temperature"`:     "Unsupported value: 'temperature' does not support 0.3 with this model. Only the default (1) value is supported.",
		`"seed"`:            `Unknown name "seed": Cannot find field.`,
	}
	for field, message := range refusals {
		c, f := serve(Options{}, func(s sent) reply {
			if strings.Contains(s.Raw, field) {
				return fails(400, "", message)
			}
			return says("{}")
		})
		mustChat(t, c, question)
		learning := len(f.requests())
		mustChat(t, c, question)
		seen := f.requests()
		last := seen[len(seen)-1]
		if learning < 2 || len(seen) != learning+1 {
			t.Errorf("%s: the calls took %d and %d requests", field, learning, len(seen)-learning)
		}
		if last.MaxTokens+last.MaxCompletionTokens != 100 || !strings.Contains(last.Raw+last.Messages[0].Content, string(question.Schema)) {
			t.Errorf("%s: the limit or the schema was lost: %s", field, last.Raw)
		}
	}
}

func TestAChangeThatDidNotHelpIsForgotten(t *testing.T) {
	c, _ := serve(Options{}, always(fails(400, "", "the schema of your account is odd")))
	_, err := c.Chat(t.Context(), question)
	wantFault(t, err, Refused)
	if c.dialect != (dialect{}) {
		t.Errorf("remembered %+v", c.dialect)
	}
}

func TestReasoningGetsRoom(t *testing.T) {
	for _, starved := range []string{`"content":""`, `"content":null,"reasoning_content":"{}"`, `"content":"<think>hmm"`, `"content":"{","reasoning":"hmm"`} {
		c, _ := serve(Options{}, func(s sent) reply {
			if s.MaxTokens < 3000 {
				return completes(starved, "length", 10)
			}
			return says("{}")
		})
		for _, want := range []Answer{{Text: "{}", InputTokens: 30, OutputTokens: 15}, {Text: "{}", InputTokens: 10, OutputTokens: 5}} {
			if got := mustChat(t, c, question); got != want {
				t.Errorf("%s: got %+v, want %+v", starved, got, want)
			}
		}
	}
}

func TestEndlessReasoningEndsAsACutAnswer(t *testing.T) {
	for _, known := range []int{0, 4096} {
		c, _ := serve(Options{Context: known}, func(s sent) reply {
			if s.MaxTokens > 4096 {
				return fails(400, "", "This model's maximum context length is 4096 tokens.")
			}
			return completes(`"reasoning_content":"hmm"`, "length", 10)
		})
		if got := mustChat(t, c, question); !got.Cut || got.Text != "" {
			t.Errorf("context %d: got %+v", known, got)
		}
	}
}

func TestALongAnswerIsCutAndNotAskedAgain(t *testing.T) {
	c, f := serve(Options{}, always(completes(`"content":"{\"a\":\"and so on"`, "length", 10)))
	if got := mustChat(t, c, question); !got.Cut || len(f.requests()) != 1 {
		t.Errorf("got %+v after %d requests", got, len(f.requests()))
	}
}

func TestSilentlyCutPrompt(t *testing.T) {
	for name, c := range map[string]struct {
		words int
		read  func(tokens int) int
		cut   bool
	}{
		"at the context that we assume": {9000, func(n int) int { return min(n, 8192) }, true},
		"just over a smaller context":   {4100, func(n int) int { return min(n, 4096) }, true},
		"to half of a context":          {5000, func(n int) int { return min(n, 2050) }, true},
		"a round number by chance":      {2048, func(n int) int { return n }, false},
		"a thriftier tokenizer":         {3000, func(n int) int { return n / 2 }, false},
		"a placeholder":                 {3000, func(int) int { return 10 }, false},
	} {
		t.Run(name, func(t *testing.T) {
			client, f := serve(Options{}, func(s sent) reply {
				return completes(`"content":"{}"`, "stop", c.read(prose.Tokens(s.Messages[0].Content)))
			})
			long := Request{User: strings.Repeat(" word", c.words), MaxTokens: 100}
			got, err := client.Chat(t.Context(), long)
			if c.cut {
				if wantFault(t, err, Refused); got.Text != "" || got.InputTokens == 0 {
					t.Errorf("got %+v, want the cost and no text", got)
				}
				return
			}
			before := len(f.requests())
			if mustChat(t, client, long); err != nil || len(f.requests()) != before+1 {
				t.Errorf("got %v, and %d requests for the next call", err, len(f.requests())-before)
			}
		})
	}
}
