package compose

import (
	"fmt"
	"slices"
	"strings"

	"logictree/internal/draft"
	"logictree/internal/grounding"
	"logictree/internal/passage"
)

// questions returns the open questions. One that an earlier version asked keeps
// its id, and one that was answered is not asked again.
func (c *composer) questions() []draft.Question {
	var open []draft.Question
	last := c.Plan.LastQuestion
	for _, q := range slices.Concat(c.unsupported(), c.withdrawn(), c.unexplained(), c.formal()) {
		same := func(other draft.Question) bool {
			return other.Text == q.Text || q.Subject != "" && grounding.Key(other.Subject) == grounding.Key(q.Subject)
		}
		if slices.ContainsFunc(open, same) || slices.ContainsFunc(c.Plan.Closed, same) {
			continue
		}
		if i := slices.IndexFunc(c.Plan.Questions, same); i >= 0 {
			q.ID = c.Plan.Questions[i].ID
		} else {
			last++
			q.ID = fmt.Sprintf("Q%d", last)
		}
		open = append(open, q)
	}
	c.Plan.Questions, c.Plan.LastQuestion = open, last
	return open
}

func (c *composer) unsupported() []draft.Question {
	var questions []draft.Question
	for _, claim := range c.d.Claims {
		for _, l := range claim.Limitations {
			if l.Status.Marked() {
				questions = append(questions, draft.Question{
					Subject: l.Text, Node: l.Node, Claim: claim.Number,
					Text: fmt.Sprintf("Claim %d recites “%s”, and no support for that was found. Does the invention have this feature? If so, how is it built or done?", claim.Number, l.Text),
				})
			}
		}
	}
	return questions
}

// withdrawn asks about what a rewrite took out of an independent claim, which
// may be the very thing that the inventor left unsaid.
func (c *composer) withdrawn() []draft.Question {
	var questions []draft.Question
	for _, written := range c.only(passage.Claims).Paragraphs {
		i := slices.IndexFunc(c.d.Claims, func(claim draft.Claim) bool { return claim.Parent == 0 && claim.Category == written.Category })
		for _, line := range written.Lines {
			if line.Withdrawn != "" && i >= 0 {
				number := c.d.Claims[i].Number
				questions = append(questions, draft.Question{
					Subject: line.Withdrawn, Claim: number,
					Text: fmt.Sprintf("Claim %d was to recite “%s”, and was reworded because no support for that was found. Does the invention have this feature? If so, how is it built or done?", number, line.Withdrawn),
				})
			}
		}
	}
	return questions
}

func (c *composer) unexplained() []draft.Question {
	var questions []draft.Question
	for _, node := range c.Plan.Nodes {
		for _, e := range node.Knowledge {
			questions = append(questions, draft.Question{
				Subject: e.Term, Node: node.ID,
				Text: fmt.Sprintf("The source does not explain “%s”, on which the element “%s” relies. What exactly is it, how is it made or carried out, and with what values or alternatives?", e.Term, node.Title),
			})
		}
	}
	return questions
}

// formal asks for what the application needs beside its text.
func (c *composer) formal() []draft.Question {
	if len(c.of(passage.Drawings))+len(c.d.Claims) == 0 {
		return nil
	}
	var questions []draft.Question
	for _, ch := range c.Corpus.Chunks {
		if found := grounding.Sequences(ch.Text); len(found) > 0 {
			questions = append(questions, draft.Question{Text: fmt.Sprintf(
				"The source gives a nucleotide or amino acid sequence (%.40s), so the application needs a sequence listing under WIPO ST.26. Can you supply every sequence, with its organism and any modified residues?", found[0])})
			break
		}
	}
	if c.titleInDoubt {
		questions = append(questions, draft.Question{Text: fmt.Sprintf(
			"The title “%s” is the model's own wording or translation. Does it name the invention rightly?", c.d.Title)})
	}
	var missing []string
	for _, figure := range c.Corpus.Figures {
		if !figure.Taken && !slices.Contains(missing, figure.Label) {
			missing = append(missing, figure.Label)
		}
	}
	if len(missing) > 0 {
		questions = append(questions, draft.Question{Text: fmt.Sprintf(
			"The source's %s could not be taken as a picture. Can you supply the original for the drawings?", strings.Join(missing, ", "))})
	}
	return questions
}
