package e2e

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"logictree/internal/draft"
	"logictree/internal/simtest"
)

// answer fills in the question that simtest.LeaveOpen raises.
func (u *user) answer(folder string) {
	path := folder + "/questions.md"
	question := regexp.MustCompile(simtest.Unexplained + `.*\n\nAnswer:`)
	u.write(path, question.ReplaceAll(u.read(path), []byte("$0 The potting compound is a polyurethane resin that cures for 6 hours at 40 °C.")))
}

func TestAnAnswerChangesOnlyItsOwnPassage(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.model.Set(simtest.Habit{Edit: simtest.LeaveOpen})
	u.run("draft", "paper.md")
	before, paid := u.draft("drafts/paper"), len(u.model.Calls())
	i := slices.IndexFunc(before.Questions, func(q draft.Question) bool { return q.Subject == simtest.Unexplained })
	if i < 0 {
		t.Fatalf("the questions are %+v", before.Questions)
	}
	question := before.Questions[i]
	u.answer("drafts/paper")
	u.run("revise", "drafts/paper", "--with", "drafts/paper/questions.md")
	after, more := u.draft("drafts/paper"), len(u.model.Calls())-paid

	t.Logf("the draft took %d calls, and the answer %d", paid, more)
	if 3*more >= paid {
		t.Error("the answer cost a third of the draft or more")
	}
	if want := slices.Delete(slices.Clone(before.Questions), i, i+1); !slices.Equal(after.Questions, want) {
		t.Errorf("the open questions are %+v, want %+v", after.Questions, want)
	}
	var kept []string
	answered := false
	for _, p := range paragraphs(after) {
		kept = append(kept, p.Text())
		if p.Changed && !slices.Contains(p.Nodes, question.Node) {
			t.Errorf("new, and not about node %s: %s", question.Node, p.Text())
		}
		answered = answered || p.Changed && strings.Contains(p.Text(), "polyurethane")
	}
	if !answered {
		t.Error("no changed paragraph has the answer")
	}
	for _, p := range paragraphs(before) {
		if !slices.Contains(p.Nodes, question.Node) && !slices.Contains(kept, p.Text()) {
			t.Errorf("gone, and not about node %s: %s", question.Node, p.Text())
		}
	}
	if !slices.EqualFunc(before.Claims, after.Claims, func(a, b draft.Claim) bool { return a.Text == b.Text }) || before.Abstract != after.Abstract {
		t.Error("the claims or the Abstract have changed")
	}
}

func paragraphs(d *draft.Draft) []draft.Paragraph {
	var all []draft.Paragraph
	for _, section := range d.Sections {
		all = append(all, section.Paragraphs...)
	}
	return all
}
