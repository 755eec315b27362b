package tree_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"logictree/internal/tree"
)

func ids(nodes []tree.Node) []string {
	var found []string
	for _, n := range nodes {
		found = append(found, n.ID)
	}
	return found
}

// twoByTwo returns a tree with elements 1 and 2, whose children are queued.
func twoByTwo(first, second []string) *tree.Tree {
	t := tree.New(tree.Unit{}, []string{"intro"}, tree.Budget{Nodes: 12, Depth: 3})
	t.Attach(tree.RootID, make([]tree.Unit, 2))
	t.Dispatch([][]string{first, second})
	t.Attach("1", make([]tree.Unit, 2))
	t.Attach("2", make([]tree.Unit, 2))
	return t
}

func TestAnyAnswersKeepTheRules(t *testing.T) {
	for seed := range uint64(300) {
		r := rand.New(rand.NewPCG(seed, 0))
		budget := tree.Budget{Nodes: 2 + r.IntN(63), Depth: 1 + r.IntN(3)}
		grown := tree.New(tree.Unit{}, []string{"c0"}, budget)
		grown.Attach(tree.RootID, make([]tree.Unit, 1+r.IntN(9)))
		for len(grown.Queue) > 0 {
			evidence := make([][]string, len(grown.Queue))
			for i := range evidence {
				for range r.IntN(3) {
					evidence[i] = append(evidence[i], fmt.Sprint("c", r.IntN(30)))
				}
			}
			left := budget.Nodes - len(grown.Nodes)
			for _, step := range grown.Dispatch(evidence) {
				if left -= step.Allowance; left < 0 {
					t.Fatalf("seed %d: the allowances pass the budget", seed)
				}
				grown.Attach(step.Node.ID, make([]tree.Unit, r.IntN(step.Allowance+2)))
			}
		}
		if len(grown.Nodes) > budget.Nodes || len(tree.DepthFirst(grown.Nodes, grown.Nodes[0])) != len(grown.Nodes) {
			t.Fatalf("seed %d: %d nodes under a budget of %d, or one is unreachable", seed, len(grown.Nodes), budget.Nodes)
		}
		for i, n := range grown.Nodes[1:] {
			parent := grown.Node(n.Parent)
			if len(n.Evidence) == 0 || n.Depth > budget.Depth || n.Depth != parent.Depth+1 || parent.Skipped || n.Depth < grown.Nodes[i].Depth {
				t.Fatalf("seed %d: %+v breaks a rule", seed, n)
			}
		}
	}
}

func TestOnlyOtherBranchesCover(t *testing.T) {
	grown := twoByTwo([]string{"a"}, []string{"b"})
	steps := grown.Dispatch([][]string{
		{"a", "c"}, // 1.1 shares a with its parent
		{"c"},      // 1.2 shares c with its sibling
		{"a", "c"}, // 2.1 has nothing that branch 1 lacks
		{"a", "d"}, // 2.2 has one new chunk
	})
	var kept []string
	for _, step := range steps {
		kept = append(kept, step.Node.ID)
	}
	if want := []string{"1.1", "1.2", "2.2"}; !slices.Equal(kept, want) || !grown.Node("2.1").Skipped {
		t.Errorf("kept %v, want %v", kept, want)
	}
}

func TestAScarceBudgetServesEveryBranch(t *testing.T) {
	var got []int
	for _, step := range twoByTwo([]string{"a"}, []string{"b"}).Dispatch(nil) {
		got = append(got, step.Allowance)
	}
	if want := []int{3, 0, 2, 0}; !slices.Equal(got, want) {
		t.Errorf("five nodes are shared as %v, want %v", got, want)
	}
}

func TestBudgetFollowsLength(t *testing.T) {
	for length, want := range map[int]int{300: 6, 4000: 16, 24000: 64} {
		if got := (tree.Budget{Nodes: tree.MaxNodes}).For(length).Nodes; got != want {
			t.Errorf("%d tokens give %d nodes, want %d", length, got, want)
		}
	}
}

func TestRerankSubtractsTheNearestSibling(t *testing.T) {
	wave := []tree.Node{{Parent: "1"}, {Parent: "1"}, {Parent: "1"}, {Parent: "2"}}
	vectors := [][]float32{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}
	candidates := []tree.Candidate{
		{ID: "sibling's", Vector: []float32{0.7, 0.6, 0, 0}}, // 0.1 by the maximum, 0.4 by the mean
		{ID: "shared", Vector: []float32{0.6, 0.3, 0.3, 0}},  // 0.3 by either
		{ID: "cousin's", Vector: []float32{0.5, 0, 0, 0.8}},  // a cousin takes nothing away
	}
	for weight, want := range map[float64][]string{1: {"cousin's", "shared", "sibling's"}, 0: {"sibling's", "shared", "cousin's"}} {
		if got := tree.Rerank(wave, vectors, 0, candidates, weight); !slices.Equal(got, want) {
			t.Errorf("weight %v gives %v, want %v", weight, got, want)
		}
	}
}

func TestWalksAndClusters(t *testing.T) {
	nodes := twoByTwo(nil, nil).Nodes
	if got, want := ids(tree.DepthFirst(nodes, nodes[0])), []string{"0", "1", "1.1", "1.2", "2", "2.1", "2.2"}; !slices.Equal(got, want) {
		t.Errorf("depth first: %v, want %v", got, want)
	}
	clusters := tree.Partition(nodes, []tree.Cluster{{Title: "A", Elements: []string{"2", "2", "9", "1.1"}}, {Title: "B", Elements: []string{"2"}}})
	if got, want := fmt.Sprint(clusters), "[{[2] A} {[1] }]"; got != want {
		t.Errorf("clusters: %s, want %s", got, want)
	}
}
