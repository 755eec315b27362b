package passage

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"logictree/internal/chunk"
	"logictree/internal/corpus"
	"logictree/internal/draft"
	"logictree/internal/form"
	"logictree/internal/tree"
)

// nodeWeight is a node's claim on the length, against a chunk's tokens.
const nodeWeight = 60

// Planner divides a draft into passages.
type Planner struct {
	Corpus   *corpus.Corpus
	Form     form.Form
	Settings draft.Settings
	Nodes    []tree.Node
	Clusters []tree.Cluster
	// Owners gives the node that sets out each chunk. It is nil under the
	// published method, which writes from the nodes' evidence alone.
	Owners map[string]string
	Limits Limits
}

// Passages returns the draft's passages, the description's in reading order.
func (p Planner) Passages() []Passage {
	length := p.Corpus.Length(p.Settings.Length)
	var passages []Passage
	if p.Form.Has(form.Background) {
		passages = p.background(length / 10)
	}
	if p.Form.Has(form.Summary) {
		passages = append(passages, p.summary(length/10)...)
	}
	left := length
	for _, q := range passages {
		left -= q.Tokens
	}
	passages = append(passages, p.description(left)...)
	if p.Settings.Method == draft.Full {
		passages = append(passages, p.application(length)...)
	}
	for i := range passages {
		passages[i].ID = fmt.Sprintf("p%d", i+1)
	}
	return passages
}

// walk returns the nodes breadth first, so that no one branch drowns the rest.
func (p Planner) walk() []tree.Node {
	if p.Settings.Ablated(draft.NoBreadth) {
		return tree.DepthFirst(p.Nodes, p.Nodes[0])
	}
	return p.Nodes
}

// background is written from other people's work, with the top of the walk to
// say which of it matters.
func (p Planner) background(tokens int) []Passage {
	chunks := p.Corpus.Where(func(ch chunk.Chunk) bool { return ch.Kind == chunk.Cited })
	if len(chunks) == 0 || p.Settings.Method != draft.Full {
		chunks = p.Corpus.Introduction()
	}
	// The abstract is about the invention, and serves only if nothing else does.
	if rest := slices.DeleteFunc(slices.Clone(chunks), func(ch chunk.Chunk) bool { return ch.Section == chunk.AbstractSection }); len(rest) > 0 {
		chunks = rest
	}
	var items []item
	for i := range chunks {
		// What is read stays in proportion to what is written.
		if weigh(items) < 3*tokens {
			items = append(items, item{chunk: &chunks[i], weight: chunks[i].Tokens})
		}
	}
	passages := p.pack(Background, items, min(1.5, float64(tokens)/float64(weigh(items))))
	walk := p.walk()
	for i := range passages {
		q := &passages[i]
		q.Context, q.Chunks = q.Chunks, nil
		q.Nodes = ids(walk[:min(len(walk), 1+len(tree.Children(p.Nodes, tree.RootID)))])
	}
	return passages
}

func (p Planner) summary(tokens int) []Passage {
	walk := p.walk()
	var items []item
	for i := range min(len(walk), max(4, tokens/nodeWeight)) {
		items = append(items, item{node: &walk[i], weight: nodeWeight})
	}
	passages := p.pack(Summary, items, float64(tokens)/float64(weigh(items)))
	// The Overview, which follows, sets the abstract out. Given that, a writer says the same here.
	overview := corpus.IDs(p.Corpus.Where(func(ch chunk.Chunk) bool { return p.Owners[ch.ID] == tree.RootID }))
	for i := range passages {
		q := &passages[i]
		room := min(3*q.Tokens, p.Limits.Read-nodeTokens*len(q.Nodes))
		if q.Context = p.evidence(q.Nodes, room, overview); len(q.Context) == 0 {
			q.Context = p.evidence(q.Nodes, room, nil)
		}
	}
	return passages
}

// description writes each cluster depth first, and then the Examples.
func (p Planner) description(tokens int) []Passage {
	t := tree.Tree{Nodes: p.Nodes}
	details := p.setOut("Overview", p.Nodes[:1])
	for _, cluster := range p.Clusters {
		var walk []tree.Node
		for _, id := range cluster.Elements {
			walk = append(walk, tree.DepthFirst(p.Nodes, *t.Node(id))...)
		}
		details = append(details, p.setOut(cluster.Title, walk)...)
	}
	examples := p.examples()
	for _, it := range slices.Concat(details, examples) {
		if it.chunk != nil && Carried(*it.chunk) {
			tokens -= min(it.chunk.Tokens, tokens/4)
		}
	}
	scale := float64(tokens) / float64(weigh(details)+weigh(examples))
	passages := p.pack(Detail, details, scale)
	for i := range passages {
		q := &passages[i]
		// Other evidence makes up only for what the passage's own chunks lack.
		own := corpus.Tokens(p.Corpus.Get(q.Chunks...))
		room := p.Limits.Read - own - nodeTokens*len(q.Nodes)
		if p.Owners != nil {
			room = min(room, max(contextTokens, q.Tokens)-own*3/2)
		}
		q.Context = p.evidence(q.Nodes, room, q.Chunks)
	}
	return append(passages, p.pack(Example, examples, scale)...)
}

// setOut returns each node of a walk, followed by the chunks that it owns.
func (p Planner) setOut(heading string, walk []tree.Node) []item {
	var items []item
	for i := range walk {
		node := &walk[i]
		items = append(items, item{node: node, weight: nodeWeight})
		for j := range p.Corpus.Chunks {
			if ch := &p.Corpus.Chunks[j]; p.Owners[ch.ID] == node.ID && !ch.Experiment {
				items = append(items, chunkItem(node, ch))
			}
		}
	}
	items[0].heading = heading
	return items
}

// examples returns the experiments in the source's order, one Example a section.
func (p Planner) examples() []item {
	var items []item
	var last *chunk.Chunk
	for i := range p.Corpus.Chunks {
		ch := &p.Corpus.Chunks[i]
		if !ch.Experiment || !slices.ContainsFunc(p.Nodes, func(n tree.Node) bool { return n.ID == p.Owners[ch.ID] }) {
			continue
		}
		it := chunkItem(nil, ch)
		if last == nil || last.Section != ch.Section || last.Source != ch.Source {
			names := strings.Split(ch.Section, " > ")
			it.heading = cmp.Or(names[len(names)-1], "Experiments")
		}
		items, last = append(items, it), ch
	}
	return items
}

func chunkItem(node *tree.Node, ch *chunk.Chunk) item {
	if Carried(*ch) {
		return item{node: node, chunk: ch}
	}
	return item{node: node, chunk: ch, weight: ch.Tokens}
}

func ids(nodes []tree.Node) []string {
	found := make([]string, len(nodes))
	for i, n := range nodes {
		found[i] = n.ID
	}
	return found
}
