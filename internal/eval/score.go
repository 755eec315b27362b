package eval

import (
	"maps"
	"slices"

	"logictree/internal/draft"
	"logictree/internal/prose"
)

// Metric is the key of a score.
type Metric string

// The metrics. All but the counts and the seconds run from 0 to 100.
const (
	Tokens           Metric = "tokens"
	Coverage         Metric = "coverage"
	FPat             Metric = "f_pat"
	FSrc             Metric = "f_src"
	Faithfulness     Metric = "faithfulness"
	RougeLScore      Metric = "rouge_l"
	StyleScore       Metric = "style"
	RepetitionScore  Metric = "repetition"
	Unsupported      Metric = "unsupported"
	NodesFully       Metric = "nodes_fully_supported"
	NodesPartly      Metric = "nodes_partly_supported"
	NodesUnsupported Metric = "nodes_not_supported"
	Calls            Metric = "calls"
	InputTokens      Metric = "input_tokens"
	OutputTokens     Metric = "output_tokens"
	Seconds          Metric = "seconds"
)

// Scores holds the metrics that could be had for one text.
type Scores map[Metric]float64

// Reference is what texts are scored against.
type Reference struct {
	text    string
	profile profile
	// patent, paper and both are premises. Without the paper, the last two are empty.
	patent, paper, both premise
}

// NewReference prepares a patent's description, and the paper's text if there is one.
func NewReference(patent, paper string) *Reference {
	r := &Reference{text: patent, profile: newProfile([]string{patent}), patent: newPremise(windows(patent))}
	if paper != "" {
		// Cut apart, the two keep their own windows, which are then judged once.
		r.paper = newPremise(windows(paper))
		r.both = newPremise(slices.Concat(r.patent.windows, r.paper.windows))
	}
	return r
}

// Sheet is a text's scores so far, and what the judge has to say for the rest.
type Sheet struct {
	scores Scores
	trials map[Metric][]trial
	nodes  [][]trial
}

// Score scores a document. For each of the judge's scores it samples that many sentences.
func (r *Reference) Score(doc Document, sentences int) Sheet {
	own := sample(statements(doc.Text), sentences)
	s := Sheet{
		scores: Scores{
			Tokens: float64(prose.Tokens(doc.Text)), RougeLScore: RougeL(doc.Text, r.text),
			StyleScore: newProfile([]string{doc.Text}).likeness(r.profile), RepetitionScore: Repetition(doc.Text),
		},
		trials: map[Metric][]trial{
			Coverage: newPremise(windows(doc.Text)).try(sample(statements(r.text), sentences)),
			FPat:     r.patent.try(own),
		},
	}
	if len(r.paper.windows) > 0 {
		s.trials[FSrc], s.trials[Faithfulness] = r.both.try(own), r.paper.try(own)
	}
	if d := doc.Draft; d != nil {
		maps.Copy(s.scores, Scores{
			Unsupported: unsupported(d), Seconds: d.Run.Seconds,
			Calls: float64(d.Usage.Calls), InputTokens: float64(d.Usage.InputTokens), OutputTokens: float64(d.Usage.OutputTokens),
		})
		s.nodes = audit(d, sentences)
	}
	return s
}

// unsupported returns the share of the description's sentences, boilerplate
// aside, that are unverified or the model's own knowledge.
func unsupported(d *draft.Draft) float64 {
	t := (&draft.Draft{Sections: d.Sections}).Tally()
	marked := t.Unverified + t.Knowledge
	return 100 * float64(marked) / float64(max(1, marked+t.Supported))
}

// Cases returns all that the sheet asks of the judge.
func (s Sheet) Cases() []Case {
	trials := slices.Concat(s.nodes...)
	for _, metric := range slices.Sorted(maps.Keys(s.trials)) {
		trials = append(trials, s.trials[metric]...)
	}
	return slices.Concat(trials...)
}

// Scores returns the scores. With nil verdicts it leaves out the judge's.
func (s Sheet) Scores(v Verdicts) Scores {
	scores := maps.Clone(s.scores)
	if v == nil {
		return scores
	}
	for metric, trials := range s.trials {
		best := make([]float64, len(trials))
		for i, t := range trials {
			best[i] = t.best(v)
		}
		scores[metric] = 100 * mean(best)
	}
	if len(s.nodes) > 0 {
		maps.Copy(scores, Scores{NodesFully: 0, NodesPartly: 0, NodesUnsupported: 0})
	}
	for _, node := range s.nodes {
		scores[support(node, v)] += 100 / float64(len(s.nodes))
	}
	return scores
}
