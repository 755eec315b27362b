package starter

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"logictree/internal/draft"
	"logictree/internal/prose"
	"logictree/internal/tree"
	"logictree/workflows"
)

// picture returns a draft's progress as one line, and as a view with the tree.
func picture(st state, p workflows.Progress, elapsed time.Duration) (line string, view []string) {
	line = string(cmp.Or(p.Stage, workflows.Reading))
	switch {
	case p.Passages > 0:
		line += fmt.Sprintf(": %d of %d passages", p.Written, p.Passages)
	case p.Tree != nil && p.Stage == workflows.Growing:
		line += fmt.Sprintf(": %d of at most %d nodes", len(p.Tree.Nodes), p.Tree.Budget.Nodes)
	}
	if st.Reason != "" {
		line += fmt.Sprintf(" (%s: %s)", st.State, st.Reason)
	}
	line = strings.ToUpper(line[:1]) + line[1:]
	view = []string{line, fmt.Sprintf("%s, %s", elapsed.Round(time.Second), spent(p.Usage))}
	if p.Tree != nil {
		view = append(view, sketch(p.Tree.Nodes)...)
	}
	return line, view
}

func spent(u draft.Usage) string {
	return fmt.Sprintf("%s, %d tokens read, %d written", prose.Count(u.Calls, "call"), u.InputTokens, u.OutputTokens)
}

// sketch returns a tree as indented lines.
func sketch(nodes []tree.Node) []string {
	lines := []string{"  " + nodes[0].Title}
	for _, n := range tree.DepthFirst(nodes, nodes[0])[1:] {
		lines = append(lines, strings.Repeat("  ", n.Depth+1)+n.ID+" "+n.Title)
	}
	return lines
}

// roughly words an estimate no finer than it deserves.
func roughly(d time.Duration) string {
	switch {
	case d < time.Minute:
		return "under a minute"
	case d >= 90*time.Minute:
		return "about " + prose.Count(int(d.Round(time.Hour).Hours()), "hour")
	case d >= 15*time.Minute:
		d = d.Round(5 * time.Minute)
	}
	return "about " + prose.Count(int(d.Round(time.Minute).Minutes()), "minute")
}
