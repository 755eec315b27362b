package passage

import (
	"slices"

	"logictree/internal/chunk"
	"logictree/internal/corpus"
	"logictree/internal/paper"
	"logictree/internal/tree"
	"logictree/internal/vector"
)

// Assign gives each technical chunk to one node: the nearest of those that hold
// it as evidence or, if none does, the nearest of all. The abstract goes to the
// root. vectors embed the nodes. It returns node ids by chunk id.
func Assign(c *corpus.Corpus, nodes []tree.Node, vectors [][]float32) map[string]string {
	owners := map[string]string{}
	for i, ch := range c.Chunks {
		if !ch.Technical() {
			continue
		}
		owner, best := tree.RootID, -2.0
		for j, node := range nodes {
			if node.ID == tree.RootID || ch.Source == 0 && ch.Section == chunk.AbstractSection {
				continue
			}
			score := vector.Cosine(c.Vectors[i], vectors[j])
			if !node.Skipped && slices.Contains(node.Evidence, ch.ID) {
				score += 2 // more than any difference of cosines
			}
			if score > best {
				owner, best = node.ID, score
			}
		}
		// An equation or a table means little apart from the text that leads to it.
		if i > 0 && Carried(ch) && c.Chunks[i-1].Section == ch.Section && c.Chunks[i-1].Technical() {
			owner = owners[c.Chunks[i-1].ID]
		}
		owners[ch.ID] = owner
	}
	return owners
}

// Carried reports whether a chunk goes into the draft as it stands, and not
// through the model: a table or an equation.
func Carried(ch chunk.Chunk) bool { return len(ch.Rows) > 0 || ch.Exhibit == paper.Equation }

// Told returns the ids of the passage's chunks that the model has to set out.
func Told(c *corpus.Corpus, p Passage) []string {
	return corpus.IDs(slices.DeleteFunc(c.Get(p.Chunks...), Carried))
}
