package passage

import (
	"slices"
	"strings"

	"logictree/internal/claims"
	"logictree/internal/corpus"
	"logictree/internal/draft"
	"logictree/internal/grounding"
	"logictree/internal/prose"
	"logictree/internal/voice"
)

// A rewrite keeps at least sameShare of its sentence's terms, and with less than
// featureShare it recites another feature.
const (
	sameShare    = 0.25
	featureShare = 0.8
)

const misshapen = `it does not read as one part, one step or one "wherein" clause`

// Checker gives a passage's lines their status.
type Checker struct {
	Corpus  *corpus.Corpus
	Source  *grounding.Source
	Passage Passage
	// Voice is set where wording that harms a patent is mended.
	Voice bool
}

// Fragments reports whether the kind's lines are limitations or steps, and not
// sentences.
func (k Kind) Fragments() bool { return k == Claims || k == Fallbacks || k == Drawings }

// Describes reports whether the kind's passages are paragraphs of the description.
func (k Kind) Describes() bool { return k != Abstract && !k.Fragments() }

// Check returns a paragraph as the model wrote it with one checked line for
// each of its sentences, since a model may put several in one string.
func (c Checker) Check(p Paragraph) Paragraph {
	var lines []Line
	for _, written := range p.Lines {
		lines = append(lines, c.lines(written.Text, p.Source, false)...)
	}
	p.Lines = lines
	return p
}

// Replace puts rewrites[i] in the place of the text's ith faulty line. An empty
// rewrite withdraws a sentence. Where there is none, or it does no better, the
// line stays, with its wording softened.
func (c Checker) Replace(t *Text, rewrites map[int]string) {
	n := 0
	for i := range t.Paragraphs {
		p := &t.Paragraphs[i]
		var lines []Line
		for _, line := range p.Lines {
			if len(line.Faults) == 0 {
				lines = append(lines, line)
				continue
			}
			rewrite, answered := rewrites[n]
			n++
			lines = append(lines, c.better(line, rewrite, answered, p.Source)...)
		}
		p.Lines = lines
	}
}

func (c Checker) better(old Line, rewrite string, answered bool, hint string) []Line {
	kept := []Line{old}
	kept[0].Faults = nil
	if c.Voice && len(voice.Faults(old.Text, old.Quotes())) > 0 {
		kept = c.lines(old.Text, hint, true)
	}
	if !answered {
		return kept
	}
	rewritten := c.lines(rewrite, hint, true)
	switch {
	case len(rewritten) > 0 && prose.Overlap(old.Text, rewrite) < sameShare && c.Corpus.English:
		return kept // it is some other sentence of the source
	case len(rewritten) > 0 && !slices.ContainsFunc(rewritten, Line.failed) && rewritten[0].Text != old.Text:
		if len(rewritten) == 1 && rewritten[0].Doubtful && len(kept) == 1 && !kept[0].Doubtful {
			rewritten[0].Was = &kept[0]
		}
		if c.Passage.Kind == Claims && old.failed() && old.Note != misshapen && prose.Overlap(old.Text, rewrite) < featureShare {
			rewritten[0].Withdrawn = old.Text
		}
		return rewritten
	case len(rewritten) == 0 && old.failed() && !c.Passage.Kind.Fragments():
		return nil
	default:
		return kept
	}
}

func (l Line) failed() bool { return l.Status == draft.Unverified && !l.Doubtful }

