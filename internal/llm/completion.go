package llm

import (
	"cmp"
	"encoding/json"
	"regexp"
	"strings"

	"logictree/internal/prose"
)

// completion is a chat reply, with the fields that other servers add to OpenAI's.
type completion struct {
	Choices []struct {
		FinishReason string `json:"finish_reason"`
		Message      struct {
			Content          content `json:"content"`
			ReasoningContent string  `json:"reasoning_content"`
			Reasoning        string  `json:"reasoning"`
			Refusal          string  `json:"refusal"`
		} `json:"message"`
	} `json:"choices"`
	Usage struct {
		PromptTokens     int `json:"prompt_tokens"`
		CompletionTokens int `json:"completion_tokens"`
		Details          struct {
			ReasoningTokens int `json:"reasoning_tokens"`
		} `json:"completion_tokens_details"`
	} `json:"usage"`
}

// content arrives as a string, as null or as a list of parts.
type content string

func (c *content) UnmarshalJSON(data []byte) error {
	var parts []struct{ Type, Text string }
	if json.Unmarshal(data, &parts) != nil {
		return json.Unmarshal(data, (*string)(c))
	}
	for _, part := range parts {
		if part.Type == "text" {
			*c += content(part.Text)
		}
	}
	return nil
}

// check finds the failures that come as a completion. The methods below it need
// one that has passed.
func (c completion) check(e *endpoint) error {
	if len(c.Choices) == 0 {
		return e.garbled()
	}
	switch choice := c.Choices[0]; {
	case choice.FinishReason == "content_filter" || choice.Message.Refusal != "":
		return e.filtered()
	case choice.FinishReason == "error" || choice.FinishReason == "abort":
		return e.fault(Transient, unexplained, "broke off an answer; if this lasts, see its log")
	}
	return nil
}

// paid is the server's count of tokens, or ours where it gives none.
func (c completion) paid(promptTokens int) (in, out int) {
	out = c.Usage.CompletionTokens
	if out == 0 && len(c.Choices) > 0 {
		m := c.Choices[0].Message
		out = prose.Tokens(string(m.Content) + cmp.Or(m.ReasoningContent, m.Reasoning))
	}
	return cmp.Or(c.Usage.PromptTokens, promptTokens), out
}

func (c completion) cut() bool { return c.Choices[0].FinishReason == "length" }

// parts separates the answer from the reasoning, wherever the server put that.
func (c completion) parts() (answer, reasoning string) {
	m := c.Choices[0].Message
	answer, reasoning = strings.TrimSpace(string(m.Content)), cmp.Or(m.ReasoningContent, m.Reasoning)
	if strings.HasPrefix(answer, "{") || strings.HasPrefix(answer, "```") {
		return answer, reasoning // a tag further on is the answer's own text
	}
	// Some chat templates open the tag themselves, so only its end is seen.
	if thought, rest, closed := strings.Cut(answer, "</think>"); closed || strings.HasPrefix(answer, "<think>") {
		return strings.TrimSpace(rest), reasoning + thought
	}
	return answer, reasoning
}

// starved reports whether reasoning left the answer less than it was allowed.
func (c completion) starved(maxTokens int) bool {
	if !c.cut() {
		return false
	}
	answer, reasoning := c.parts()
	reasoned := reasoning != "" || c.Usage.Details.ReasoningTokens > 0
	return answer == "" || reasoned && prose.Tokens(answer) < maxTokens*3/4
}

var fenced = regexp.MustCompile("(?s)(?:^|\n)```\\w*\\s*(.*?)\\s*(?:```\\s*$|\n```|$)")

func (c completion) text(wantJSON bool) string {
	answer, _ := c.parts()
	if m := c.Choices[0].Message; answer == "" && !c.cut() {
		// A reasoning parser that sees no end of thought files the answer under it.
		answer = strings.TrimSpace(cmp.Or(m.ReasoningContent, m.Reasoning))
	}
	if block := fenced.FindStringSubmatch(answer); block != nil {
		answer = block[1]
	}
	// Where the schema is not enforced, a model may put a greeting around its object.
	if start := strings.Index(answer, "{"); wantJSON && start >= 0 && answer[0] != '[' {
		var value json.RawMessage
		if json.NewDecoder(strings.NewReader(answer[start:])).Decode(&value) == nil {
			return string(value)
		}
	}
	return answer
}
