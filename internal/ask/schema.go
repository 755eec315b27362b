package ask

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/google/jsonschema-go/jsonschema"
)

// Bounds narrows an answer's schema, by the name of a property. A server that
// enforces schemas keeps a small model within them. Others may not, so an
// answer is rejected only for its shape, and Task.Accept trims the rest.
type Bounds map[string]Bound

// Bound limits an array's length, or a string's values.
type Bound struct {
	Min, Max int
	OneOf    []string
}

// guide returns the schema that the server is asked to enforce, with each
// array's bounds halved that many times.
func guide[A any](bounds Bounds, halvings int) (json.RawMessage, error) {
	schema, err := jsonschema.For[A](nil)
	if err != nil {
		return nil, err
	}
	visit("", schema, func(name string, s *jsonschema.Schema) {
		bound := bounds[name]
		if s.Items == nil {
			for _, value := range bound.OneOf {
				s.Enum = append(s.Enum, value)
			}
			return
		}
		s.Type, s.Types = "array", nil // a slice's schema also allows null
		if bound.Max > 0 {
			most := max(1, bound.Max>>halvings)
			s.MinItems, s.MaxItems = new(min(bound.Min, most)), &most
		}
	})
	return json.Marshal(schema)
}

// decode checks text against A's schema and returns it as an A.
func decode[A any](text string) (A, error) {
	var answer A
	var untyped any // the validator's own input
	if json.Unmarshal([]byte(text), &untyped) != nil {
		return answer, errors.New("it is not one JSON object")
	}
	schema, err := jsonschema.For[A](nil)
	if err != nil {
		return answer, err
	}
	visit("", schema, func(_ string, s *jsonschema.Schema) { s.AdditionalProperties = nil })
	resolved, err := schema.Resolve(nil)
	if err != nil {
		return answer, err
	}
	if err := resolved.Validate(untyped); err != nil {
		return answer, fmt.Errorf("it is not in the form asked for: %.200s", err.Error())
	}
	return answer, json.Unmarshal([]byte(text), &answer)
}

func visit(name string, s *jsonschema.Schema, f func(name string, s *jsonschema.Schema)) {
	f(name, s)
	if s.Items != nil {
		visit(name, s.Items, f)
	}
	for name, property := range s.Properties {
		visit(name, property, f)
	}
}