// lines checks each sentence of text. In the last round no fault is left to a
// rewrite: harmful wording is softened, or the sentence goes.
func (c Checker) lines(text, hint string, last bool) []Line {
	var lines []Line
	for _, sentence := range prose.Sentences(prose.Line(text)) {
		line := c.line(sentence, hint)
		if last && c.Voice && len(voice.Faults(line.Text, line.Quotes())) > 0 {
			line = c.line(voice.Soften(line.Text, line.Quotes()), hint)
			if faults := voice.Faults(line.Text, line.Quotes()); len(faults) > 0 {
				if c.Passage.Kind != Claims {
					continue
				}
				line.Status, line.Doubtful, line.Note = draft.Unverified, false, strings.Join(faults, "; ")
			}
		}
		if last {
			line.Faults = nil
		}
		if c.Voice && c.admits(line) {
			continue
		}
		if Whole(line.Text) && !breaksOff(line.Text) || c.Passage.Kind.Fragments() && len(prose.Terms(line.Text)) > 0 {
			lines = append(lines, line)
		}
	}
	return lines
}

// Whole reports whether text could be a sentence. A small model may leave scraps
// of its JSON among its sentences.
func Whole(text string) bool { return len(prose.Terms(text)) > 0 && len(prose.Words(text)) > 2 }

var hanging = prose.Pattern(`(?:\b(?:e\.g|i\.e|such as| (?:the|an|and|or)|(?:e\.g|i\.e)\.,? \p{Ll}{1,2})|\([^()\]]*)\.?$`)

// breaksOff reports whether a sentence ends in a bracket or on a word that leads on.
func breaksOff(text string) bool { return hanging().MatchString(text) }

// admits reports whether a line of the Background rests on the inventors' own
// work, which would then read as admitted prior art.
func (c Checker) admits(l Line) bool {
	return c.Passage.Kind == Background && slices.ContainsFunc(l.Support, func(s draft.Support) bool {
		return c.Corpus.Get(s.Chunk)[0].Technical() && (!slices.Contains(c.Passage.Context, s.Chunk) || voice.FirstPerson(s.Quote))
	})
}

func (c Checker) line(text, hint string) Line {
	kind, written := c.Passage.Kind, text
	if c.Voice {
		text = voice.Mend(text)
	}
	if kind.Fragments() {
		tidied := claims.Tidy(text)
		if tidied == "" && kind == Claims {
			// To pass over it would broaden the claim in silence.
			return Line{Sentence: draft.Sentence{Text: text, Status: draft.Unverified, Note: misshapen}, Faults: []string{misshapen}}
		}
		text = tidied
	}
	hints := c.Passage.Evidence()
	if i := slices.Index(hints, hint); i > 0 {
		hints[0], hints[i] = hints[i], hints[0]
	}
	scope := grounding.Scope{Hints: hints, Background: kind == Background, Claim: kind.Fragments()}
	verdict := c.Source.Check(text, scope)
	if verdict.Outcome == grounding.Doubtful && text != written && !scope.Claim {
		// Mending changes no fact, so it raises no doubt for the judge to settle.
		if before := c.Source.Check(written, scope); before.Outcome == grounding.Supported {
			verdict = before
		}
	}
	line := Line{Sentence: draft.Sentence{Text: text, Status: draft.Unverified, Support: verdict.Support}, Doubts: verdict.Doubts()}
	switch verdict.Outcome {
	case grounding.Supported:
		line.Status = draft.Supported
	case grounding.Connective:
		line.Status, line.Support = draft.Boilerplate, nil
	case grounding.Doubtful:
		line.Doubtful, line.Note = true, "code cannot tell whether the source says this, and the model did not confirm it"
	case grounding.Failed:
		line.Doubtful, line.Note = verdict.Arguable, strings.Join(verdict.Faults, "; ")
		if !verdict.Arguable {
			line.Faults = verdict.Faults
		}
		if slices.Contains(hints, hint) {
			line.Hint = hint
		}
	}
	if c.Voice && !c.Corpus.English && len(prose.Words(text)) > 7 && !prose.English(text) {
		line.Status, line.Doubtful, line.Note = draft.Unverified, false, "it is not in English"
		line.Faults = []string{line.Note}
	}
	if c.Voice {
		line.Faults = append(line.Faults, voice.Faults(text, line.Quotes())...)
	}
	return line
}
