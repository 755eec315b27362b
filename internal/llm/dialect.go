package llm

import (
	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/shared"
)

// temperatures is by Request.Stuck. The first is the published one, at which a
// new seed mostly leads a model into the same loop.
var temperatures = [...]float64{0.3, 0.6, 0.9}

// format is how an answer's shape is asked for, from best to worst.
type format int

const (
	jsonSchema format = iota
	jsonObject
	wordsOnly
)

// dialect is the set of departures from the usual request that a server needs.
type dialect struct {
	format           format
	completionTokens bool // max_completion_tokens in place of max_tokens
	noSampling       bool // neither temperature nor top_p
	noSeed           bool
}

// without returns the dialect that avoids what a server complained of, or d
// itself if there is none.
func (d dialect) without(c complaint) dialect {
	switch {
	case !d.completionTokens && c.says("max_tokens"):
		d.completionTokens = true
	case !d.noSampling && c.says("temperature", "top_p"):
		d.noSampling = true
	case !d.noSeed && c.says("seed"):
		d.noSeed = true
	case d.format < wordsOnly && c.says("response_format", "response format", "schema", "json_object", "json mode", "structured output", "grammar"):
		d.format++
	}
	return d
}

func (d dialect) params(model string, r Request, limit int) openai.ChatCompletionNewParams {
	p := openai.ChatCompletionNewParams{Model: model}
	system := r.System
	switch {
	case len(r.Schema) == 0:
	case d.format == jsonSchema:
		p.ResponseFormat.OfJSONSchema = &shared.ResponseFormatJSONSchemaParam{
			JSONSchema: shared.ResponseFormatJSONSchemaJSONSchemaParam{Name: r.Task, Schema: r.Schema, Strict: openai.Bool(true)},
		}
	case d.format == jsonObject:
		p.ResponseFormat.OfJSONObject = &shared.ResponseFormatJSONObjectParam{}
		fallthrough
	default:
		system += "\n\nAnswer with one JSON object and nothing else. It must fit this JSON Schema:\n" + string(r.Schema)
	}
	if system != "" {
		p.Messages = append(p.Messages, openai.SystemMessage(system))
	}
	p.Messages = append(p.Messages, openai.UserMessage(r.User))

	switch {
	case limit == 0:
	case d.completionTokens:
		p.MaxCompletionTokens = openai.Int(int64(limit))
	default:
		p.MaxTokens = openai.Int(int64(limit))
	}
	if !d.noSampling {
		p.Temperature, p.TopP = openai.Float(temperatures[min(r.Stuck, len(temperatures)-1)]), openai.Float(1)
	}
	if !d.noSeed {
		p.Seed = openai.Int(r.Seed)
	}
	return p
}
