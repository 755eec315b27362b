package eval

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"logictree/internal/draft"
	"logictree/internal/private"
	"logictree/internal/reading"
)

// Comparison is some methods' drafts of some pairs, under one folder.
type Comparison struct {
	Out     string
	Methods []Method
	// Split names the folder of the predictions.
	Split string
	// Sentences is the size of the judge's samples.
	Sentences int

	pairs, unfinished []string
	settings          draft.Settings
	references        []string
	// texts and sheets have one for each of pairs.
	texts  map[Method][]string
	sheets map[Method][]Sheet
}

// Drafts returns the folder of the drafts' folders.
func (c *Comparison) Drafts() string { return filepath.Join(c.Out, "drafts") }

// Add scores a pair's drafts, and writes them as Pap2Pat's predictions. It passes
// over a pair unless every method has a draft of it that is current.
func (c *Comparison) Add(ctx context.Context, p Pair, current func(id string) bool) error {
	docs := make([]Document, len(c.Methods))
	for i, m := range c.Methods {
		path := filepath.Join(c.Drafts(), m.Folder(p), "draft.json")
		var err error
		if exists(path) {
			docs[i], err = Read(path)
		}
		if err != nil {
			return err
		}
		if docs[i].Draft == nil || !current(docs[i].Draft.Run.ID) {
			c.unfinished = append(c.unfinished, p.Name())
			return nil
		}
	}
	patent, err := Read(p.Patent())
	if err != nil {
		return err
	}
	source, err := ReadSource(ctx, p.Paper())
	if err != nil {
		return err
	}
	if len(c.pairs) == 0 {
		c.settings, c.texts, c.sheets = docs[0].Draft.Settings, map[Method][]string{}, map[Method][]Sheet{}
	}
	c.pairs, c.references = append(c.pairs, p.Name()), append(c.references, patent.Text)
	reference := NewReference(patent.Text, source)
	for i, m := range c.Methods {
		if s := docs[i].Draft.Settings; s.Model != c.settings.Model || s.Length != c.settings.Length {
			return fmt.Errorf("%s was drafted with another model or length than the rest; give each run an --out of its own", m.Folder(p))
		}
		c.texts[m], c.sheets[m] = append(c.texts[m], docs[i].Text), append(c.sheets[m], reference.Score(docs[i], c.Sentences))
		path := filepath.Join(c.Out, "pap2pat", string(m), "predictions", cmp.Or(c.Split, "test"), p.Name(), "generated.md")
		if err := private.WriteFile(path, []byte(docs[i].Text)); err != nil {
			return err
		}
	}
	return nil
}

// ReadSource returns the evidence of a paper, in any format that can be drafted from.
func ReadSource(ctx context.Context, path string) (string, error) {
	doc, err := reading.Load(path)
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	p, err := reading.ParseText(ctx, doc)
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	return Source(p), nil
}

// Cases returns all that the comparison asks of the judge.
func (c *Comparison) Cases() []Case {
	var cases []Case
	for _, m := range c.Methods {
		for _, sheet := range c.sheets[m] {
			cases = append(cases, sheet.Cases()...)
		}
	}
	return cases
}

// Report is a comparison's result, in the shape of report.json.
type Report struct {
	Model string `json:"model"`
	// Length is 0 where it followed each source.
	Length int `json:"length"`
	// Judge is empty where its scores are missing.
	Judge     string `json:"judge"`
	Sentences int    `json:"sentences"`
	// Pairs are those that every method finished. No other counts.
	Pairs      []string `json:"pairs"`
	Unfinished []string `json:"unfinished,omitempty"`
	Methods    []Result `json:"methods"`
}

// Result is one method's part of a report.
type Result struct {
	Method Method              `json:"method"`
	Means  map[Metric]Estimate `json:"means"`
	// Differences are the first method's scores less this one's, pair by pair.
	Differences map[Metric]Estimate `json:"differences,omitempty"`
	// CorpusStyle is Style as published: all the drafts against all the patents.
	CorpusStyle float64 `json:"corpus_style"`
	// Scores has one for each of the report's pairs.
	Scores []Scores `json:"scores"`
}

// Report sums the comparison up. With nil verdicts it leaves out the judge's scores.
func (c *Comparison) Report(judge string, v Verdicts) (Report, error) {
	if len(c.pairs) == 0 {
		return Report{}, errors.New("no pair has a draft by every method, so there is nothing to compare; `logictree eval run` drafts them")
	}
	r := Report{Model: c.settings.Model, Length: c.settings.Length, Sentences: c.Sentences, Pairs: c.pairs, Unfinished: c.unfinished}
	if v != nil {
		r.Judge = judge
	}
	patents := newProfile(c.references)
	for _, m := range c.Methods {
		result := Result{Method: m, CorpusStyle: newProfile(c.texts[m]).likeness(patents)}
		for _, sheet := range c.sheets[m] {
			result.Scores = append(result.Scores, sheet.Scores(v))
		}
		r.Methods = append(r.Methods, result)
	}
	r.summarise()
	return r, nil
}

// summarise estimates each metric that a method has for every pair.
func (r Report) summarise() {
	for i := range r.Methods {
		result := &r.Methods[i]
		result.Means, result.Differences = map[Metric]Estimate{}, map[Metric]Estimate{}
		for metric := range result.Scores[0] {
			own, first := result.values(metric), r.Methods[0].values(metric)
			if own != nil {
				result.Means[metric] = estimate(own)
			}
			if i > 0 && own != nil && first != nil {
				for n := range first {
					first[n] -= own[n]
				}
				result.Differences[metric] = estimate(first)
			}
		}
	}
}

// values returns a metric's score for each pair, or nil if any lacks it.
func (r Result) values(metric Metric) []float64 {
	values := make([]float64, len(r.Scores))
	for i, scores := range r.Scores {
		var ok bool
		if values[i], ok = scores[metric]; !ok {
			return nil
		}
	}
	return values
}

// has reports whether any method has a metric.
func (r Report) has(metric Metric) bool {
	return slices.ContainsFunc(r.Methods, func(m Result) bool { return m.values(metric) != nil })
}
