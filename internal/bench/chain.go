package main

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"logictree/internal/draft"
	"logictree/internal/engine"
	"logictree/internal/seal"
	"logictree/internal/store"
	"logictree/internal/tree"
)

// step is what the chain needs of an activity's input and result.
type step struct {
	Node    tree.Node   `json:"node"`
	Passage string      `json:"passage"`
	Usage   draft.Usage `json:"usage"`
}

// longestChain returns the tokens written along the longest chain of a draft's
// dependent calls. It goes by the method's own dependencies and not by timing:
// stages follow one another, and within one each lane runs beside the others.
func longestChain(home, id string) (int, error) {
	ctx := context.Background()
	key, err := seal.Load(home, "")
	if err != nil {
		return 0, err
	}
	blobs, err := store.Open(ctx, home, "", key)
	if err != nil {
		return 0, err
	}
	defer blobs.Close()
	e, err := engine.Open(ctx, engine.Options{Home: home, Key: key, StoreID: blobs.ID()})
	if err != nil {
		return 0, err
	}
	defer e.Close()

	stages := map[string]map[string]int{}
	var claims int
	var fallbacks []string
	err = engine.Activities(ctx, e, key, id, func(summary string, s step) {
		verb, _, _ := strings.Cut(summary, " ")
		stage, lane := verb, summary
		switch {
		case verb == "Assemble":
			return // its usage is the whole draft's
		case s.Passage != "":
			stage, lane = "passages", s.Passage
		case s.Node.ID != "":
			stage, lane = fmt.Sprint("depth ", s.Node.Depth), s.Node.ID
		case verb == "Cluster", verb == "Make":
			stage = "planning"
		}
		if stages[stage] == nil {
			stages[stage] = map[string]int{}
		}
		stages[stage][lane] += s.Usage.OutputTokens
		if strings.HasPrefix(summary, "Write claims") {
			claims = s.Usage.OutputTokens
		} else if strings.HasPrefix(summary, "Write fallbacks") {
			fallbacks = append(fallbacks, lane)
		}
	})
	for _, lane := range fallbacks {
		stages["passages"][lane] += claims
	}
	total := 0
	for _, lanes := range stages {
		total += slices.Max(slices.Collect(maps.Values(lanes)))
	}
	return total, err
}
