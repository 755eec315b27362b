package eval

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"logictree/internal/draft"
	"logictree/internal/rival"
)

// Pair is the folder of a paper and the patent that was granted on it.
type Pair string

// Name is the pair's id in Pap2Pat.
func (p Pair) Name() string { return filepath.Base(string(p)) }

// Paper returns the path of the paper.
func (p Pair) Paper() string { return filepath.Join(string(p), "paper.json") }

// Patent returns the path of the reference.
func (p Pair) Patent() string { return filepath.Join(string(p), "patent.json") }

// Outline returns the reference's long outline, in which all points weigh the same.
func (p Pair) Outline() ([]rival.Topic, error) {
	var patent struct{ Sections []section }
	if err := readJSON(p.Patent(), &patent); err != nil {
		return nil, err
	}
	topics := outline(patent.Sections)
	if len(topics) == 0 {
		return nil, fmt.Errorf("%s has no outline_long, which %s needs", p.Patent(), rival.Guided)
	}
	return topics, nil
}

func outline(sections []section) []rival.Topic {
	var topics []rival.Topic
	for _, s := range sections {
		for _, point := range s.Outline {
			topics = append(topics, rival.Topic{Heading: s.Title, Point: point, Tokens: 1})
		}
		topics = append(topics, outline(s.Subsections)...)
	}
	return topics
}

func readJSON[T any](path string, into *T) error {
	text, err := readText(path)
	if err == nil {
		err = json.Unmarshal([]byte(text), into)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// Selection chooses among a dataset's pairs. Its zero value takes them all.
type Selection struct {
	// Split is one that the dataset's metadata.json lists.
	Split string
	// Names are those of pairs, or their starts. They also set the order.
	Names []string
	Limit int
}

// Pairs returns the chosen pairs of a Pap2Pat folder.
func (s Selection) Pairs(dataset string) ([]Pair, error) {
	entries, err := os.ReadDir(dataset)
	if err != nil {
		return nil, err
	}
	var metadata struct{ Splits map[string][]string }
	if s.Split != "" {
		if err := readJSON(filepath.Join(dataset, "metadata.json"), &metadata); err != nil {
			return nil, fmt.Errorf("--split needs Pap2Pat's list of splits: %w", err)
		}
	}
	var all []Pair
	for _, entry := range entries {
		p := Pair(filepath.Join(dataset, entry.Name()))
		if exists(p.Paper()) && exists(p.Patent()) && (s.Split == "" || slices.Contains(metadata.Splits[s.Split], p.Name())) {
			all = append(all, p)
		}
	}
	switch {
	case len(all) == 0 && s.Split != "":
		return nil, fmt.Errorf("%s has no pair in the split %q", dataset, s.Split)
	case len(all) == 0:
		return nil, fmt.Errorf("%s has no pair: a folder that holds paper.json and patent.json", dataset)
	}
	var named []Pair
	for _, name := range s.Names {
		found := slices.DeleteFunc(slices.Clone(all), func(p Pair) bool { return !strings.HasPrefix(p.Name(), name) })
		// A whole name sorts before those that it starts.
		if len(found) == 0 || len(found) > 1 && found[0].Name() != name {
			return nil, fmt.Errorf("%q is the start of %d pairs' names in %s; it must name one", name, len(found), dataset)
		}
		if !slices.Contains(named, found[0]) {
			named = append(named, found[0])
		}
	}
	if len(named) > 0 {
		all = named
	}
	if s.Limit > 0 {
		all = all[:min(len(all), s.Limit)]
	}
	return all, nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// Method is one row of a comparison: a pipeline, or a pipeline without one of
// its parts, such as "full-no-tree".
type Method string

const without = "-no-"

// Without returns the method with a part switched off.
func (m Method) Without(part draft.Ablation) Method { return m + without + Method(part) }

// Apply returns settings that draft by the method. It reports false if there is
// no such method.
func (m Method) Apply(settings draft.Settings) (draft.Settings, bool) {
	name, part, ablated := strings.Cut(string(m), without)
	settings.Method, settings.Ablate = draft.Pipeline(name), nil
	ours := settings.Method == draft.Full || settings.Method == draft.Published
	if !ablated {
		return settings, ours || rival.Is(settings.Method)
	}
	settings.Ablate = []draft.Ablation{draft.Ablation(part)}
	return settings, ours && slices.Contains(draft.Ablations, settings.Ablate[0])
}

// Folder returns the name of the folder of a pair's draft by the method.
func (m Method) Folder(p Pair) string { return p.Name() + "_" + string(m) }
